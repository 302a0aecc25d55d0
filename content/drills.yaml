# yaml-language-server: $schema=schema.json
# The lesson, in order, and the dojo's drills.
characters:
  dojo-pupil:
    name: Pupil
    roster: false
    pl: 5000
    hp: 2000
    energy: 600
    moves: [finger-blast]
    look: {sprite: spiky, clothes: "#e8e4d8", trim: "#30303a"}
  dojo-senior:
    name: Pupil
    roster: false
    pl: 10000
    hp: 2000
    energy: 1000
    moves: [kamehameha, bukujutsu, zanzoken, ki-barrier, energy-absorption, energy-sense]
    look: {sprite: spiky, clothes: "#e8e4d8", trim: "#30303a"}
  dojo-coach:
    name: Oob
    roster: false
    pl: 5000
    energy: 9000
    moves: [finger-blast, double-sunday, spirit-ball, dodon-ray, masenko, tri-beam,
            special-beam-cannon, shock-wave, saurken, solar-flare]
    look: {sprite: mohawk, skin: "#9a6238", clothes: "#d9c25a", trim: "#f2ead8"}

drills:
  lesson-dodge:
    name: Dodge
    about: >-
      When a blast is fired, the referee counts down from five. Type dodge and a space, again and
      again. Each one takes {dodge} off the damage.
    <<: &lesson {lesson: true, pupil: dojo-pupil, coach: dojo-coach}
    attack: [finger blast]
    goal: dodge
    times: 2
  lesson-block:
    name: Block
    about: >-
      Read the attack before you type. This one is wide, so there is nowhere to dodge to. Type
      block instead: {block} off each time.
    <<: *lesson
    attack: [double sunday]
    goal: block
    times: 2
  lesson-combo:
    name: Match a combo
    about: >-
      A combo is {strikes} punches and kicks, left or right: LP RP LK RK. Type them back in order,
      with a space after each. Every miss lands for {strike}.
    <<: *lesson
    attack: [combo]
    goal: match
    times: 3
  lesson-counter:
    name: Counter
    about: >-
      Once a match, type counter in a count. You still take the hit, but then you get an attack of
      your own for free, and your turn after it.
    <<: *lesson
    attack: [finger blast]
    goal: counter
  lesson-finish:
    name: Finish
    about: >-
      Oob is under the {finisher_hp} mark on his HP bar. Type finisher and press Enter to win at
      once. Foes can do the same to you, so heal before you get there.
    <<: *lesson
    goal: finisher
    coach_hp: 400

  plain:
    name: Plain blasts
    about: Nothing but speed.
    <<: &drill {pupil: dojo-pupil, coach: dojo-coach, counts: 3}
    attack: [finger blast]
  combos: {<<: *drill, name: Combos, attack: [combo], about: "Read ahead in the wind-up."}
  wide: {<<: *drill, name: Wide, attack: [double sunday], about: "Dodges barely help."}
  homing: {<<: *drill, name: Homing, attack: [spirit ball], about: "{homing_words} dodges or nothing."}
  piercing: {<<: *drill, name: Piercing, attack: [dodon ray], about: "Blocks are no use."}
  swift: {<<: *drill, name: Swift, attack: [masenko], about: "A shorter count."}
  heavy: {<<: *drill, name: Heavy, attack: [tri-beam], about: "No deflecting this one."}
  charged:
    <<: *drill
    name: Charged
    attack: [special beam cannon]
    about: It starts at {charged_start}.
  shock-wave: {<<: *drill, name: Shock Wave, attack: [shock wave], counts: 2, about: "Block it."}
  blind:
    <<: *drill
    name: Distracted
    attack: [saurken, finger blast]
    about: Distracted, you can only block.
  everything:
    name: The full kit
    about: A flare, a blast and a combo, against every defence there is.
    pupil: dojo-senior
    coach: dojo-coach
    attack: [solar flare, masenko, combo]
    counts: 3
