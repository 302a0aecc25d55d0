# yaml-language-server: $schema=../../schema.json
# Who is fought, and what with. The campaign gives their PL, HP and energy; these are for quick duels.
_extra: &extra {roster: false, pl: 5000}
_assist: &assist {pl: 0, technique: effect, uses: 1, word: assist}

characters:
  buu-majin:
    name: Majin Buu
    about: A clay stove full of toffee. He mends for as long as he is hot.
    pl: 26000
    hp: 1700
    energy: 1800
    speed: 30
    moves: [buu-hot-toffee, buu-flue-blast]
    abilities: [buu-running-together, buu-damper, buu-relit, buu-stoked]
    personality:
      aggression: 65
      taunts:
        opening: ["Buu has been simmering for five million years. Is Buu done?"]
        ahead: ["You stick to the bottom. Buu should have stirred."]
        hurt: ["That was Buu's good side! It had the handle!"]
  buu-evil:
    name: Evil Buu
    about: The smoke from Buu's chimney. He turns you into a sweet, and your guard decides which.
    pl: 28000
    hp: 1700
    energy: 2200
    speed: 60
    moves: [buu-smoke-ring, buu-candy-beam, bukujutsu]
    abilities: [buu-warming-up, buu-sweet-tooth, buu-draught]
    personality:
      aggression: 70
      tricks: [candy beam]
      taunts:
        opening: ["Do not tell me your name. Tell me your flavour."]
        ahead: ["I never crunch. I make them last."]
        hurt: ["Who opened that?"]
  buu-super:
    name: Super Buu
    about: A sweet jar with your friends in it. He has their moves until you call them out.
    pl: 30000
    hp: 1800
    energy: 2600
    speed: 40
    int: 90
    moves: [buu-pick-and-mix]
    abilities: [buu-swallow-piccolo, buu-swallow-gohan, buu-savour-piccolo, buu-savour-gohan, buu-empty, buu-filling-up]
    personality:
      aggression: 60
      favourites: [hellzone-grenade, masenko]
      taunts:
        opening: ["Come in. There is room near the top."]
        ahead: ["I shall want a label for you."]
        hurt: ["Do not tap on the glass."]
  buu-kai: {<<: *extra, name: Old Kai, about: A god. He has been a weathercock for some time.}
  buu-super-green: {<<: *extra, name: Super Buu, about: As scenes show him with Piccolo inside.}
  buu-gobstopper: {<<: *extra, name: A Gobstopper, about: Somebody who blocked.}
  buu-sherbet: {<<: *extra, name: Some Sherbet, about: Somebody who dodged.}

  buu-dabura: {<<: *extra, name: Dabura, speed: 30, moves: [buu-stone-spit, dodon-ray],
    about: "King of the demons, and a drinking fountain.",
    abilities: [buu-spout],
    personality: {finishes: false, taunts: {opening: ["Kneel. There is a step provided."], hurt: ["I am a listed building!"]}}}
  buu-babidi: {<<: *extra, name: Babidi, speed: 70, moves: [spirit-ball, double-sunday],
    about: A wizard's hat. There was never anybody under it.,
    abilities: [buu-hex, buu-brim],
    personality: {finishes: false, taunts: {opening: ["Try me on. Just for size."], hurt: ["Not the point! Not the point!"]}}}
  buu-gingerbread: {<<: *extra, name: Gingerbread Man, speed: 200, moves: [masenko, crusher-ball],
    about: He was a postman until Tuesday.,
    abilities: [buu-cannot-catch-me, buu-teatime],
    personality: {finishes: false, taunts: {opening: ["I have never felt so crisp."], hurt: ["That was a button!"]}}}

moves:
  buu-hot-toffee:
    name: Hot Toffee
    damage: 430
    pl: 1400
    traits: [heavy]
    shout: [glug, glug, splat]
    colour: "#f0a030"
    about: It keeps its heat, and its grip.
  buu-flue-blast:
    name: Flue Blast
    damage: 400
    pl: 1700
    traits: [wide]
    shout: [huff, puff, woof]
    colour: "#ff6830"
    about: Stand clear of the door.
  buu-candy-beam:
    name: Candy Beam
    damage: 380
    pl: 1800
    traits: [heavy]
    shout: [bon, bon, bon]
    colour: "#58e0b0"
    abilities: [buu-boiled-hard, buu-ground-fine, buu-last-spoonful]
    about: Two blocks make a gobstopper of whoever it hurts. Anything else makes sherbet.
  buu-smoke-ring:
    name: Smoke Ring
    damage: 440
    pl: 1500
    traits: [wide]
    shout: [ho, ho, hoop]
    colour: "#b8b0d0"
    about: It goes round you on every side.
  buu-pick-and-mix:
    name: Pick and Mix
    damage: 400
    pl: 1600
    traits: [wide]
    shout: [one, of, each]
    colour: "#f86878"
    about: Sold by weight, and delivered at speed.
  buu-cinder-toffee:
    name: Cinder Toffee
    damage: 470
    pl: 1200
    traits: [swift]
    shout: [snap, spit, bang]
    colour: "#ffb020"
    about: Mostly holes, and all of them hot.
  buu-stone-spit:
    name: Stone Spit
    damage: 360
    pl: 1400
    shout: [gar, gle, ptoo]
    colour: "#90d0e0"
    abilities: [buu-hard-water]
    about: It is a very hard water area.
  buu-second-helping:
    <<: *assist
    name: Second Helping
    abilities: [buu-ladled]
    about: 110 HP now, and on each of your next two turns.
  buu-garden-ornament:
    <<: *assist
    name: Garden Ornament
    abilities: [buu-ornamented]
    about: The foe misses a turn, and has shorter counts for two more.

