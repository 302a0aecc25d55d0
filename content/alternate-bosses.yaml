# yaml-language-server: $schema=schema.json
# The bosses who may come instead, one for each saga, with all that is theirs. In the campaign
# their PL, HP and energy follow the week.
characters:
  king-piccolo:
    name: King Piccolo
    about: Lays eggs, and gathers a blast that only one word will hold.
    roster: false
    race: namekian
    pl: 8000
    hp: 1500
    energy: 800
    speed: 20
    moves: [demon-wave, masenko, finger-blast]
    abilities: [hatching, lays-an-egg, thin-shell, three-hundred, eternal-youth, fires-blind]
    look: {sprite: caped, clothes: "#2f3f8a", trim: "#c8372d"}
    personality:
      aggression: 70
      thrift: 20
      favourites: [demon-wave]
      signatures: [demon wave]
      taunts:
        opening: ["Three centuries in a rice cooker. Do not mention rice."]
        ahead: ["I shall name the next one after a kazoo."]
        hurt: ["Is that any way to treat a father of forty?"]
  king-cold:
    name: King Cold
    about: Feints, and bans a word of your count by decree.
    roster: false
    tail: true
    pl: 11000
    hp: 1300
    energy: 1100
    moves: [borrowed-sword, masenko, finger-blast, bukujutsu]
    abilities: [first-decree, royal-plate, sweep-of-the-cape, loose-clasp, may-i-see-that]
    look: {sprite: brute, skin: "#b89ae0", hair: "#2a2a3a", clothes: "#2a2a3a", trim: "#c8372d"}
    personality:
      aggression: 60
      taunts:
        opening: ["I am only here to collect my son."]
        ahead: ["Have you thought of being adopted? There is a vacancy."]
        hurt: ["That is treason, probably."]
  android-13:
    name: Android 13
    about: A bomb that you shake off comes round again. Lead it back to him.
    roster: false
    race: android
    pl: 15000
    hp: 1400
    energy: 1000
    regen: 60
    moves: [deadly-bomber, death-beam, finger-blast, bukujutsu]
    abilities: [target-acquired, comes-round, stands-too-close, paperwork, spare-parts]
    look: {sprite: swept, hair: "#e8e8f0", clothes: "#7f8a4a", trim: "#c8372d"}
    personality:
      aggression: 75
      thrift: 10
      favourites: [deadly-bomber]
      signatures: [deadly bomber]
      taunts:
        opening: ["Run all you like. It's got a full tank."]
        ahead: ["Signed for and delivered."]
        hurt: ["You dented the hat."]

moves:
  demon-wave:
    name: Demon Wave
    pl: 2300
    traits: [charged, heavy, wide, piercing]
    shout: [ba, ku, ri, ki, ma]
    colour: "#ffe9a8"
    abilities: [rice-cooker]
    about: Takes a turn, and a city. There is one old word for it.
  borrowed-sword:
    name: Borrowed Sword
    pl: 1400
    traits: [cutting, piercing]
    shout: [en, garde, my, boy]
    colour: "#d8e8ff"
    about: Its edge arrives well ahead of it, and no guard will do.
  deadly-bomber:
    name: S.S. Deadly Bomber
    pl: 1800
    traits: [homing, wide]
    aliases: [deadly bomber]
    shout: [ess, ess, bom, ber]
    colour: "#ff3b4a"
    about: Large, red, and in no hurry. It knows where you live.

