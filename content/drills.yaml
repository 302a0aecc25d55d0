# yaml-language-server: $schema=schema.json
# The lesson, in order, and the dojo's drills.
abilities:
  dojo-no-counter: {name: Drill Rules, forbids: [counter]}
  dojo-shouts-only:
    name: Drill Rules
    about: Every dodge matters, so that being open is felt.
    modify: {damage_taken: 200, dodge: 50}
    forbids: [counter, blast, combo]
  dojo-wide-open:
    name: Wide Open
    if: {every: 3}
    cue: Oob overreaches.
    opening: {word: shove, do: {hp: -120, to: foe}}
  dojo-half-open:
    name: Half Open
    cue: Oob's guard slips a little.
    opening: {word: prod, do: {hp: -15, to: foe}}
  dojo-spread: {name: Spread, if: {every: 2}, feint: wide, cue: Oob opens his hand.}
  dojo-sharpen: {name: Sharpen, if: {attack: wide}, feint: piercing, cue: Oob points one finger.}

characters:
  dojo-pupil:
    name: Pupil
    roster: false
    pl: 5000
    hp: 2000
    energy: 600
    moves: [finger-blast]
    look: &pupil-look {sprite: spiky, clothes: "#e8e4d8", trim: "#30303a"}
  dojo-senior:
    name: Pupil
    roster: false
    pl: 10000
    hp: 2000
    energy: 1000
    moves: [kamehameha, bukujutsu, zanzoken, ki-barrier, energy-absorption, energy-sense]
    look: *pupil-look
  dojo-coach:
    name: Oob
    roster: false
    pl: 5000
    energy: 9000
    moves: [finger-blast, double-sunday, spirit-ball, dodon-ray, masenko, tri-beam,
            special-beam-cannon, shock-wave, saurken, solar-flare]
    look: &coach-look {sprite: mohawk, skin: "#9a6238", clothes: "#d9c25a", trim: "#f2ead8"}

  # For the saga drills. The pupils read every tell, and no finisher is in reach.
  dojo-listener:
    <<: &saga-pupil {name: Pupil, roster: false, pl: 5000, hp: 3000, int: 100, look: *pupil-look}
    energy: 0
    abilities: [dojo-no-counter]
  dojo-flier: {<<: *saga-pupil, energy: 400, moves: [bukujutsu], abilities: [dojo-no-counter]}
  dojo-shouter: {<<: *saga-pupil, energy: 1200, moves: [kamehameha], abilities: [dojo-shouts-only]}
  dojo-pusher: {<<: *saga-pupil, energy: 700, moves: [kamehameha], abilities: [dojo-no-counter]}
  dojo-target:
    <<: &saga-coach {name: Oob, roster: false, pl: 5000, hp: 3000, energy: 2000, look: *coach-look}
    moves: [finger-blast, kamehameha]
  dojo-planner: {<<: *saga-coach, moves: [special-beam-cannon]}
  dojo-careless:
    <<: *saga-coach
    moves: [finger-blast]
    abilities: [dojo-wide-open, dojo-half-open]
  dojo-trickster:
    <<: *saga-coach
    moves: [finger-blast, double-sunday]
    abilities: [dojo-sharpen, dojo-spread]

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

  # What the saga rules add, in the order that the campaign brings it.
  openings:
    name: Openings
    about: >-
      On {twist_number} a word appears, with its prize. It costs about a dodge, so take it only
      when the prize is worth more.
    <<: &saga-drill {rules: saga, pupil: dojo-listener, counts: 4, scores_dealt: true}
    coach: dojo-careless
    attack: [finger blast]
  tells:
    name: Tells
    about: >-
      You see Oob's next move as you choose yours. Fly out of reach of his fists, and break what he
      has gathered with a combo.
    <<: *saga-drill
    pupil: dojo-flier
    coach: dojo-planner
    attack: [special beam cannon, special beam cannon, combo, combo]
    pupil_attacks: true
  shouts:
    name: Shouts
    about: >-
      Each syllable adds {shouts.damage}, and shortens your next count. Shout it all when Oob is
      about to rest, and hold back when he will attack: he hits hard here.
    <<: *saga-drill
    pupil: dojo-shouter
    coach: dojo-target
    attack: [pass, finger blast, pass, finger blast]
    pupil_attacks: true
  feints:
    name: Feints
    about: >-
      Some of these gain a trait on {twist_number}, and the best word changes. The wind-up tells
      you which.
    <<: *saga-drill
    coach: dojo-trickster
    attack: [finger blast, double sunday, finger blast, finger blast]
    scores_dealt: false
  struggles:
    name: Struggles
    about: >-
      Type kamehameha in the count to meet Oob's blast, then repeat its shout to push. The bigger
      your lead, the harder it hits.
    <<: *saga-drill
    pupil: dojo-pusher
    coach: dojo-target
    attack: [kamehameha]
    counts: 2
    pushes: [3, 6]
