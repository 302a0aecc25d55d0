# yaml-language-server: $schema=../schema.json
# Finishing a run opens the next rank. Each adds its hardship to those of the ranks below.
ranks:
  mid-class:
    name: Mid-Class
    hardship: Stitch
    about: Every third round you cannot dodge. Block, deflect or counter.
    abilities: [stitch]
  elite:
    name: Elite
    hardship: They Take Notes
    about: Foes brace for what last hurt them. Mix fists and blasts.
    foe_abilities: [notes-on-blasts, notes-on-fists]
  royal-guard:
    name: Royal Guard
    hardship: Written in Ink
    about: One retry against a boss. Lose that too, and it stands.
    retries: 1
  prince:
    name: Royalty
    hardship: Cold Start
    about: You begin with no energy, and it comes back by the turn.
    abilities: [cold-start, warming-up]
  legend:
    name: Legend
    hardship: Doping Test
    about: No senzu beans against a boss. Mercy has to be afforded.
    abilities: [doping-test]
    bosses_only: true

abilities:
  stitch:
    name: Stitch
    about: It is under the ribs, on the left.
    if: {round_at_least: 3, every: 3}
    forbids: [dodge]

  notes-on-blasts:
    name: Notes on Blasts
    about: They have written that one down.
    when: hurt
    if: {attack: ki}
    do: {remove: expects-fists, give: expects-blasts}
  notes-on-fists:
    name: Notes on Fists
    about: They have drawn a diagram.
    when: hurt
    if: {attack: combo}
    do: {remove: expects-blasts, give: expects-fists}
  expects-blasts:
    name: Expects Blasts
    about: Land a combo, and they will forget.
    if: {attack: ki}
    modify: {damage_taken: -50}
  expects-fists:
    name: Expects Fists
    about: Land a blast, and they will forget.
    if: {attack: combo}
    modify: {damage_taken: -50}

  cold-start:
    name: Cold Start
    about: Royalty does not warm up.
    when: start
    do: {energy: -100%}
  warming-up:
    name: Warming Up
    about: In its own time.
    when: turn
    if: {energy_at_most: 85%}
    do: {energy: 10%}

  doping-test:
    name: Doping Test
    about: Oob has a little cup.
    forbids: [senzu]
