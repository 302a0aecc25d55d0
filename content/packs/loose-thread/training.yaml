# yaml-language-server: $schema=../../schema.json
# What the player can learn: Old Tup's lessons, two forms, and the talents of these three weeks.
encounters:
  thread-tup-teaches:
    name: Old Tup
    deck: masters
    needs: {flags: [thread-tup]}
    who: thread-tup
    backdrop: thread-pasture
    choices:
      fleece:
        say: Fleece, with Old Tup
        about: A little more PL than gold, and every hit lands softer.
        limit: once
        pay: {days: 2}
        exercises:
          - {call: "Think warm, stupid thoughts.", answer: fleece}
          - {call: "Here comes a hard one. Let it sink in.", attack: [tri-beam], answer: block block}
          - {call: "Now take it off. You'll felt.", answer: revert}
        gain:
          forms: [thread-fleece]
          text: '"Everybody goes gold," says Tup. "Gold never kept anyone warm." You itch all over with power.'
          stage: [{who: you, do: transform, form: thread-fleece, cue: Gold never}]
      ramshorn:
        say: Ramshorn, with Old Tup
        about: Entered from Fleece. Much more PL, and fists like a falling gate.
        limit: once
        needs: {flags: [thread-moth-beaten]}
        pay: {days: 2}
        exercises:
          - {call: "Wool first. The horns need something to grow in.", answer: fleece}
          - {call: "Now think of somebody in your field.", answer: ramshorn}
          - {call: "Head down. No questions.", answer: combo}
        gain:
          forms: [thread-ramshorn]
          text: '"Inside every sheep," says Tup, from the next valley, "is the front of a sheep."'
          stage:
            - {who: you, at: 30, form: thread-fleece}
            - {who: you, do: transform, form: thread-ramshorn}
            - {who: you, do: strike, to: thread-tup, cue: says Tup}
            - {who: thread-tup, do: move, at: 86, pose: down}
      sheep:
        say: Counting Sheep, with Old Tup
        about: Once a match, the foe nods off over their guard for three turns.
        limit: once
        pay: {days: 1}
        exercises:
          - {call: "One. Two. Go on, you try.", answer: counting sheep}
          - {call: "Mm? I was only resting my eyes.", answer: finger blast}
        gain:
          moves: [thread-counting-sheep]
          text: He has never been able to find out how big the flock is.
          stage: [{who: thread-tup, do: fall, cue: how big}]
      knitting:
        say: Knitting, with Old Tup
        about: Know your enemy. She may even notice.
        limit: once
        pay: {days: 1}
        drill: ["Front of the loop! = knit one", "Back of the loop! = purl one", "That was my beard! = sorry"]
        gain:
          breakthroughs: 1
          flags: [thread-knits]
          text: It is either a scarf or a net. Somewhere in the ninth row, something makes sense.
          stage: [{who: thread-needles, do: enter, way: air, at: 42, up: 25}, {who: you, do: power, cue: makes sense}]
      dip:
        say: The sheep dip
        about: Twice through, with your mouth shut.
        limit: once
        needs: {flags: [thread-shears-beaten]}
        pay: {days: 2}
        gain:
          hp: 80
          text: Nothing will live on you for years.
          stage: [{who: you, do: enter, way: below, at: 35, pose: hurt}, {who: thread-tup, do: move, at: 90}]

forms:
  thread-fleece:
    name: Fleece
    multiplier: 2.1
    energy_per_turn: 30
    wears: thread-fleece
    aura: "#bfe0ff"
    abilities: [thread-padding]
    about: Ki, grown out and left to curl.
  thread-ramshorn:
    name: Ramshorn
    needs: thread-fleece
    multiplier: 2.45
    energy_per_turn: 60
    wears: thread-horns
    aura: "#8c90e8"
    abilities: [thread-head-down]
    about: The fleece turns to thundercloud, and grows an opinion at each side.

moves:
  thread-counting-sheep:
    name: Counting Sheep
    pl: 1500
    technique: effect
    uses: 1
    colour: "#fbf8f0"
    abilities: [thread-lullaby]
    about: The only count that goes up.

talents:
  thread-make-do:
    name: Make Do and Mend
    about: It is mostly patches by now.
    style: underdog
    discipline: body
    abilities: [thread-talent-make-do]
  thread-black-sheep:
    name: Black Sheep
    about: It is not dignified, but it is short.
    style: underdog
    discipline: mind
    abilities: [thread-talent-black-sheep]
  thread-knit-one:
    name: Knit One, Purl One
    about: A guard is stronger with a rib in it.
    style: wall
    discipline: mind
    abilities: [thread-talent-knit-one]
  thread-static-cling:
    name: Static Cling
    about: Rub them up the wrong way, and they stay put.
    style: brawler
    discipline: speed
    abilities: [thread-talent-static-cling]
  thread-pulled-thread:
    name: Pulled Thread
    about: Everybody has one somewhere.
    style: trickster
    discipline: speed
    abilities: [thread-talent-pulled-thread]
  thread-to-a-flame:
    name: To a Flame
    about: Make it bright enough, and they come to it.
    style: cannon
    discipline: ki
    abilities: [thread-talent-to-a-flame]
  thread-cut-once:
    name: Cut Once
    about: The other two rounds were measuring.
    style: cannon
    discipline: body
    abilities: [thread-talent-cut-once]

abilities:
  thread-padding: {name: Padding, about: It is like punching a duvet., modify: {damage_taken: -30}}
  thread-head-down: {name: Head Down, about: Two of the six strikes are now horns., if: {attack: combo}, modify: {damage_dealt: 70}}
  thread-lullaby:
    name: Lullaby
    when: used
    do: {to: foe, give: thread-drowsy, turns: 3}
  thread-drowsy: {name: Drowsy, about: Forty-one. Forty-two., modify: {beat: 70, damage_dealt: -50}}

  thread-talent-make-do:
    name: Make Do and Mend
    when: turn
    if: {hp_at_most: 70%}
    uses: 5
    do: {hp: 65}
  thread-talent-black-sheep:
    name: Black Sheep
    if: {round_at_least: 3}
    words: {baa: 42}
  thread-talent-knit-one:
    name: Knit One, Purl One
    when: defends
    if: {typed: {dodge: 2, block: 1}}
    do: {hp: 60}
  thread-talent-static-cling:
    name: Static Cling
    when: hits
    if: {attack: combo}
    do: {to: foe, give: thread-talent-stuck, turns: 1}
  thread-talent-stuck: {name: Stuck, modify: {dodge: -30}}
  thread-talent-pulled-thread:
    name: Pulled Thread
    if: {round_at_least: 2, every: 3}
    cue: A thread dangles from their hem.
    opening: {word: tug, found: true, do: {to: foe, give: thread-talent-unravelling, turns: 3}}
  thread-talent-unravelling: {name: Unravelling, when: turn, do: {hp: -55}}
  thread-talent-to-a-flame:
    name: To a Flame
    if: {shouted_at_least: 3}
    modify: {damage_dealt: 30}
    traits: [swift]
  thread-talent-cut-once:
    name: Cut Once
    if: {round_at_least: 3, every: 3}
    modify: {damage_dealt: 160}
