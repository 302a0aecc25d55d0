# yaml-language-server: $schema=../schema.json
# Who may come instead, one in each saga. Each gives what the usual boss would have, or its equal.
# How they fight is in ../alternate-bosses.yaml.
alternates:
  king-piccolo:
    instead_of: nappa
    foe: king-piccolo
    scene: king-piccolo
    pl: 11000
    hp: 1650
    energy: 800
    trick: "Stamp on his egg before it hatches. When he gathers, break it with a combo, or type mafuba."
    chance: 50
    called_by: {killed: [tambourine]}
    herald: A long way down, somebody has finished counting his children. He goes to the front of the queue, and Nappa lets him.
  king-cold:
    instead_of: zarbon
    foe: king-cold
    scene: king-cold
    pl: 31000
    hp: 1550
    energy: 1100
    trick: "He bans dodge by decree, and later deflect. His cape feints wide. Type clasp, and the armour falls."
    chance: 50
    called_by: {killed: [vegeta, cui]}
    herald: You have been sending back the staff, and it has reached head office. Zarbon is stood down. The owner is coming in person.
  android-13:
    instead_of: android-19
    foe: android-13
    scene: android-13
    pl: 72000
    hp: 1300
    energy: 1000
    trick: "A bomb that you shake off comes round next turn. Block it instead, or type lure and lead it home."
    chance: 50
    called_by: {killed: [gero]}
    herald: In a cellar, Dr. Gero's computer notices that he has stopped logging in. It opens the folder marked IN THAT CASE.

encounters:
  king-piccolo:
    name: The old king
    who: king-piccolo
    backdrop: city-ruins
    text: |
      A rice cooker drops out of the crack. "Lunch!" says Yamcha, and lifts the lid.
      What unfolds from it is green, ancient, and smells of jasmine. It points. There is a bang, and a crater with Yamcha in it.
    stage:
      - {who: you, at: 15}
      - {who: yamcha, at: 42}
      - {who: yamcha, do: speak, cue: Lunch}
      - {who: yamcha, do: move, at: 55, pose: reach, cue: lifts the lid}
      - {who: king-piccolo, do: enter, way: below, at: 80, cue: What unfolds}
      - {who: king-piccolo, do: fire, to: yamcha, move: demon-wave, cue: It points}
      - {who: yamcha, do: fall, cue: a crater}
    gain: {flags: [yamcha-dead], then: king-piccolo-himself}
  king-piccolo-himself:
    name: King Piccolo
    backdrop: city-ruins
    text: |
      "I shall abolish the police, and draw one city a year out of a hat," says King Piccolo. "But first, a family matter."
      His throat bulges. It is going to be an egg. There is nowhere else to look.
    stage:
      - {who: king-piccolo, at: 72}
      - {who: king-piccolo, do: speak, cue: I shall}
      - {who: king-piccolo, do: power, cue: His throat}
      - {who: you, do: pose, pose: guard, cue: There is nowhere}
    choices:
      fight:
        say: Depose him
        fight:
          foe: king-piccolo
          spared:
            hint: a master
            text: '"Spared! Like a vegetable." He abdicates, and takes up teaching out of spite.'
            stage: [{who: king-piccolo, do: rise, cue: He abdicates}]
          killed: {zeni: 300, text: The rice cooker is a good make. It sells at once., stage: [{who: king-piccolo, do: leave, way: above}]}
          lost: {text: '"I shall name a public holiday after this. You will not get it off."'}
        # No Saibaman comes first, so he pays for both.
        gain: {hp: 20, zeni: 300, points: 100}
  king-piccolo-teaches:
    name: King Piccolo
    deck: masters
    needs: {spared: [king-piccolo]}
    who: king-piccolo
    backdrop: wasteland
    choices:
      steam:
        say: Steaming, with King Piccolo
        about: He did three centuries. You can do a day.
        limit: once
        pay: {days: 1}
        gain: {hp: 30, text: You come out tougher and slightly fluffier.}
      wave:
        say: Demon Wave, with King Piccolo
        about: A turn to gather, and hardly anything stops it.
        limit: once
        pay: {days: 2}
        exercises:
          - {call: "Hold your wrist and think of three centuries.", answer: demon wave}
          - {call: "Now name it again, and let it all out.", answer: demon wave}
        gain: {moves: [demon-wave], text: He lends you a city to practise on. You use a hill.}

  king-cold:
    name: King Cold
    backdrop: ice
    text: |
      The crack has to be widened for the horns.
      "My son tells me that he is coming in a fortnight, and I like to see a planet before he breaks it. Is this all of it? Kneel, please. No, that is a decree."
    stage:
      - {do: shake}
      - {who: king-cold, do: enter, way: above, at: 72, cue: the horns}
      - {who: king-cold, do: speak, cue: My son}
      - {who: you, do: pose, pose: guard, cue: Kneel}
    choices:
      fight:
        say: Remain standing
        fight:
          foe: king-cold
          spared: {hint: a master, text: '"Mercy! We had that once, but it did not pay. Shall I show you how the family gets so large?"', stage: [{who: king-cold, do: rise, cue: Shall I}]}
          killed: {zeni: 700, text: The cape makes a marquee., stage: [{who: king-cold, do: leave, way: above}]}
          lost: {text: '"There. That is kneeling, more or less."'}
        gain: {hp: 20, zeni: 400}
  king-cold-teaches:
    name: King Cold
    deck: masters
    needs: {spared: [king-cold]}
    who: king-cold
    backdrop: ice
    choices:
      monster:
        say: Monster Form, with King Cold
        about: Much more PL for half your speed, and no upkeep.
        limit: once
        pay: {days: 2}
        exercises:
          - {call: "Take up more room. It is mostly that.", answer: monster}
          - {call: "Now be gracious at something.", answer: finger blast}
          - {call: "And down, or you will not fit the door.", answer: revert}
        gain: {forms: [monster], text: He has the adoption papers with him. You say that you will think about it.}
      sword:
        say: Borrowed Sword, with King Cold
        about: It cuts, and no guard will do.
        limit: once
        pay: {days: 1}
        exercises:
          - {call: "First admire it. Then swing.", answer: borrowed sword}
        gain: {moves: [borrowed-sword], text: He says that you may keep it. It was never his.}

  android-13:
    name: Android 13
    backdrop: ice
    text: |
      Something reverses out of the crack, beeping. It has a trucker's cap and a clipboard.
      "Got a bomb here for a Goku. He's out? Well, I can leave it with a neighbour."
    stage:
      - {who: android-13, do: enter, way: right, at: 72}
      - {who: android-13, do: speak, cue: Got a bomb}
      - {who: android-13, do: power, cue: Well}
    choices:
      fight:
        say: Refuse delivery
        fight:
          foe: android-13
          spared: {energy: 400, moves: [deadly-bomber], text: '"Nobody ever asks how my day was." He leaves you a spare battery and the bomb, and drives for Capsule Corp now.', stage: [{who: android-13, do: rise, cue: He leaves}]}
          killed: {zeni: 1000, text: Bulma pays cash for the chips. She keeps the hat., stage: [{who: android-13, do: explode}, {who: bulma, do: enter, at: 92}]}
          lost: {text: "He props you up against the porch and takes a photograph, as proof."}
        gain: {hp: 20, zeni: 600}
