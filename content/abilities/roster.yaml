# yaml-language-server: $schema=../schema.json
# The signatures of the duel roster. The bosses' are in bosses.yaml.
abilities:
  # Goku
  bending-beam:
    name: Bending Beam
    about: He learned to steer it when he was twelve.
    if: {every: 2}
    feint: homing
    cue: His wrists turn as he cups his hands.
  empty-stomach:
    name: Empty Stomach
    about: Mention lunch, and his mind wanders.
    if: {round_at_least: 2, every: 4}
    cue: His stomach growls.
    opening: {word: lunch, do: [{energy: 120}, {to: foe, energy: -120}]}
  times-three:
    name: Times Three
    about: King Kai said never to go past two.
    if: {has: [kaioken]}
    modify: {shout: 10, struggle: 50}
