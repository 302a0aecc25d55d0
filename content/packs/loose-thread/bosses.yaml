# yaml-language-server: $schema=../../schema.json
# The three Sundays, and the finale. The bosses' figures are in pack.yaml.
encounters:
  thread-nibbs:
    name: Sir Nibbs
    backdrop: thread-fraying
    text: |
      Something plump chews its way in through the horizon, and dabs its mouth.
      "Nibbs. I do the unpicking. I have had the seaward side, which was a little damp." He notices what you are wearing, and takes out a fork.
    stage:
      - {who: thread-nibbs, do: enter, way: below, at: 76}
      - {who: thread-nibbs, do: move, at: 56, pose: reach, cue: He notices}
      - {who: you, do: move, at: 22, pose: guard}
    choices:
      fight:
        say: Be off the menu
        fight:
          foe: thread-nibbs
          spared:
            text: '"You might have clapped," he says faintly. "People generally clap. Once, with me in the middle."'
            stage: [{who: thread-nibbs, at: 70, form: thread-imago, pose: down}, {who: thread-nibbs, do: rise, cue: People}]
          killed:
            zeni: 900
            text: He goes toward the light. It is all that he ever wanted. The fork is silver.
            stage:
              - {who: thread-nibbs, at: 70, form: thread-imago, halo: true}
              - {who: thread-nibbs, do: leave, way: above, cue: the light}
          lost:
            text: '"Delicious," says Sir Nibbs. "I have left you the elastic."'
            stage: [{who: thread-nibbs, do: pose, pose: cheer}]
        gain: {hp: 20, breakthroughs: 1, zeni: 600, flags: [thread-moth-beaten]}

  thread-shears:
    name: Marshal Shears
    backdrop: thread-fraying
    text: |
      A dotted line appears down the middle of the afternoon. The Marshal comes along it, at a walk.
      "Madam wishes the planet taken up four inches. You are in the four inches." He bows, and a tree falls over. "I have never lost to paper."
    stage:
      - {who: thread-shears, do: enter, way: right, at: 74, cue: The Marshal}
      - {who: thread-shears, do: pose, pose: crouch, cue: He bows}
      - {do: shake, cue: a tree}
      - {who: thread-shears, do: rise}
      - {who: you, do: pose, pose: guard, cue: I have never}
    choices:
      fight:
        say: Make a fist
        fight:
          foe: thread-shears
          spared:
            flags: [thread-marshal]
            speed: 40
            text: '"I ran," he whispers. "It was wonderful." He shows you how he did it, and gives you a haircut by accident.'
            stage:
              - {who: thread-shears, do: rise}
              - {who: thread-shears, do: leave, way: left, cue: He shows}
              - {who: you, do: pose, pose: crouch}
              - {who: thread-shears, do: enter, way: right, at: 74, pose: cheer}
          killed:
            zeni: 1200
            text: He comes apart into two perfectly good knives.
            stage: [{who: thread-shears, do: explode, cue: apart}]
          lost:
            text: '"Best of three?" says the Marshal. "I should warn you that I shall pick scissors."'
            stage: [{who: thread-shears, do: move, at: 58}]
        gain: {hp: 20, breakthroughs: 1, zeni: 700, flags: [thread-shears-beaten]}

  thread-purl:
    name: The last row
    who: thread-purl
    backdrop: thread-unravelled
    text: |
      There is one row of sky left, and Dame Purl is sitting on it with her workbag.
      "I kept a bit of the moth, and a bit of the Marshal. I keep a bit of everybody. It all comes in." Old Tup charges, and goes straight through her. She darns the hole without looking.
    stage:
      - {who: you, at: 12}
      - {who: thread-tup, at: 30, to: thread-purl}
      - {who: thread-purl, at: 62, up: 70}
      - {who: thread-purl, do: move, up: 0, cue: I keep a bit}
      - {who: thread-tup, do: strike, to: thread-purl, cue: Old Tup charges}
      - {who: thread-tup, do: move, at: 90, pose: down}
      - {who: thread-purl, do: power, cue: She darns}
    gain: {then: thread-purl-herself}
  thread-purl-herself:
    name: Dame Purl
    backdrop: thread-unravelled
    text: |
      "It is nothing personal, {name}. There is a mistake in it, and when there is a mistake you go back to the start. That is how I was taught."
      You mention that people live in it.
      "They get into everything," she agrees. "Arms up, dear."
    stage:
      - {who: thread-purl, at: 72}
      - {who: you, do: move, at: 36, cue: You mention}
      - {do: darken, cue: They get}
      - {who: thread-purl, do: power, together: true}
      - {who: you, do: pose, pose: guard, cue: Arms up}
    choices:
      fight:
        say: Keep the mistake
        fight:
          foe: thread-purl
          spared:
            text: '"Well," she says, from several places. "If you are so fond of it, you put it back." She holds out the needles.'
            stage:
              - {who: thread-wool, at: 88}
              - {who: thread-purl, do: rise, pose: crouch, cue: If you are}
              - {who: thread-needles, do: enter, way: air, at: 52, up: 25, cue: She holds}
          killed:
            text: You find the end, and pull. It takes some time. The needles are left, and a faint smell of lavender.
            stage:
              - {who: thread-purl, at: 70, pose: hurt}
              - {who: you, do: pose, pose: reach}
              - {who: thread-purl, do: leave, way: air, cue: some time}
              - {who: thread-wool, do: enter, way: air, at: 70, together: true}
              - {who: thread-needles, do: enter, way: above, at: 54, cue: The needles}
          lost:
            text: '"No, that is not right either," says Dame Purl, and pulls you back to the ankles.'
            stage: [{who: thread-purl, do: move, at: 54, pose: reach}]

  thread-casting-on:
    name: Casting on
    who: oob
    backdrop: thread-unravelled
    text: |
      You have won, and there is no sky. Everyone is being very good about it, and not breathing much.
      Tup gives you the tuft off his head. You pick up the needles, {name}, at a speed meant for dodging.
      "One," says Oob. "Two." He has never gone upward before. "Five." He hesitates.
      "Six," says Bulma.
    stage:
      - {who: you, at: 42}
      - {who: thread-tup, at: 20}
      - {who: oob, at: 76}
      - {who: bulma, at: 94}
      - {who: thread-needles, at: 54}
      - {do: darken}
      - {who: thread-tup, do: pose, pose: reach, cue: Tup gives}
      - {who: thread-needles, do: move, at: 59, up: 30, cue: You pick up}
      - {who: you, do: power, together: true}
      - {who: thread-wool, do: enter, way: air, at: 30, up: 95, cue: '"One'}
      - {who: thread-wool 2, do: enter, way: air, at: 55, up: 100, cue: '"Two'}
      - {who: thread-wool 3, do: enter, way: air, at: 80, up: 95, cue: '"Five'}
      - {who: bulma, do: speak, cue: '"Six'}
    gain: {then: thread-casting-off}
  thread-casting-off:
    name: Casting off
    who: oob
    backdrop: thread-new-sky
    text: |
      "Nine million and four," says Oob, hoarsely. You bite off the end.
      It is blue. The sun has been sewn back on. All over the world, people breathe in, and get a little fluff.
      Nobody lets Oob near the edge.
    stage:
      - {who: you, at: 46, pose: reach}
      - {who: thread-tup, at: 6}
      - {who: oob, at: 74, pose: crouch}
      - {who: bulma, at: 96}
      - {who: you, do: fall, cue: It is blue}
      - {who: thread-tup, do: pose, pose: cheer, cue: breathe in}
      - {who: oob, do: rise, pose: cheer, together: true}
      - {who: bulma, do: pose, pose: reach, to: oob, cue: Nobody lets}