forms:
  buu-kid:
    name: Kid Buu
    multiplier: 1
    speed_percent: 300
    aura: "#ff7820"
    abilities: [no-way-back, buu-burnt]
    favourites: [buu-cinder-toffee]
    about: What was stuck to the bottom of the jar.

abilities:
  # Majin Buu: hot, he mends. Set, he cracks, until a blast lights him again.
  buu-running-together:
    name: Regeneration
    about: Hot toffee runs back into any hole.
    when: turn
    if: {hp_at_most: 99%}
    do: {hp: 140}
  buu-damper:
    name: The Damper
    about: No air, no fire.
    if: {round_at_least: 2, lacks: [buu-set]}
    cue: A little iron flap swings on his chimney.
    opening: {word: damper, do: {to: foe, remove: buu-running-together, give: buu-set}}
  buu-set:
    name: Set Hard
    about: Cold toffee does not mend, and it cracks under a fist.
    sprite: buu-majin-set
    if: {foe: {attack: combo}}
    modify: {damage_taken: 90}
  buu-relit:
    name: Relit
    about: Any blast will do for a match.
    when: hurt
    if: {has: [buu-set], attack: ki}
    do: {remove: buu-set, give: buu-running-together, say: "Ooh. Warm."}
  buu-stoked:
    name: Stoked
    about: He does not like to be kept waiting, and he burns what he does not like.
    if: {round_at_least: 6}
    modify: {damage_dealt: 70}

  # Evil Buu: how the beam is met decides the sweet, and the sweet decides the word.
  buu-warming-up:
    name: Warming Up
    about: Sugar cannot be hurried.
    when: start
    do: {give: buu-out-of-sugar, turns: 1}
  buu-last-spoonful:
    name: Last Spoonful
    when: used
    do: {give: buu-out-of-sugar, turns: 2}
  buu-out-of-sugar: {name: Out of Sugar, about: He is boiling some more., forbids: [candy beam]}
  buu-boiled-hard:
    name: Boiled Hard
    about: Brace yourself, and you set that way.
    when: hits
    if: {typed: {block: 2}}
    do: {to: foe, give: buu-gobstopper, turns: 2}
  buu-ground-fine:
    name: Ground Fine
    about: Keep moving, and you come out as a powder.
    when: hits
    if: {foe: {lacks: [buu-gobstopper]}}
    do: {to: foe, give: buu-sherbet, turns: 2}
  buu-gobstopper:
    name: Gobstopper
    about: Hard to hurt, and rather short in the arm.
    sprite: buu-gobstopper
    forbids: &limbs [dodge, block, deflect, match]
    words: {roll: 55}
    modify: {damage_dealt: -50, damage_taken: -50}
  buu-sherbet:
    name: Sherbet
    about: A paper bag, and about to go off.
    sprite: buu-sherbet
    forbids: *limbs
    words: {fizz: 40}
    modify: {damage_dealt: 110}
  buu-sweet-tooth:
    name: Sweet Tooth
    about: He dips a finger in.
    when: turn
    if: {foe: {has: [buu-sherbet]}}
    do: [{hp: 40}, {to: foe, hp: -40}]
  buu-draught:
    name: A Draught
    about: He is only smoke, and he has to hold himself together.
    if: {round_at_least: 3, every: 2}
    cue: His edges lean toward a gap in the wall.
    opening: {word: window, do: {to: foe, hp: -130}}

  # Super Buu: each friend inside is a move and a meal, and their name gets them out.
  buu-swallow-piccolo:
    name: Absorption
    about: He came with one in already.
    when: start
    do:
      - {give: buu-piccolo, learn: hellzone-grenade, say: "The green one is lime. I had hoped for mint."}
      - {give: buu-mouth-full, turns: 1}
  buu-swallow-gohan:
    name: Absorption
    about: Somebody always comes to help.
    when: turn
    if: {round_at_least: 3}
    uses: 1
    do:
      - {give: buu-gohan, learn: masenko, say: "A rescue! In you pop, Gohan."}
      - {give: buu-mouth-full, turns: 0}
  buu-mouth-full: {name: Swallowing, about: They have to go down first., forbids: [hellzone grenade, masenko]}
  buu-filling-up:
    name: Filling Up
    when: turn
    if: {has: [buu-piccolo, buu-gohan]}
    uses: 1
    do: {give: buu-full}
  buu-full: {name: Full, about: He rattles., sprite: buu-super-full, modify: {damage_taken: -40}}
  buu-piccolo:
    name: Piccolo
    about: The green one. He comes to the top when his move is used.
    sprite: buu-super-green
    if: {move: hellzone-grenade}
    modify: {damage_dealt: 70}
    cue: The green sweet knocks on the lid.
    opening:
      word: piccolo
      do:
        - {to: foe, remove: buu-piccolo, forget: hellzone-grenade}
        - {assist: {by: Piccolo, move: hellzone-grenade, damage: 420}}
        - {to: foe, remove: buu-full}
  buu-gohan:
    name: Gohan
    about: The violet one. He comes to the top when his move is used.
    sprite: buu-super-violet
    if: {move: masenko}
    modify: {damage_dealt: 180}
    cue: The violet sweet knocks on the lid.
    opening:
      word: gohan
      do:
        - {to: foe, remove: buu-gohan, forget: masenko}
        - {assist: {by: Gohan, move: masenko, damage: 350}}
        - {to: foe, remove: buu-full}
  buu-savour-piccolo:
    name: Savouring Piccolo
    about: He lasts for ages.
    when: turn
    if: {hp_at_most: 99%, has: [buu-piccolo]}
    do: {hp: 70}
  buu-savour-gohan:
    name: Savouring Gohan
    about: There is more to him than you would think.
    when: turn
    if: {hp_at_most: 99%, has: [buu-gohan]}
    do: {hp: 50}
  buu-empty:
    name: Empty
    about: They were the only sense that he had.
    when: turn
    if: {round_at_least: 4, lacks: [buu-piccolo, buu-gohan]}
    uses: 1
    do: {form: buu-kid, learn: buu-cinder-toffee, say: "All gone. ALL GONE. Hee."}
  buu-burnt: {name: Burnt, about: "No glass, no manners and no guard.", modify: {damage_dealt: 80, damage_taken: 80}}

  # Allies
  buu-ladled:
    name: Ladled
    when: used
    do: {hp: 110, give: buu-toffee-coat, turns: 2, say: "Buu! Not on the hair!"}
  buu-toffee-coat: {name: Toffee Coat, about: It fills the cracks., when: turn, do: {hp: 110}}
  buu-ornamented:
    name: Ornamented
    when: used
    do: {to: foe, give: short-count, turns: 2, stun: 1, say: "Dabura! That one would suit the pond!"}

  # The rest: one idea each
  buu-hard-water:
    name: Hard Water
    about: It builds up.
    when: hits
    do: {to: foe, give: buu-limescale, turns: 2}
  buu-limescale: {name: Limescale, about: Stone is slow to dodge and good at blocking., modify: {dodge: -30, block: 25}}
  buu-spout:
    name: The Spout
    about: It has to go somewhere.
    if: {move: buu-stone-spit, round_at_least: 2}
    cue: His spout is just the width of a thumb.
    opening: {word: plug, do: {to: foe, hp: -120, stagger: true}}
  buu-hex:
    name: Hex
    about: He gets on top of people.
    when: hits
    do: {to: foe, give: buu-hatted}
  buu-hatted:
    name: Under His Spell
    about: You feel wicked, and very strong, and it is coming out of you somewhere.
    when: turn
    do: {hp: -110}
    modify: {damage_dealt: 70}
  buu-brim:
    name: The Brim
    about: Good manners break any spell.
    if: {foe: {has: [buu-hatted]}}
    cue: His brim comes within reach.
    opening: {word: doff, do: {remove: buu-hatted}}
  buu-cannot-catch-me:
    name: Too Quick
    about: He has had a lot of practice with dogs.
    if: {lacks: [buu-soggy]}
    modify: {damage_taken: -120, damage_dealt: 70}
  buu-teatime:
    name: Teatime
    about: Three seconds is plenty.
    if: {round_at_least: 2, lacks: [buu-soggy]}
    cue: He runs past somebody's tea.
    opening: {word: dunk, do: {to: foe, give: buu-soggy, turns: 2}}
  buu-soggy: {name: Soggy, about: Parts of him are staying behind., modify: {damage_taken: 60}}
