# yaml-language-server: $schema=../../schema.json
# Who is fought, and what with. The campaign gives their PL, HP and energy; these are for quick duels.
_staff: &staff {roster: false, pl: 5000}

characters:
  thread-nibbs:
    name: Sir Nibbs
    about: A clothes moth of good family. Grub, cocoon, and then wings.
    pl: 24000
    hp: 1700
    energy: 1600
    speed: 60
    moves: [thread-mothball, dodon-ray, bukujutsu]
    abilities: [thread-no-wings-yet, thread-nibbling, thread-table-manners, thread-do-not-disturb, thread-coming-out]
    personality:
      aggression: 65
      taunts:
        opening: ["Is that a cotton blend? Oh, you spoil me."]
        ahead: ["Notes of sweat. A long, orange finish."]
        hurt: ["Mind the wings! They are new!"]
  thread-shears:
    name: Marshal Shears
    about: Measures twice and cuts once, until he loses his temper and runs.
    pl: 26000
    hp: 1700
    energy: 1800
    speed: 60
    moves: [thread-short-cut, thread-cross-cut, bukujutsu]
    abilities: [thread-measure-twice, thread-hold-still, thread-loose-screw]
    personality:
      aggression: 70
      taunts:
        opening: ["Stand on the dotted line, please."]
        ahead: ["A little more off the top, I think."]
        hurt: ["Who has been using me on paper?"]
  thread-purl:
    name: Dame Purl
    about: Darns herself, knits in her staff, and can turn you into a sock.
    pl: 28000
    hp: 1700
    energy: 2400
    speed: 10
    int: 90
    moves: [thread-needlepoint, thread-turn-the-heel]
    abilities:
      [thread-tension-square, thread-darning, thread-loose-loop, thread-knit-in-shears,
       thread-knit-in-nibbs, thread-your-colour]
    personality:
      signatures: [turn the heel]
      favourites: [thread-turn-the-heel]
      taunts:
        opening: ["Stand up straight, dear. I am guessing your size."]
        ahead: ["You will grow into it."]
        hurt: ["Now look. You have made me lose count."]
  thread-tup:
    <<: *staff
    name: Old Tup
    about: Every cloud was his, once.
  thread-sock: {<<: *staff, name: A Sock, about: It used to be somebody.}

  thread-odd-sock: {<<: *staff, name: Odd Sock, speed: 80, moves: [spirit-ball, masenko],
    abilities: [thread-clingy, thread-inside-out],
    personality: {finishes: false, taunts: {opening: ["Eleven years behind a tumble dryer."], hurt: ["Have you seen anyone who looks like me?"]}}}
  thread-pincushion: {<<: *staff, name: Pincushion, speed: 20, moves: [dodon-ray, scatter-blades],
    abilities: [thread-full-of-pins, thread-pin-head],
    personality: {finishes: false, taunts: {opening: ["Go on. Everybody else does."]}}}
  thread-thimble: {<<: *staff, name: Private Thimble, speed: 30, moves: [dodon-ray, tri-beam],
    abilities: [thread-solid-brass, thread-nothing-under],
    personality: {finishes: false, taunts: {opening: ["Halt! Who goes there? I cannot see a thing."]}}}
  thread-inchworm: {<<: *staff, name: Inchworm, speed: 100, moves: [masenko, double-sunday],
    abilities: [thread-paying-out, thread-rewind-button],
    personality: {finishes: false, taunts: {opening: ["Give me an inch."], ahead: ["That is the mile."]}}}

moves:
  thread-mothball:
    name: Mothball
    damage: 430
    pl: 1400
    traits: [heavy]
    shout: [cam, phor, ball]
    colour: "#e8e4f8"
    about: He has built up a tolerance.
  thread-wing-dust:
    name: Wing Dust
    damage: 380
    pl: 1600
    traits: [wide, swift]
    shout: [flit, ter, flut, ter]
    colour: "#f0c868"
    about: It gets everywhere, and quickly.
  thread-short-cut:
    name: Short Cut
    damage: 420
    pl: 1400
    traits: [cutting, swift]
    shout: [snip, snip, snap]
    colour: "#c8f0ff"
    abilities: [thread-blunted]
    about: Scissors.
  thread-cross-cut:
    name: Cross Cut
    damage: 430
    pl: 1800
    traits: [cutting, wide]
    shout: [snick, er, snack]
    colour: "#ff9880"
    abilities: [thread-blunted]
    about: Larger scissors.
  thread-needlepoint:
    name: Needlepoint
    damage: 450
    pl: 1500
    traits: [piercing]
    shout: [in, round, through, "off"]
    colour: "#dce6f0"
    about: Two needles, size nine.
  thread-turn-the-heel:
    name: Turn the Heel
    damage: 430
    pl: 2000
    uses: 2
    shout: [slip, one, turn]
    colour: "#e8622c"
    abilities: [thread-cast-on]
    about: The hard part of any sock.
  thread-just-a-nibble:
    name: Just a Nibble
    pl: 0
    technique: effect
    uses: 1
    word: assist
    abilities: [thread-light-lunch]
    about: 150 damage that nothing stops, and holes in their guard.

