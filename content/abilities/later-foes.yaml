# yaml-language-server: $schema=../schema.json
# Foes who come only to the built-in campaign, in its later decks. One idea each, as in foes.yaml.
abilities:
  # King Chappa
  eight-arms:
    name: Eight Arms
    about: There are two. They are very quick.
    if: {attack: combo}
    modify: {damage_dealt: 240}
  only-two-legs:
    name: Only Two Legs
    about: With all those arms, he forgets them.
    if: {has: [eight-arms], round_at_least: 2}
    cue: He counts his arms, and loses his place.
    opening: {word: legs, do: [{energy: -25%}, {to: foe, remove: eight-arms}]}

  # Pui Pui
  home-gravity:
    name: Home Gravity
    about: Ten times Earth's. He has brought it with him, and is very proud.
    when: start
    do: {to: foe, give: ten-g}
  ten-g: {name: Ten G, about: It is mostly in the mind., modify: {dodge: -15, damage_taken: 130}}
  unimpressed:
    name: Unimpressed
    about: It only works on those who are impressed.
    if: {foe: {has: [ten-g]}, round_at_least: 2}
    cue: He waits for you to gasp.
    opening: {word: yawn, do: [{energy: -20%}, {remove: ten-g}]}

  # Salza
  salza-blade:
    name: Salza Blade
    about: He hones it on alternate rounds.
    if: {round_at_least: 2, every: 2}
    modify: {damage_dealt: 330}
  the-quiff:
    name: The Quiff
    about: It comes before the mission.
    if: {round_at_least: 2, every: 2}
    cue: One hair has come out of place.
    opening: {word: quiff, do: [{energy: -15%}, {give: dug-in, turns: 0}]}

  # Android 14
  keeps-count:
    name: Keeps Count
    about: He says two words, and returns every blow.
    when: hurt
    do: {give: owed-one, turns: 1}
  owed-one: {name: Owed One, about: With interest., modify: {damage_dealt: 190}}
  long-plait:
    name: Long Plait
    about: It is also the power lead.
    if: {has: [owed-one]}
    cue: His plait swings past, humming.
    opening: {word: plait, do: {to: foe, hp: -60, energy: -20%}}

  # Yakon
  light-eater:
    name: Light Eater
    about: Blasts are mostly light. Use your fists.
    when: hurt
    if: {attack: ki}
    modify: {damage_dealt: 150}
    do: {hp: 70}
  big-eyes:
    name: Big Eyes
    about: They are larger than his stomach.
    if: {has: [light-eater], round_at_least: 2}
    cue: He sucks the daylight in.
    opening: {word: glare, do: [{energy: -35%}, {to: foe, remove: light-eater}]}

  # Bojack
  psycho-thread:
    name: Psycho Thread
    about: Every hit ties another knot.
    when: hits
    do: {to: foe, energy: -10%, give: tied-up}
  tied-up: {name: Tied Up, about: It is a sailor's knot., modify: {damage_taken: 170, damage_dealt: -30}}
  loose-end:
    name: Loose End
    about: Pirates never finish them off properly.
    if: {foe: {has: [tied-up]}}
    cue: A thread glints by your elbow.
    opening: {word: snip, do: {remove: tied-up}}
