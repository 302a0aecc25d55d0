# yaml-language-server: $schema=../../schema.json
# Mornings, the town's board and the endings. Scenes wait for flags, not for week numbers, so that
# they still come in order if another pack lengthens the campaign before this one.
_veteran: &veteran {pl: 39000, hp: 520, energy: 1400, speed: 40, int: 70, zeni: 1200, garments: 50,
  forms: [super-saiyan], items: {senzu: 1}, breakthroughs: 4, flags: [ship]}

allies:
  thread-nibbs:
    name: Sir Nibbs
    who: thread-nibbs
    story: [thread-nibbs-stays]
    assist: thread-just-a-nibble
    epilogue: Sir Nibbs lives in your wardrobe. You have one shirt left, and he is saving it.

encounters:
  thread-so-far:
    name: The story so far
    who: oob
    backdrop: tournament
    text: |
      "Nine Sundays, nine villains, one crack in the sky," says Oob. "You went gold, beat Cell and blasted it shut. I have it all down here, {name}, but it got wet. How did you do it, again?"
    stage:
      - {who: oob, at: 70}
      - {who: you, do: transform, form: super-saiyan, cue: went gold}
      - {who: oob, do: pose, pose: crouch, cue: it got wet}
    choices:
      loudly:
        say: Loudly
        gain: {<<: *veteran, energy: 1900, moves: [kamehameha, big-bang-attack, final-flash, bukujutsu]}
      quickly:
        say: By being somewhere else
        gain: {<<: *veteran, speed: 200, moves: [masenko, hellzone-grenade, zanzoken, bukujutsu]}
      stubbornly:
        say: By not falling over
        gain: {<<: *veteran, hp: 660, moves: [eraser-cannon, galick-gun, ki-barrier, bukujutsu]}

  thread-morning-after:
    name: The morning after
    deck: thread-story
    who: oob
    backdrop: island
    text: |
      The sky has healed nicely, but for one blue thread, which hangs down to about the height of a referee.
      "Don't," says Bulma.
      "I'm only tidying it," says Oob. There is a long, soft noise, and a good deal of Tuesday's weather lands on the beach.
    stage:
      - {who: you, at: 14}
      - {who: thread-end, at: 64, up: 75}
      - {who: oob, at: 74}
      - {who: bulma, at: 32, to: oob}
      - {who: bulma, do: speak, cue: Don't}
      - {who: oob, do: speak, cue: I'm only}
      - {who: oob, do: move, at: 68, pose: cheer, together: true}
      - {do: shake, cue: soft noise}
      - {who: thread-wool, do: enter, way: above, at: 52, cue: a good deal}
      - {who: thread-wool 2, do: enter, way: above, at: 92, together: true}
      - {who: oob, do: fall, together: true}
    gain: {then: thread-the-note}
  thread-the-note:
    name: A note
    picture: thread-note
    backdrop: thread-fraying
    text: |
      A note comes down, with a pin through it.
      WHO MENDED THIS? I knitted that sky in one piece and somebody has gone at it with a BLAST. I am having it all down and starting again. You will not need it meanwhile, it is only for breathing. My staff will call on Sundays.
      (Dame) Purl.
    stage:
      - {who: thread-note, do: enter, way: above, at: 56, up: 35}
      - {do: darken, cue: all down}
      - {who: you, do: pose, pose: guard, cue: only for breathing}
    gain: {then: thread-old-tup}
  thread-old-tup:
    name: Old Tup
    who: thread-tup
    backdrop: thread-pasture
    text: |
      Up the hill, a very cold ram is waiting for you.
      "See those clouds? Mine. Four billion years she's had the coat off my back, and never a card." He looks you over. "Gold, is it? She'll use you for trim. Come for lessons, {name}. You can only fight wool with wool."
    stage:
      - {who: thread-tup, at: 70}
      - {who: you, do: enter, way: left, at: 28}
      - {who: thread-tup, do: pose, pose: cheer, cue: See those}
      - {who: thread-tup, do: move, at: 58, pose: idle, cue: He looks}
    gain: {flags: [thread-tup], hint: a master}

  thread-lost-laundry:
    name: Lost laundry
    deck: thread-story
    needs: {weekday: 6}
    backdrop: thread-fraying
    text: |
      So that is where they go. A sock drops out of the hole, six feet long and mad with grief.
      "You've got TWO," it says, staring at your feet. "You don't even appreciate it."
    stage:
      - {who: thread-odd-sock, do: enter, way: above, at: 72, cue: A sock drops}
      - {do: shake}
      - {who: thread-odd-sock, do: move, at: 54, cue: staring}
      - {who: you, do: move, at: 20, pose: guard}
    choices:
      fight:
        say: Defend your feet
        fight:
          foe: thread-odd-sock
          spared:
            flags: [thread-paired]
            items: {senzu: 1}
            text: You introduce it to one of Krillin's. They do not match, but they are both trying. There was a bean in the toe.
            stage: [{who: thread-odd-sock, do: rise}, {who: thread-sock, do: enter, way: right, at: 90, cue: one of}]
      wash:
        say: Pay for a hot wash
        pay: {zeni: 1200}
        gain:
          text: It comes out four inches long, and much calmer.
          stage: [{who: thread-odd-sock, do: leave, way: air}, {who: thread-sock, do: enter, way: air, at: 70}]

  thread-a-fitting:
    name: A fitting
    deck: thread-story
    needs: {flags: [thread-moth-beaten]}
    who: thread-purl
    backdrop: thread-fraying
    text: |
      An old lady made of wool lets herself down on a strand. "Don't get up. I only came to see who has been upsetting my moth."
      Oob blows his whistle. The needles click twice. Oob is a sock.
      "It wears off," she says. "More's the pity. He has a lovely heel."
    stage:
      - {who: you, at: 14}
      - {who: oob, at: 42, to: thread-purl}
      - {who: thread-purl, do: enter, way: above, at: 80}
      - {who: oob, do: pose, pose: cheer, cue: Oob blows}
      - {who: thread-purl, do: fire, to: oob, move: thread-turn-the-heel, cue: The needles}
      - {who: oob, do: leave, way: air}
      - {who: thread-sock, do: enter, way: air, at: 42, together: true}
      - {who: you, do: pose, pose: guard}
    gain: {int: 10, hint: "a tip from Oob: socks can flop"}
  thread-nibbs-stays:
    name: The porch light
    who: thread-nibbs
    backdrop: town
    text: |
      Something has been bumping against your lamp all night.
      "I have given notice," says Sir Nibbs. "She only ever let me have the ends. If you should meet anybody well dressed, do call." Bump. "I can stop whenever I like."
    stage:
      - {who: thread-lamp, at: 58}
      - {who: thread-nibbs, at: 80, up: 25, form: thread-imago}
      - {who: thread-nibbs, do: strike, to: thread-lamp, cue: bumping}
      - {who: thread-nibbs, do: strike, to: thread-lamp, cue: Bump.}
    gain: {hint: Sir Nibbs as an ally}
  thread-windfall:
    name: Windfall
    deck: thread-story
    needs: {flags: [thread-moth-beaten], weekday: 4}
    who: bulma
    backdrop: thread-fraying
    text: |
      Nine miles of sky came down in the night, mostly on the ring road.
      "We could wind it up and keep it safe," says Bulma. "Or, and I have only had the labels printed as a precaution, we could do jumpers."
    stage:
      - {who: thread-wool, do: enter, way: above, at: 50}
      - {who: thread-wool 2, do: enter, way: above, at: 90, together: true}
      - {do: shake}
      - {who: bulma, do: pose, pose: cheer, cue: we could do}
    choices:
      wind:
        say: Wind it up
        gain:
          hp: 30
          flags: [thread-wound]
          text: It takes until breakfast, and does wonders for the shoulders.
          stage: [{who: thread-wool, at: 44}, {who: you, do: power, cue: wonders}]
      sell:
        say: Do jumpers
        gain:
          zeni: 1500
          flags: [thread-sold]
          text: They sell out by noon. Several customers report birds.
          stage: [{who: villager, do: enter, at: 90, pose: cheer}, {who: villager, do: pose, pose: hurt, cue: report birds}]
  thread-famous-saiyans:
    name: The famous Saiyans
    deck: thread-story
    needs: {flags: [thread-shears-beaten]}
    who: goku
    backdrop: thread-unravelled
    text: |
      You find Goku on a hilltop with his hands out and a skein of sky round them.
      "I came up to fight her," he says, "and she said, hold this a moment. That was nine days ago. Vegeta's got the other end." He nods at his pocket. "Take the bean, {name}. I can't reach it."
    stage:
      - {who: goku, at: 66, pose: reach}
      - {who: thread-wool, at: 56, up: 30}
      - {who: you, do: enter, way: left, at: 26}
      - {who: vegeta, do: enter, way: air, at: 94, pose: reach, cue: Vegeta's}
      - {who: vegeta, do: power}
    gain: {items: {senzu: 1}, flags: [thread-held]}

  thread-pincushion:
    name: Pincushion
    deck: thread-challengers
    backdrop: thread-fraying
    choices:
      fight:
        say: "Challenge: Pincushion"
        about: The card is fixed to the board extremely well.
        fight:
          foe: thread-pincushion
          spared:
            hp: 20
            text: Nobody has ever taken one out before. It shows you how not to mind things.
            stage: [{who: thread-pincushion, do: rise, cue: It shows}]
        gain: {zeni: 900}
  thread-thimble:
    name: Private Thimble
    deck: thread-challengers
    backdrop: thread-pasture
    choices:
      fight:
        say: "Challenge: Private Thimble"
        about: He has challenged the postbox twice.
        fight:
          foe: thread-thimble
          spared:
            energy: 200
            text: You turn the slot round to the front. He weeps at the view, and gives you his rations.
            stage: [{who: thread-thimble, do: rise}, {who: thread-thimble, do: pose, pose: cheer, cue: the view}]
        gain: {zeni: 900}
  thread-inchworm:
    name: Inchworm
    deck: thread-challengers
    backdrop: town
    choices:
      fight:
        say: "Challenge: Inchworm"
        about: He has filled in your height for you.
        fight:
          foe: thread-inchworm
          spared:
            speed: 40
            text: '"Your stride is two inches short," he says from the floor. He is right.'
        gain: {zeni: 900}

  thread-ending-holes:
    name: Dropped stitches
    needs: {killed: [thread-purl]}
    who: thread-tup
    backdrop: thread-new-sky
    text: |
      It stays up. But the only one who knew the pattern is in the next dimension, making King Yemma a hat, and your half has holes in it.
      At night the light comes through. Children are told that they are stars, {name}, and that you meant it.
    stage:
      - {who: you, at: 36}
      - {who: thread-tup, at: 60}
      - {do: darken, cue: At night}
      - {who: thread-tup, do: pose, pose: cheer, cue: Children}
  thread-ending-pupil:
    name: The pattern
    needs: {flags: [thread-knits]}
    who: thread-purl
    backdrop: thread-new-sky
    text: |
      Dame Purl goes over the new sky with her glasses on the end of her nose. It takes all evening.
      "Your tension is dreadful," she says, and gives you her second-best needles. "Thursdays, {name}. We shall start you on a small moon."
      Then she measures Old Tup for a coat.
    stage:
      - {who: you, at: 22}
      - {who: thread-purl, at: 66, up: 60}
      - {who: thread-tup, at: 92}
      - {who: thread-purl, do: move, at: 56, up: 0, cue: Your tension}
      - {who: thread-needles, do: enter, way: air, at: 36, up: 25, cue: second-best}
      - {who: thread-purl, do: move, at: 70, to: thread-tup, pose: reach, cue: Then she}
      - {who: thread-tup, do: pose, pose: cheer}
  thread-ending-tea:
    name: It will do
    who: thread-purl
    backdrop: thread-new-sky
    text: |
      Dame Purl looks at the new sky for a long time. One end is longer than the other, and there is a sleeve.
      "It will do," she says. It is the best review that the world has ever had.
      A parcel comes every winter after that. It has three arms, {name}, in case. You wear it anyway.
    stage:
      - {who: thread-purl, at: 68}
      - {who: thread-purl, do: leave, way: above, cue: best review}
      - {who: thread-wool, do: enter, way: above, at: 46, cue: A parcel}
      - {who: you, do: pose, pose: cheer, cue: wear it}