abilities:
  # King Piccolo
  lays-an-egg:
    name: Lays an Egg
    about: By mouth. Look away.
    when: turn
    if: {every: 2, lacks: [egg]}
    do: {give: egg}
  egg: {name: Egg, about: It hatches two turns after it is laid.}
  hatching:
    name: Hatching
    about: They are born cross, and fully grown.
    when: turn
    if: {round_at_least: 3, every: 2, has: [egg]}
    do: {remove: egg, assist: {by: Cymbal, move: masenko, damage: 290}}
  thin-shell:
    name: Thin Shell
    about: A dodge now, or a whole count later.
    if: {has: [egg]}
    cue: The egg rolls toward your foot.
    opening: {word: stamp, do: {to: foe, remove: egg}}
  rice-cooker:
    name: Rice Cooker
    about: It worked last time.
    words: {mafuba: 80}
  three-hundred:
    name: Feeling His Age
    about: He has to sit down between atrocities.
    modify: {beat: 85, damage_dealt: -20}
  eternal-youth:
    name: Eternal Youth
    about: He had a wish put by.
    when: hurt
    if: {hp_at_most: 950}
    uses: 1
    do:
      - {remove: three-hundred, form: young-king-piccolo, say: "My youth! My power! My knees!"}
      - {hp: 150, energy: 400}
  in-his-prime:
    name: In His Prime
    about: Break it while he gathers, or know the word.
    if: {attack: charged}
    modify: {damage_dealt: 60}

  vain-again:
    name: Vain Again
    about: He has not had a face worth looking at for three centuries.
    cue: He admires his own hands.
    opening: {word: chin, do: {to: foe, give: no-guard, turns: 0}}

  # King Cold
  first-decree:
    name: First Decree
    about: It is rude to move while a king is aiming.
    when: turn
    if: {round_at_least: 2, every: 2}
    do: {to: foe, give: no-dodging, turns: 0}
  no-dodging: {name: No Dodging, about: By order., forbids: [dodge]}
  second-decree:
    name: Second Decree
    about: Royal gifts may not be returned.
    when: turn
    if: {every: 2}
    do: {to: foe, give: no-deflecting, turns: 0}
  no-deflecting: {name: No Deflecting, about: By further order., forbids: [deflect]}
  royal-plate:
    name: Royal Plate
    about: He has never been hit, and saw no call for a sword.
    modify: {damage_taken: -45}
    forbids: [borrowed sword]
  sweep-of-the-cape:
    name: Sweep of the Cape
    about: It is a very wide cape.
    if: {attack: ki, every: 2, lacks: [king-cold-unarmoured]}
    feint: wide
    cue: He gathers up his cape.
  loose-clasp:
    name: Loose Clasp
    about: Somebody else has always done it up for him.
    if: {has: [royal-plate]}
    cue: A buckle swings at his shoulder.
    opening: {word: clasp, do: [{energy: -150}, {to: foe, remove: royal-plate}]}
  may-i-see-that:
    name: May I See That
    about: He has decided that the sword is the secret.
    when: hurt
    if: {hp_at_most: 900}
    uses: 1
    do:
      - {remove: royal-plate, form: king-cold-unarmoured, say: "What a fine sword. Might I hold it?"}
      - {hp: 150, energy: 300}
  backswing:
    name: Backswing
    about: He is new to it, and it goes where it likes.
    if: {attack: cutting, every: 2}
    feint: homing
    cue: He shifts to a two-handed grip.
  only-a-sword:
    name: Only a Sword
    about: It was never the sword.
    if: {attack: cutting}
    cue: He swings with his eyes shut.
    opening: {word: catch, do: {to: foe, give: no-guard, turns: 0}}

  # Android 13
  target-acquired:
    name: Target Acquired
    about: He was built for somebody else, but you will do.
    when: start
    do: {to: foe, give: locked-on}
  locked-on:
    name: Locked On
    about: Let it hit your guard, and it is over. Shake it off, and it is not.
    when: untouched
    if: {attack: homing}
    do: {to: foe, give: circling}
  circling: {name: Bomb Circling, about: It will be back on his turn.}
  comes-round:
    name: Comes Round
    about: It only went to turn round.
    when: turn
    if: {has: [circling]}
    do: {remove: circling, assist: {by: The same bomb, move: deadly-bomber, damage: 210}}
  stands-too-close:
    name: Stands Too Close
    about: It follows you, wherever you happen to run.
    if: {has: [circling]}
    cue: The bomb whines round behind you.
    opening: {word: lure, do: {to: foe, hp: -170, remove: circling}}
  paperwork:
    name: Paperwork
    about: He cannot hit you and hold the pen.
    if: {attack: ki, lacks: [super-android-13]}
    uses: 2
    cue: He holds out the clipboard.
    opening: {word: sign, do: {to: foe, hp: -40, give: weak-arm, turns: 2}}
  spare-parts:
    name: Spare Parts
    about: 14 and 15 were not using them.
    when: hurt
    if: {hp_at_most: 900}
    uses: 1
    do: {hp: 80, energy: 300, form: super-android-13, say: "Two chips, two batteries, and no more hat."}
  heavy-goods:
    name: Heavy Goods
    about: He is now over the limit for most bridges.
    modify: {damage_dealt: 150}
  wide-load:
    name: Wide Load
    about: He cannot see his own feet.
    if: {round_at_least: 2, every: 2}
    cue: He backs up for a run, beeping.
    opening: {word: kerb, do: {to: foe, hp: -90}}
  everything-homes:
    name: Everything Homes
    about: The new chips are mostly maps.
    if: {attack: ki, every: 2}
    feint: homing
    cue: His eyes go blank, and tick.

forms:
  young-king-piccolo:
    name: Young King Piccolo
    multiplier: 1.25
    aura: "#b8ff7a"
    abilities: [no-way-back, in-his-prime, vain-again]
    favourites: [demon-wave]
    about: King Piccolo, with three centuries taken off.
  king-cold-unarmoured:
    name: Sword in Hand
    multiplier: 1.3
    aura: "#b8d8ff"
    abilities: [no-way-back, second-decree, backswing, only-a-sword]
    favourites: [borrowed-sword]
    about: King Cold, out of his armour and holding somebody's sword.
  super-android-13:
    name: Super 13
    multiplier: 1.25
    speed_percent: 70
    sprite: brute
    aura: "#4f7fff"
    abilities: [no-way-back, heavy-goods, everything-homes, wide-load]
    favourites: [deadly-bomber]
    about: Android 13, blue, and the size of three androids.
