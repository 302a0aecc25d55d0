# yaml-language-server: $schema=../schema.json
# Snake Way, what happens on it, and King Kai's planet.
encounters:
  king-kais-planet:
    name: The end of the road
    who: king-kai
    backdrop: king-kai
    text: |
      The tail of the snake points at a planet the size of a roundabout.
      "I only teach those with a sense of humour," says King Kai. "Why did the Saiyan fail his driving test? He kept going over nine thousand."
    choices:
      laugh:
        say: Laugh
        gain: {flags: [king-kai, laughed], hint: his lessons, text: It is the hardest thing that you have ever done. He is delighted.}
      honest:
        say: Tell him the truth
        gain: {flags: [king-kai], speed: 30, hint: his lessons, text: He makes you chase his monkey until you are sorry.}
  king-kai-teaches:
    name: King Kai
    deck: masters
    where: anywhere
    needs: {flags: [king-kai]}
    who: king-kai
    backdrop: king-kai
    choices:
      kaioken:
        say: Kaio-ken, with King Kai
        about: More PL, for a little HP each turn.
        limit: once
        pay: {days: 2}
        exercises:
          - {call: "Say it like you mean it.", answer: kaio-ken}
          - {call: "Hit me. Not the glasses.", answer: finger blast}
          - {call: "You're cooking. Turn it off!", answer: revert}
        gain: {forms: [kaioken], text: '"Never overdo it. Everyone overdoes it."'}
      bomb:
        say: Spirit Bomb, with King Kai
        about: A turn to gather, and all that they can do is block.
        limit: once
        needs: {week: 5}
        pay: {days: 2}
        exercises:
          - {call: "Ask the grass nicely.", answer: spirit bomb}
          - {call: "Now name it again, to throw it.", answer: spirit bomb}
        gain: {moves: [spirit-bomb], hp: 20, text: You miss his car by inches. He has only just paid it off.}
