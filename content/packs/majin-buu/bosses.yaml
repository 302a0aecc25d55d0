# yaml-language-server: $schema=../../schema.json
# The three Sundays, and the finale. The bosses' figures are in pack.yaml.
encounters:
  buu-majin:
    name: Majin Buu
    backdrop: buu-dig
    text: |
      The shell comes to the boil, and cracks. Out of it, somehow, climbs a clay stove, with a chimney on top and toffee for arms.
      "Destroy them!" screams Babidi. The stove hangs him on a bush. You knock a hole in it, and the hole runs shut.
      "Buu is hungry," it says. "Are you a pudding?"
    stage:
      - {who: you, at: 18}
      - {who: buu-shell, at: 64}
      - {who: buu-babidi, at: 90}
      - {who: buu-shell, do: leave, way: air, cue: and cracks}
      - {do: shake, together: true}
      - {who: buu-majin, do: enter, way: air, at: 64, together: true}
      - {who: buu-babidi, do: speak, cue: '"Destroy'}
      - {who: buu-babidi, do: leave, way: right, cue: hangs him}
      - {who: you, do: strike, to: buu-majin, cue: You knock}
      - {who: buu-majin, do: speak, cue: '"Buu is'}
      - {who: buu-majin, do: pose, pose: reach, together: true}
    choices:
      fight:
        say: Be a main course
        fight:
          foe: buu-majin
          spared:
            text: '"Nobody ever let Buu cool down before," he says. "It is quiet." All of his temper goes up the chimney. It does not blow away.'
            stage:
              - {who: buu-majin, do: rise, cue: It is quiet}
              - {who: buu-smoke, do: enter, way: air, at: 76, up: 90, cue: All of his}
          killed:
            zeni: 900
            text: He goes to pieces, and a sweet shop buys them. One puff of very angry smoke gets out of the chimney first. It does not blow away.
            stage:
              - {who: buu-majin, do: explode, cue: to pieces}
              - {who: buu-smoke, do: enter, way: air, at: 72, up: 80, cue: One puff}
          lost:
            text: '"Not done in the middle," says Buu, and puts you back for a few more days.'
            stage: [{who: buu-majin, do: pose, pose: cheer}]
        gain: {hp: 20, breakthroughs: 1, zeni: 600, flags: [buu-majin-beaten]}

  buu-evil:
    name: Evil Buu
    backdrop: buu-candy-town
    text: |
      The smoke has had a week to think, and has grown one eye to do it with. It pours down the high street and tries the lamp posts, which are now peppermint.
      "The stove ate because he was hungry," it says. "I am not hungry at all." It twirls a spoon. "Hard or fizzy? You do get a say."
    stage:
      - {who: buu-evil, do: enter, way: above, at: 80}
      - {who: buu-evil, do: move, at: 72, cue: It pours}
      - {do: darken, cue: I am not}
      - {who: buu-evil, do: pose, pose: reach, cue: It twirls}
      - {who: you, do: pose, pose: guard}
    choices:
      fight:
        say: Disagree with him
        fight:
          foe: buu-evil
          spared:
            energy: 150
            text: He thins to a wisp, and slips into the sweet shop to sulk. You get your breath back, and some of his. Somewhere inside, a lid screws itself on.
            stage: [{who: buu-evil, do: leave, way: right, cue: slips}, {who: you, do: power, cue: your breath}]
          killed:
            zeni: 1200
            text: You blow him away, all but a smell, and keep the spoon. The smell drifts into the sweet shop. Somewhere inside, a lid screws itself on.
            stage: [{who: buu-evil, do: leave, way: air, cue: away}, {who: buu-smoke, do: enter, way: air, at: 70, up: 30}, {who: buu-smoke, do: leave, way: right, cue: drifts}]
          lost:
            text: '"I shall save you for later," he says, and leaves you stuck under a table.'
            stage: [{who: buu-evil, do: move, at: 56, pose: reach}]
        gain: {hp: 20, breakthroughs: 1, zeni: 700, flags: [buu-evil-beaten]}

  buu-super:
    name: The top shelf
    who: buu-super
    backdrop: buu-shop
    text: |
      The smoke has moved into a sweet jar, and the jar has grown liquorice legs.
      "Stay back, {name}. I have studied him," says Piccolo. The lid comes off. There is a rattle, and one green sweet.
      "Oh," says the jar, in a much deeper voice. "So that is how you do a grenade."
    stage:
      - {who: you, at: 12}
      - {who: buu-super, at: 78}
      - {who: piccolo, do: enter, way: above, at: 42, to: buu-super, cue: Stay back}
      - {who: piccolo, do: speak, together: true}
      - {who: buu-super, do: pose, pose: cheer, cue: The lid}
      - {who: piccolo, do: move, at: 70, up: 60, pose: hurt}
      - {who: piccolo, do: leave, way: air, cue: a rattle}
      - {who: buu-super, do: leave, way: air, together: true}
      - {who: buu-super-green, do: enter, way: air, at: 78, together: true}
      - {who: buu-super-green, do: speak, cue: '"Oh'}
      - {who: buu-super-green, do: power, together: true}
    gain: {then: buu-super-himself}
  buu-super-himself:
    name: Super Buu
    who: buu-super-green
    backdrop: buu-shop
    text: |
      "Whoever he uses floats to the top," calls Old Kai, from the roof. "Shout their name, and they'll jump. But they are the only brains he has. Get them all out, and you'll meet what is stuck to the bottom."
      "I am Super Buu," says the jar. "I am assorted."
    stage:
      - {who: you, at: 40}
      - {who: buu-super-green, at: 80}
      - {who: buu-kai, do: enter, way: above, at: 8, up: 30}
      - {who: buu-kai, do: speak, together: true}
      - {who: buu-super-green, do: speak, cue: '"I am Super'}
      - {who: buu-super-green, do: power, together: true}
      - {who: you, do: pose, pose: guard}
    choices:
      fight:
        say: Get the lid off
        fight:
          foe: buu-super
          spared:
            text: Everybody is out, and sticky. All that is left of Buu is a small burnt lump, which bites you, yawns and falls asleep.
            stage:
              - {who: you, at: 14}
              - {who: buu-super, at: 44, form: buu-kid}
              - {who: piccolo, do: enter, way: air, at: 74}
              - {who: gohan, do: enter, way: air, at: 96, together: true}
              - {who: buu-super, do: strike, to: you, cue: bites}
              - {who: buu-super, do: fall, cue: falls asleep}
          killed:
            text: Everybody is out, and sticky. All that is left of Buu is a small burnt lump, and then not that. You find yourself hoping that he comes out better next time.
            stage:
              - {who: you, at: 14}
              - {who: buu-super, at: 44, form: buu-kid}
              - {who: piccolo, do: enter, way: air, at: 74}
              - {who: gohan, do: enter, way: air, at: 96, together: true}
              - {who: buu-super, do: explode, cue: and then not}
          lost:
            text: He holds you up to the light, and puts you back. "I never like the ones with nuts."
            stage: [{who: buu-super-green, do: move, at: 58, pose: reach}]

  buu-boiling-over:
    name: Boiling over
    who: hercule
    backdrop: buu-flood
    text: |
      Five million years of toffee has nowhere to be, and starts for the sea by way of everybody. You ask the people of Earth for their help. They ask who is calling.
      Mr. Satan takes the microphone. "It's me," he says. "Go outside and blow on it."
    stage:
      - {who: you, at: 30}
      - {do: shake}
      - {who: you, do: pose, pose: cheer, cue: You ask}
      - {who: you, do: pose, pose: idle, cue: who is calling}
      - {who: hercule, do: enter, way: right, at: 62, cue: Mr. Satan}
      - {who: hercule, do: pose, pose: cheer, cue: Go outside}
    gain: {then: buu-the-big-breath}
  buu-the-big-breath:
    name: The big breath
    who: buu-kai
    backdrop: buu-rooftops
    text: |
      The whole world blows. You gather it over your head, {name}, a breeze the size of a county, and let go.
      The toffee sets an inch from the first doorstep.
      "South-westerly," says Old Kai, when he has stopped going round. There are tears in his eye. "Fresh, becoming moderate."
    stage:
      - {who: you, at: 36, form: super-saiyan}
      - {who: buu-kai, at: 74}
      - {who: you, do: pose, pose: cheer, cue: You gather}
      - {who: buu-breeze, do: enter, way: air, at: 36, up: 100, together: true}
      - {who: buu-breeze, do: leave, way: right, cue: let go}
      - {do: shake, together: true}
      - {who: buu-kai, do: pose, pose: hurt, together: true}
      - {who: buu-kai, do: pose, pose: cheer, cue: South-westerly}
