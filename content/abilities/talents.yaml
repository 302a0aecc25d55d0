# yaml-language-server: $schema=../schema.json
# What the talents of ../talents.yaml do. The prefix keeps these ids clear of any pack's.
abilities:
  # What talents lend for a turn
  talent-wound-up: {name: Wound Up, modify: {damage_dealt: 160}}
  talent-seeing-red: {name: Seeing Red, modify: {damage_dealt: 55, shout: 15}}
  talent-loose-rock: {name: Loose Rock, traits: [wide, heavy], modify: {damage_dealt: 60}}
  talent-spare-breath: {name: Spare Breath, modify: {beat: 160}}
  talent-quiet-mind: {name: Quiet Mind, modify: {beat: 130, damage_taken: -50}}
  talent-turned-round: {name: Turned Round, modify: {beat: 75, damage_taken: 60}}
  talent-seen-it: {name: Seen It, modify: {damage_taken: -130}}
  talent-up-close: {name: Up Close, if: {attack: ki}, modify: {damage_dealt: 140, cost: 50}}
  talent-smoke-cover: {name: Smoke Cover, if: {attack: combo}, modify: {damage_dealt: 140}}
  talent-soft-spot:
    name: Soft Spot
    cue: You felt something give.
    opening: {word: ribs, found: true, do: {to: foe, hp: -180}}

  # Wall
  talent-stored-force:
    name: Stored Force
    when: defends
    if: {typed: {block: 2}}
    do: {give: talent-wound-up, turns: 1}
  talent-iron-skin:
    name: Iron Skin
    modify: {block: 30, damage_taken: -25}
  talent-hard-head:
    name: Hard Head
    when: hurt
    if: {attack: combo}
    do: {to: foe, hp: -130}
  talent-sunbather:
    name: Sunbather
    when: defends
    if: {typed: {block: 2}}
    do: {hp: 120, energy: 50}
  talent-was-that-it:
    name: Was That It
    when: defends
    if: {typed: {block: 3}}
    do: {to: foe, hp: -80, stagger: true}
  talent-return-to-sender:
    name: Return to Sender
    when: defends
    if: {typed: {deflect: 2}}
    do: {to: foe, hp: -125}
  talent-landslide:
    name: Landslide
    when: defends
    if: {typed: {block: 2}}
    do: {give: talent-loose-rock, turns: 1}

  # Cannon
  talent-turtle-drill:
    name: Turtle Drill
    if: {move: kamehameha, shouted_at_least: 2}
    traits: [piercing, wide]
  talent-big-lungs:
    name: Big Lungs
    modify: {shout: 18}
  talent-deafening:
    name: Deafening
    when: hits
    if: {shouted_at_least: 3}
    uses: 3
    do: {to: foe, hp: -60, stagger: true}
  talent-circular-breathing:
    name: Circular Breathing
    when: hits
    if: {shouted_at_least: 3}
    do: {give: talent-spare-breath, turns: 0}
  talent-tug-of-war:
    name: Tug of War
    modify: {struggle: 120}
  talent-tug-of-war-too:
    name: Tug of War
    when: hits
    if: {attack: struggle}
    do: {energy: 200}
  talent-full-tank:
    name: Full Tank
    if: {energy_at_least: 55%, attack: ki}
    modify: {damage_dealt: 90}
  talent-worth-the-wait:
    name: Worth the Wait
    if: {attack: charged}
    modify: {damage_dealt: 200}

  # Ghost
  talent-third-step:
    name: Third Step
    when: defends
    if: {typed: {dodge: 3}}
    do: {hp: 60, energy: 120}
  talent-afterimage:
    name: Afterimage
    when: defends
    if: {typed: {dodge: 4}}
    do: {to: foe, hp: -50, stagger: true}
  talent-behind-you:
    name: Behind You
    when: defends
    if: {typed: {dodge: 3}}
    do: {to: foe, give: talent-turned-round, turns: 0}
  talent-high-ground:
    name: High Ground
    if: {flying: true}
    modify: {damage_dealt: 60, dodge: 8}
  talent-featherweight:
    name: Featherweight
    if: {attack: ki}
    modify: {dodge: 25, damage_taken: 25}
  talent-hopscotch:
    name: Hopscotch
    words: {hop: 50}
  talent-not-a-scratch:
    name: Not a Scratch
    when: untouched
    do: [{give: talent-wound-up, turns: 1}, {energy: 60}]

  # Brawler
  talent-feel-for-gaps:
    name: Feel for Gaps
    when: hits
    if: {attack: combo}
    do: {give: talent-soft-spot, turns: 0}
  talent-blurred-fists:
    name: Blurred Fists
    vanish_ms: 200
  talent-blurred-fists-too:
    name: Blurred Fists
    if: {attack: combo}
    modify: {damage_dealt: 50}
  talent-pickpocket:
    name: Pickpocket
    when: hits
    if: {attack: combo}
    do: [{energy: 130}, {to: foe, hp: -50, energy: -130}]
  talent-point-blank:
    name: Point Blank
    when: hits
    if: {attack: combo}
    do: {give: talent-up-close, turns: 1}
  talent-out-of-the-smoke:
    name: Out of the Smoke
    when: hits
    if: {attack: ki}
    do: {give: talent-smoke-cover, turns: 1}
  talent-haymaker:
    name: Haymaker
    when: hits
    if: {attack: combo, damage_at_least: 130}
    do: {to: foe, hp: -70, stagger: true}
  talent-tit-for-tat:
    name: Tit for Tat
    when: defends
    if: {typed: {match: 4}}
    do: {to: foe, hp: -130}

  # Trickster
  talent-keen-eye:
    name: Keen Eye
    if: {every: 2}
    cue: You spot a dropped elbow.
    opening: {word: gap, found: true, do: {give: talent-wound-up, turns: 1}}
  talent-opportunist:
    name: Opportunist
    when: defends
    if: {typed: {opening: 1}}
    do: {hp: 150, energy: 60}
  talent-poker-face:
    name: Poker Face
    if: {every: 2}
    cue: A perfectly honest look.
    feint: wide
    modify: {damage_dealt: 60}
  talent-after-you:
    name: After You
    if: {attack: counter}
    modify: {damage_dealt: 280}
  talent-strong-silent-type:
    name: Strong Silent Type
    when: hits
    if: {shouted_at_most: 0}
    do: {give: talent-quiet-mind, turns: 0}
  talent-fool-me-once:
    name: Fool Me Once
    when: hurt
    if: {damage_at_least: 130}
    do: {give: talent-seen-it, turns: 1}
  talent-pressure-point:
    name: Pressure Point
    if: {round_at_least: 3, every: 3}
    uses: 2
    cue: Their neck is wide open.
    opening: {word: nerve, found: true, do: {to: foe, stun: 1}}

  # Underdog
  talent-zenkai:
    name: Zenkai
    when: hurt
    if: {hp_at_most: 500}
    uses: 1
    do: {hp: 240, pl: 15%}
  talent-cornered:
    name: Cornered
    if: {hp_at_most: 70%}
    modify: {damage_dealt: 90}
  talent-gritted-teeth:
    name: Gritted Teeth
    if: {hp_at_most: 70%}
    words: {grit: 58}
  talent-both-ends:
    name: Both Ends
    when: turn
    if: {hp_at_least: 600}
    do: {hp: -25}
    modify: {damage_dealt: 80}
  talent-short-fuse:
    name: Short Fuse
    when: hurt
    if: {damage_at_least: 130}
    do: {give: talent-seeing-red, turns: 1}
  talent-running-on-fumes:
    name: Running on Fumes
    if: {energy_at_most: 35%}
    modify: {cost: 25, damage_dealt: 30}
  talent-adrenaline:
    name: Adrenaline
    if: {hp_at_most: 70%}
    modify: {beat: 130}
