# yaml-language-server: $schema=schema.json
forms:
  kaioken:
    name: Kaio-ken
    multiplier: 1.5
    hp_per_turn: 15
    aura: "#ff3b30"
    about: Half as much power again, paid for in HP.
  oozaru:
    name: Oozaru
    aliases: [great ape]
    multiplier: 1.75
    speed_percent: 50
    moonlit: true
    race: saiyan
    sprite: ape
    about: The great ape. Free for any Saiyan with a tail and a moon, until the tail is cut.
  super-saiyan:
    name: Super Saiyan
    aliases: [ssj]
    multiplier: 2
    energy_per_turn: 30
    hair: "#ffe14d"
    aura: "#ffd93b"
    about: The legend. It runs on energy, and ends when that does.
  golden-oozaru:
    name: Golden Oozaru
    aliases: [golden ape]
    multiplier: 3
    energy_per_turn: 30
    speed_percent: 50
    made_of: [oozaru, super-saiyan]
    sprite: ape
    hair: "#f2c230"
    aura: "#ffd93b"
    about: Oozaru and Super Saiyan at once. Only the Super Saiyan half takes a turn.
  full-power:
    name: Full Power
    multiplier: 1.75
    energy_per_turn: 60
    hp_per_turn: 20
    aura: "#c26bff"
    about: Every last percent, and it drains away by the turn.
  monster:
    name: Monster Form
    aliases: [monster]
    multiplier: 2
    speed_percent: 50
    sprite: brute
    aura: "#4fd6b0"
    about: All the strength and none of the looks.

items:
  senzu:
    name: Senzu Bean
    aliases: [bean, senzu beans]
    effect: heal
    about: Takes the turn, and restores all HP and energy.
  scouter:
    name: Scouter
    effect: see
    about: Type `scouter` in a Solar Flare's count to keep your sight. Never used up.