forms:
  thread-cocoon:
    name: Cocoon
    multiplier: 1
    abilities: [no-way-back, thread-silk]
    about: Sir Nibbs is not at home to callers.
  thread-imago:
    name: Full Moth
    multiplier: 1.05
    speed_percent: 200
    aura: "#a878e8"
    abilities: [no-way-back, thread-good-appetite, thread-drawn-to-light, thread-flutter]
    favourites: [thread-wing-dust]
    about: Sir Nibbs, dressed for the evening.
  thread-running:
    name: Running With Scissors
    multiplier: 1.08
    speed_percent: 200
    aura: "#ff9880"
    abilities: [no-way-back, thread-points-first, thread-in-the-corridor, thread-left-handed]
    about: The one thing that he was told never to do.
  thread-winged:
    name: Moth Stitch
    multiplier: 1.05
    aura: "#a878e8"
    abilities: [no-way-back, thread-double-knit, thread-flutter]
    about: Dame Purl, with Sir Nibbs worked in across the shoulders.
  thread-bladed:
    name: Scissor Stitch
    multiplier: 1.1
    aura: "#ff7858"
    abilities: [no-way-back, thread-triple-knit, thread-left-handed]
    about: Dame Purl, with the Marshal down both sleeves.

# A phase's mark is a number of HP, so that it stays above the finisher line when a boss has faded.
abilities:
  # Sir Nibbs
  thread-no-wings-yet:
    name: No Wings Yet
    about: They are on order.
    if: {lacks: [thread-imago]}
    forbids: [bukujutsu]
  thread-nibbling:
    name: Nibbling
    about: It was a nice outfit.
    when: hits
    do: {to: foe, give: thread-threadbare, turns: 2}
  thread-threadbare: {name: Threadbare, about: There is a draught., modify: {damage_taken: 60}}
  thread-table-manners:
    name: Table Manners
    about: He cannot eat without it.
    if: {lacks: [thread-imago], foe: {has: [thread-threadbare]}}
    cue: Something white slips from his collar.
    opening: {word: napkin, do: [{remove: thread-threadbare}, {to: foe, stagger: true}]}
  thread-do-not-disturb:
    name: Do Not Disturb
    about: Two turns in which he does nothing. Use them.
    when: hurt
    if: {hp_at_most: 1250}
    uses: 1
    do: {remove: thread-nibbling, give: thread-changing, turns: 2, form: thread-cocoon, stun: 2, say: "Excuse me. I must change for dinner."}
  thread-changing: {name: Changing, about: He will be out in a moment., forbids: [counter]}
  thread-silk:
    name: Pure Silk
    about: Blasts slide off it. Knock instead.
    if: {foe: {attack: ki}}
    modify: {damage_taken: -220}
  thread-coming-out:
    name: Coming Out
    about: He has been looking forward to this all his life.
    when: turn
    if: {has: [thread-cocoon], lacks: [thread-changing]}
    uses: 1
    do: {hp: 250, form: thread-imago, learn: thread-wing-dust, say: "Ta-da. Do not touch, it comes off."}
  thread-good-appetite: {name: Good Appetite, about: He has not eaten since he was a boy., modify: {damage_dealt: 190}}
  thread-drawn-to-light:
    name: Drawn to Light
    about: He knows that it is not the moon. He knows.
    if: {every: 2}
    cue: His eyes keep sliding to one side.
    opening: {word: lamp, do: {to: foe, hp: -160, say: "Ooh."}}
  thread-flutter:
    name: Flutter
    about: No moth has ever gone straight to anything.
    if: {attack: ki, round_at_least: 2, every: 2}
    feint: homing
    cue: The wings go in two directions.
  thread-light-lunch:
    name: Light Lunch
    when: used
    do: {to: foe, hp: -150, give: thread-threadbare, turns: 3, say: "Sir Nibbs! It is hand-wash only!"}

  # Marshal Shears
  thread-blunted: {name: Rock Beats Scissors, about: It is a very old rule., words: {rock: 48}}
  thread-measure-twice:
    name: Measure Twice
    about: And cut once.
    if: {round_at_least: 3, every: 3, lacks: [thread-mismeasured]}
    modify: {damage_dealt: 260}
  thread-hold-still:
    name: Hold Still
    about: His next big cut depends on it.
    if: {round_at_least: 2, every: 3}
    cue: He holds a tape against your neck.
    opening: {word: fidget, do: {to: foe, give: thread-mismeasured, turns: 1}}
  thread-mismeasured: {name: Mismeasured, about: He will cut well to your left., modify: {damage_dealt: -30}}
  thread-loose-screw:
    name: Loose Screw
    about: He has only the one.
    when: hurt
    if: {hp_at_most: 1200}
    uses: 1
    do: {form: thread-running, say: "Forty years I have walked. Point downward. NO MORE."}
  thread-points-first: {name: Points First, about: It is all fun until somebody loses an eye., modify: {damage_dealt: 60, damage_taken: 80}}
  thread-in-the-corridor:
    name: In the Corridor
    about: He went to a very strict school.
    if: {every: 3}
    cue: He looks round for a teacher.
    opening: {word: walk, do: {to: foe, hp: -70, stagger: true}}
  thread-left-handed:
    name: Left-Handed Pair
    about: There is one in every drawer.
    feint: southpaw
    cue: The blades change places.

  # Dame Purl
  thread-darning:
    name: Darning
    about: She is wool all the way through, and carries spare.
    when: turn
    if: {hp_at_most: 99%, lacks: [thread-snagged]}
    uses: 5
    do: {hp: 80}
  thread-loose-loop:
    name: Loose Loop
    about: She cannot darn while she is caught on something.
    if: {round_at_least: 2, every: 3}
    cue: A loop of her sleeve floats by.
    opening: {word: snag, do: {to: foe, give: thread-snagged, turns: 2}}
  thread-snagged: {name: No Darning, about: She has to find the end first.}
  thread-cast-on:
    name: Cast On
    about: Keep the damage down, and keep your arms.
    when: hits
    if: {damage_at_least: 150}
    do:
      - {to: foe, give: thread-sock, turns: 1, stun: 1, say: "There. Much more useful."}
      - {give: thread-counting-stitches, turns: 3}
  thread-tension-square:
    name: Tension Square
    about: She never starts a sock without one.
    when: start
    do: [{give: thread-counting-stitches, turns: 2}, {to: foe, give: thread-no-sky}]
  thread-no-sky:
    name: No Sky
    about: There is nowhere to drop her from, and the moon has been unplugged.
    forbids: [drop, oozaru, golden oozaru]
  thread-counting-stitches: {name: Counting Stitches, about: Do not talk to her., forbids: [turn the heel]}
  thread-sock:
    name: Sock
    about: No arms, no legs, and nothing to break.
    sprite: thread-sock
    forbids: [dodge, block, deflect, blast, match, counter]
    words: {flop: 45}
  thread-double-knit: {name: Double Knit, about: There are two of them in there., modify: {damage_dealt: 70, damage_taken: 60}}
  thread-triple-knit: {name: Triple Knit, about: The seams are starting to show., modify: {damage_dealt: 110, damage_taken: 150}}
  thread-knit-in-nibbs:
    name: Knit In the Moth
    about: She keeps an offcut of everybody.
    when: hurt
    if: {hp_at_most: 1400, lacks: [thread-bladed]}
    uses: 1
    do: {form: thread-winged, learn: thread-wing-dust, say: "Waste not. In you go, Nibbs."}
  thread-knit-in-shears:
    name: Knit In the Marshal
    about: He makes a very sharp cuff.
    when: hurt
    if: {hp_at_most: 1050, has: [thread-winged]}
    uses: 1
    do: {energy: 15%, form: thread-bladed, learn: thread-cross-cut, say: "And the Marshal, for the edging."}
  thread-your-colour:
    name: Your Colour
    about: She has been unpicking you all this time.
    when: hurt
    if: {has: [thread-bladed], foe: {attack: ki}}
    uses: 1
    do: {copy: last, say: "And a stripe of you."}

  # The staff: one idea each
  thread-clingy:
    name: Clingy
    about: It is fresh from the dryer, and it has been so lonely.
    when: hits
    do: {to: foe, give: thread-clung-to}
  thread-clung-to: {name: Clung To, about: It is on your back somewhere., modify: {dodge: -20, damage_taken: 90}}
  thread-inside-out:
    name: Inside Out
    about: It comes off like any other sock.
    if: {foe: {has: [thread-clung-to]}}
    cue: Its cuff crackles by your ear.
    opening: {word: peel, do: [{remove: thread-clung-to}, {to: foe, hp: -60}]}
  thread-full-of-pins:
    name: Full of Pins
    about: Whatever hits it hard knocks some out, toward you.
    when: hurt
    if: {damage_at_least: 150}
    do: {to: foe, hp: -130}
  thread-pin-head:
    name: Pin Head
    about: One magnet, and it is only a cushion.
    if: {has: [thread-full-of-pins], round_at_least: 2}
    cue: Every pin leans toward your belt buckle.
    opening: {word: magnet, do: {to: foe, remove: thread-full-of-pins}}
  thread-solid-brass:
    name: Solid Brass
    about: Nothing gets through the top.
    if: {lacks: [thread-lifted]}
    modify: {damage_taken: -110, damage_dealt: 90}
  thread-nothing-under:
    name: Nothing Under
    about: He was issued with the helmet and nothing else.
    if: {lacks: [thread-lifted]}
    cue: Two bare knees show under the rim.
    opening: {word: lift, do: {to: foe, give: thread-lifted, turns: 1}}
  thread-lifted: {name: Lifted, about: He would like it back., modify: {damage_taken: 120}}
  thread-paying-out:
    name: Paying Out
    about: There is more of him every turn.
    when: turn
    do: {pl: 10%}
  thread-rewind-button:
    name: Rewind Button
    about: Stand well back.
    if: {round_at_least: 3}
    uses: 1
    cue: There is a button on the side of his head.
    opening: {word: press, do: {to: foe, pl: -30%}}
