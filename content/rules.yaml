# yaml-language-server: $schema=schema.json
# The figures of a fight. docs/rules.md explains each, and marks the ones that are fixed.
rules:
  standard:
    name: Standard
    about: The full rules.
    reference: {hp: 1000, energy: 300, speed: 50, int: 25}
    rounds: 30
    away_seconds: 300

    count: 5
    flying_count: 6
    speed_step: 40
    speed_cap: 20
    windup_ms: 900
    windup_ms_per_int: 6
    windup_longest_ms: 3000

    start: 300
    dodge: 50
    block: 30
    deflect: 80
    deflect_energy: 25
    blast: 100
    blasts: 2
    gap_step: 1000
    gap_damage: 5
    pl_per_energy: 10
    burn: 10

    homing_words: 4
    cutting_damage: 90
    wide_dodge: 20
    swift_beat: 90
    charged_start: 430

    strikes: 6
    strike: 50
    combo_beat: 85
    counters: 1
    finisher_hp: 500

    # Which defence works on which attack. The blind and the distracted can only block.
    defences:
      ki: [dodge, block, deflect, blast, fly, zanzoken, barrier, absorb, counter]
      combo: [match, fly, zanzoken, counter]
      wave: [block, wave, fly, zanzoken, barrier, counter]
      flare: [scouter, sense, barrier, absorb, fly]
      fall: [blast]
    heavy_bars: [deflect, absorb, blast]

  strict:
    name: Strict
    about: Two Solar Flares a match instead of three.
    limits: {solar-flare: 2}

  saga:
    name: Saga
    about: The standard rules with tells, shouts, beam struggles and abilities.
    abilities: true
    paid_takeoff: true
    homing_deflects: 3
    opening_strikes: 1
    tells: {name_int: 35, twist_int: 70, stagger: 80, breaking_strikes: 2}
    shouts:
      damage: 25
      energy: 10
      exposure: [4, 15, 42, 62, 72]
      fewest: 3
      longer_at: [1500, 2200]
      keys_a_beat: 5.2
    struggles:
      push: 25
      energy: 10
      most: 12
      pl_step: 20
      head_start: 55
      even: 20
      damage: 200
      most_lead: 180
      beats: 5
      usual_syllable: 3.6
