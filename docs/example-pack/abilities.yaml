# yaml-language-server: $schema=../../content/schema.json
# Three fighters who are their abilities. Try: fivecount duel --you wasabi --foe daikon
characters:
  wasabi:
    name: Wasabi
    about: A travelling chemist. Her customers seldom come back.
    pl: 5,500
    energy: 700
    speed: 90
    moves: [nettle-needle, finger-blast, smelling-salts]
    items: {bitter-tonic: 1}
    abilities: [limber]
    look: {sprite: bob, hair: "#7fd04a", clothes: "#f2ead8", trim: "#3f9b4f"}
  daikon:
    name: Daikon
    about: A gentle farmer, up to a point. Blasts are that point.
    pl: 5,000
    hp: 1,200
    energy: 500
    speed: 20
    moves: [harvest-scythe]
    abilities: [simmer, boil-over]
    look: {sprite: mohawk, hair: "#3f9b4f", clothes: "#f2ead8", trim: "#9a6238"}
  mochi:
    name: Mochi
    about: Soft, pink, and back in one piece by the time you turn round.
    pl: 4,000
    energy: 600
    moves: [finger-blast]
    items: {rice-paper-coat: 1}
    abilities: [knead, mimic, sticky]
    look: {sprite: kid, skin: "#f4a6c0", hair: "#f4a6c0", clothes: "#f2ead8"}

moves:
  nettle-needle: {name: Nettle Needle, pl: 1200, traits: [swift], abilities: [venom], colour: "#7fd04a"}
  smelling-salts: {name: Smelling Salts, pl: 1000, technique: effect, uses: 1, abilities: [wide-awake]}
  harvest-scythe: {name: Harvest Scythe, pl: 1000, traits: [wide], abilities: [low-sweep]}

forms:
  uprooted: {name: Uprooted, multiplier: 2, hair: "#c8372d", aura: "#f08a24", abilities: [blind-fury]}

items:
  bitter-tonic: {name: Bitter Tonic, aliases: [tonic], abilities: [cure-all]}
  rice-paper-coat: {name: Rice Paper Coat, abilities: [wrapped]}

abilities:
  # Wasabi poisons, and keeps out of the way while it works.
  venom: {name: Venom, when: hits, do: {give: nettle-rash, to: foe, turns: 3}}
  nettle-rash: {name: Nettle Rash, when: turn, do: {hp: -35}}
  limber: {name: Limber, if: {attack: ki, hp_at_least: 70%}, words: {sway: 50}}
  wide-awake: {name: Wide Awake, when: used, do: {give: alert, turns: 3}}
  alert: {name: Alert, modify: {beat: 140, cost: 50}}
  cure-all: {name: Cure-All, when: used, do: [{hp: 30%}, {remove: nettle-rash}]}

  # Daikon grows on blasts, so use your fists. Either way, he has a second phase.
  simmer: {name: Simmer, when: hurt, if: {attack: ki}, do: {pl: 1500}}
  boil-over:
    name: Boil Over
    when: hurt
    if: {hp_at_most: 65%}
    uses: 1
    do: [{hp: 150}, {form: uprooted}, {say: "You are standing on my SEEDLINGS."}]
  blind-fury: {name: Blind Fury, modify: {damage_dealt: 20}, forbids: [deflect]}
  low-sweep: {name: Low Sweep, about: It passes at ankle height., words: {hop: 35}}

  # Mochi mends, borrows your best move, and is no fun to punch.
  knead: {name: Knead, when: turn, if: {energy_at_least: 40, hp_at_most: 95%}, do: [{hp: 45}, {energy: -40}]}
  mimic: {name: Mimic, when: hurt, if: {attack: ki}, uses: 2, do: {copy: last}}
  sticky:
    name: Sticky
    when: hurt
    if: {attack: combo}
    uses: 1
    do: [{stun: 1, to: foe}, {say: "Oh dear. Is that your hand?"}]
  wrapped: {name: Wrapped, if: {hp_at_least: 90%}, modify: {damage_taken: -60}}
