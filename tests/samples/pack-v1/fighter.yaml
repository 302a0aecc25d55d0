# A fighter, with a move and a form of her own.
characters:
  mustard:
    name: Mustard
    about: Keeps the lighthouse. Has never once been thanked by a ship.
    race: saiyan
    pl: 6,000
    hp: 1,100
    energy: 600
    moves: [lantern-ray, finger-blast, solar-flare, bukujutsu]
    forms: [full-beam]
    items: {senzu: 1}
    look: {sprite: keeper}
    personality:
      aggression: 60
      favourites: [lantern-ray]
      taunts:
        opening: ["Wipe your feet."]
        ahead: ["There were rocks there. I did say."]
        hurt: ["Three hundred stairs a day, and now this."]

moves:
  lantern-ray:
    name: Lantern Ray
    about: Sweeps the whole bay. Get behind something.
    pl: 1,700
    traits: [wide, swift]
    aliases: [lantern]
    colour: "#fff2a8"

forms:
  full-beam:
    name: Full Beam
    about: Burns a week's oil in a minute.
    multiplier: 2
    energy_per_turn: 25
    hair: "#fff6d0"
    aura: "#ffe680"
