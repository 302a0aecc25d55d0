# yaml-language-server: $schema=../schema.json
# King Piccolo as an ally, for the runs in which he has taken Nappa's Sunday.
allies:
  king-piccolo:
    name: King Piccolo
    who: king-piccolo
    story: [the-king-stays, the-king-names, the-king-stands]
    wait: 5
    assist: king-hatch
    epilogue: King Piccolo lives in your airing cupboard, with eleven eggs.
    outcomes:
      king-elected: {assist: king-mandate, epilogue: King Piccolo rules the parish council. The bins have never been so afraid.}
      king-at-home: {assist: king-brood, epilogue: King Piccolo conducts the family orchestra. They are also the instruments.}

_assist: &assist {pl: 0, technique: effect, uses: 1, word: assist}
moves:
  king-hatch: {<<: *assist, name: Royal Hatch, abilities: [eldest-son], about: A free Masenko from 380.}
  king-mandate: {<<: *assist, name: Royal Mandate, abilities: [by-a-landslide], about: A free Masenko from 470.}
  king-brood: {<<: *assist, name: Royal Brood, abilities: [eldest-son, all-the-rest], about: "The Masenko, and the foe hits softer for three turns."}

abilities:
  eldest-son:
    name: Eldest Son
    when: used
    do: {assist: {by: Cymbal, move: masenko, damage: 380}, say: "Your Majesty! Is one of them ready?"}
  by-a-landslide:
    name: By a Landslide
    when: used
    do: {assist: {by: King Piccolo, move: masenko, damage: 470}, say: "Councillor! This one is double-parked!"}
  all-the-rest: {name: All the Rest, when: used, do: {to: foe, give: weak-arm, turns: 3}}

encounters:
  the-king-stays:
    name: Somewhere warm
    who: king-piccolo
    backdrop: town
    text: |
      King Piccolo is in your airing cupboard, on the towels, on an egg.
      "I have annexed this. In return you may borrow a son. They are expendable, but I should like the shell back."
    stage: [{who: king-piccolo, at: 70, pose: crouch}, {who: king-piccolo, do: speak, cue: I have}]
    gain: {hint: King Piccolo as an ally}
  the-king-names:
    name: A christening
    who: king-piccolo
    backdrop: forest
    text: |
      This one has hatched small, and has hold of his finger. He has not moved since Tuesday.
      "I have run out of instruments. And it does not seem to want to kill anybody. What does one do with it?"
    stage: [{who: king-piccolo, at: 70, pose: reach}, {who: king-piccolo, do: speak, cue: I have}]
    choices:
      triangle:
        say: Suggest Triangle
        gain: {int: 15, text: '"Triangle," he says. "It need only do one thing, near the end." He has something in his eye.'}
      babysit:
        say: Take it for the afternoon
        pay: {hours: 2}
        gain: {hp: 15, text: It is teething. You come back harder all over.}
  the-king-stands:
    name: A by-election
    who: king-piccolo
    backdrop: town
    text: |
      "They tell me that one can be GIVEN a town," says King Piccolo. "One simply asks everybody. There is a vacancy on the parish council."
      He turns the rosette over. "But it meets on Thursdays, and Triangle has a recital."
    stage:
      - {who: villager, at: 92}
      - {who: king-piccolo, at: 66}
      - {who: king-piccolo, do: power, cue: GIVEN}
      - {who: villager, do: pose, pose: guard, together: true}
    choices:
      stand:
        say: He has your vote
        gain: {flags: [king-elected], text: He wins by forty-one votes. He laid forty of them.}
      recital:
        say: Go to the recital
        gain: {flags: [king-at-home], text: '"Ting," goes Triangle, slightly late. The Demon King is on his feet.'}
