# The house figures that these tests count on, so that tuning the game cannot break them.
# Fixed figures are left out on purpose: those come from content/, and so are tested there.
pack: {name: House}
rules:
  standard:
    rounds: 30
    speed_step: 40
    speed_cap: 20
    windup_ms: 900
    windup_ms_per_int: 6
    windup_longest_ms: 3000
    deflect: 80
    deflect_energy: 10
    blast: 100
    blasts: 2
    homing_words: 4
    cutting_damage: 150
    wide_dodge: 20
    swift_beat: 90
    charged_start: 500
    combo_beat: 85
  saga:
    twist_number: 3
    opening_strikes: 1
    tells: {stagger: 80, breaking_strikes: 2}
    shouts: {damage: 20, energy: 12, exposure: [4, 9, 17, 28, 40], fewest: 3, longer_at: [1500, 2200], keys_a_beat: 5}
    struggles: {push: 25, energy: 10, most: 12, pl_step: 20, head_start: 40, even: 20, damage: 200, most_lead: 100, beats: 5, usual_syllable: 4}

moves:
  zap: {pl: 1000}
  big-zap: {pl: 2000}
  huge: {pl: 6000}
  orb: {pl: 1000, traits: [homing]}
  saw: {pl: 1000, traits: [cutting]}
  needle: {pl: 1000, traits: [piercing]}
  flood: {pl: 1000, traits: [wide]}
  dart: {pl: 1000, traits: [swift]}
  anvil: {pl: 1000, traits: [heavy]}
  bomb: {pl: 1000, traits: [charged]}
  razor-orb: {pl: 1000, traits: [homing, cutting]}
  pebble: {pl: 500, damage: 120}

  bukujutsu: {pl: 500, numbers: {upkeep: 10, fall: 300}}
  solar-flare: {pl: 1500}
  saurken: {pl: 1500}
  energy-sense: {pl: 1000}
  fake-moon: {pl: 1000}
  zanzoken: {pl: 1000}
  instant-transmission: {pl: 1000}
  ki-barrier: {pl: 1000}
  multi-attack: {pl: 1000, uses: 2}
  shock-wave: {pl: 1000, uses: 2}
  energy-absorption: {pl: 1000, numbers: {each: 40}}
  renzoku: {pl: 1000, uses: 1, numbers: {round_damage: 50}}
  split-form: {pl: 1000, uses: 1, numbers: {bonus: 20}}
  self-destruct: {pl: 1000}
  fusion: {pl: 1000, uses: 1, numbers: {turns: 5}}

forms:
  kaioken: {multiplier: 2, hp_per_turn: 15, energy_per_turn: 0, speed_percent: 100}
  oozaru: {multiplier: 3, hp_per_turn: 0, energy_per_turn: 0, speed_percent: 50}
  super-saiyan: {multiplier: 2.5, hp_per_turn: 0, energy_per_turn: 30, speed_percent: 100}
  golden-oozaru: {multiplier: 4, hp_per_turn: 0, energy_per_turn: 30, speed_percent: 50}

characters:
  ann: {name: Ann, pl: 5000, energy: 1000}
  bo: {name: Bo, pl: 5000, energy: 1000}
  pal: {name: Pal, pl: 3000}
