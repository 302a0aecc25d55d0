# yaml-language-server: $schema=../schema.json
# The bosses' signatures and phases, in the order that they arrive. A phase's mark is a number of
# HP, not a share, so that it stays above the finisher line when a boss has faded.
abilities:
  no-way-back:
    name: No Way Back
    about: Some things cannot be taken back.
    forbids: [revert]

  # Raditz
  low-dive:
    name: Low Dive
    about: He never did train the tail.
    if: {every: 2, tail: true, lacks: [rattled-raditz]}
    cue: He dives, and his tail comes unwound.
    opening: {word: tail, do: {to: foe, give: no-guard, turns: 0}}
  toying-with-you:
    name: Toying With You
    about: By the scouter, you are not worth picking up.
    modify: {damage_dealt: -60}
    forbids: [drop]
  scouter-off:
    name: Scouter Off
    about: He stops believing the numbers.
    when: hurt
    if: {hp_at_most: 1000}
    uses: 1
    do: {remove: toying-with-you, form: rattled-raditz, say: "This thing is broken. Let's see if you bounce."}
  all-that-hair:
    name: All That Hair
    about: It is a long way from his head to the end of it.
    if: {every: 2}
    cue: His hair whips past your hand.
    opening: {word: yank, do: [{energy: 130}, {to: foe, energy: -130}]}
  pulled-something:
    name: Pulled Something
    about: You are heavier than the scouter said.
    when: hits
    if: {attack: fall}
    do: {give: bad-back, turns: 4}
  bad-back: {name: Bad Back, about: No lifting., forbids: [drop]}

  # Nappa
  good-armour:
    name: Good Armour
    about: Blasts slide off it. Fists do not, and they break what he gathers.
    if: {foe: {attack: ki}}
    modify: {damage_taken: -30}
  only-playing:
    name: Only Playing
    about: Vegeta has told him to make it last.
    if: {lacks: [shirtless-nappa]}
    modify: {damage_dealt: -35}
  showing-off:
    name: Showing Off
    about: He points at where the next one is going.
    if: {lacks: [shirtless-nappa], foe: {lacks: [better-blocks]}}
    cue: He raises two fingers, and grins.
    opening: {word: dig, do: {give: better-blocks, turns: 2}}
  armour-off:
    name: Armour Off
    about: Easier to hurt, and much easier to be hurt by.
    when: hurt
    if: {hp_at_most: 1000}
    uses: 1
    do: {energy: 400, remove: good-armour, form: shirtless-nappa, say: "That does it! The shirt's coming off!"}
  best-technique:
    name: Best Technique
    about: Break it while he gathers, or block for your life.
    if: {attack: charged}
    modify: {damage_dealt: 60}
  top-heavy:
    name: Top-Heavy
    about: He has never had a leg day.
    uses: 2
    cue: He rears back on one leg.
    opening: {word: knee, do: {give: harder-hit, turns: 1}}

  # Vegeta
  royal-temper:
    name: Royal Temper
    about: Say that he is short, and he forgets to guard.
    if: {every: 2, lacks: [oozaru]}
    cue: He draws himself up to his full height.
    opening: {word: short, do: {to: foe, give: reckless, turns: 1}}
  galick-challenge:
    name: Galick Challenge
    about: He takes a scratch personally.
    when: hurt
    if: {hp_at_most: 90%}
    uses: 1
    do: {struggle: galick-gun, say: "Stop THIS, and I shall learn your name."}
  too-proud:
    name: Too Proud
    about: A prince needs no moon, no barrage and no effort. For now.
    modify: {damage_dealt: -40, struggle: -40}
    forbids: [fake moon, renzoku]
  wounded-pride:
    name: Wounded Pride
    about: The moon comes next.
    when: hurt
    if: {hp_at_most: 1050}
    uses: 1
    do: {energy: 250, remove: too-proud, form: furious-prince, say: "Enough. Do not make me fetch my moon."}
  large-target:
    name: Large Target
    about: A blinking ape is slow to dodge a disc.
    if: {has: [oozaru]}
    cue: He stoops to see where you went.
    opening: {word: eye, do: {to: foe, give: short-count, turns: 0}}

  # Zarbon
  vanity:
    name: Vanity
    about: He will not use his hands, and the other face is for emergencies.
    forbids: [monster, combo]
  effortless:
    name: Effortless
    about: Getting out of breath is for other people.
    when: turn
    if: {energy_at_most: 30%}
    do: {energy: 130}
  blown-kiss:
    name: Blown Kiss
    about: It finds you anywhere.
    if: {attack: ki, every: 3, lacks: [monster]}
    feint: homing
    cue: He blows you a kiss.
  flick-of-the-braid:
    name: Flick of the Braid
    about: It is heavier than it looks. So is the braid.
    if: {attack: ki, round_at_least: 2, every: 3, lacks: [monster]}
    feint: heavy
    cue: He flicks his braid over one shoulder.
  deep-bow:
    name: Deep Bow
    about: With both arms.
    if: {attack: ki, round_at_least: 3, every: 3, lacks: [monster]}
    feint: wide
    cue: He bows to an audience of none.
  emergency-face:
    name: Emergency Face
    about: Slow, and crushing.
    when: hurt
    if: {hp_at_most: 900}
    uses: 1
    do:
      - {remove: vanity, form: monster, say: "You have made me do the face."}
      - {to: foe, give: longer-count}
  cannot-look:
    name: Cannot Look
    about: Show him what he has become.
    if: {has: [monster], every: 2}
    cue: He lumbers past a puddle, eyes shut.
    opening: {word: mirror, do: [{energy: -150}, {to: foe, stagger: true}]}

  # Burter
  blur:
    name: Blur
    about: You saw it. You are almost sure that you saw it.
    if: {attack: combo}
    vanish_ms: 1500
    modify: {damage_dealt: 50}
  no-brakes:
    name: No Brakes
    about: A foot in the right place is all that it takes.
    if: {attack: ki, lacks: [blue-hurricane]}
    cue: He takes a very long run-up.
    opening: {word: trip, do: {to: foe, give: short-count, turns: 0}}
  top-gear:
    name: Top Gear
    about: That was him jogging.
    when: hurt
    if: {hp_at_most: 1000}
    uses: 1
    do: {form: blue-hurricane, say: "Right. Now I'll take the handbrake off."}
  lapping-you:
    name: Lapping You
    about: He throws it, runs round, and throws it again.
    if: {attack: ki}
    feint: homing
    cue: There seem to be two of him.

  # Freeza
  holding-back:
    name: Holding Back
    about: He likes to give people something to look forward to.
    when: start
    do: {form: first-form}
  saving-the-best:
    name: Saving the Best
    about: One does not begin with pudding.
    forbids: [full power]
  hover-chair:
    name: Hover-Chair
    about: He sees no reason to get up.
    if: {every: 2}
    cue: He leans back, and the chair tilts.
    opening: {word: tip, do: [{energy: 200}, {give: strong-beam, turns: 3}, {to: foe, hp: -40}]}
  growth-spurt:
    name: Growth Spurt
    about: The second of three, and not a scratch on it.
    when: hurt
    if: {hp_at_most: 1000, has: [first-form]}
    uses: 1
    do: {hp: 100%, form: second-form, say: "You have made me stand up. Do mind the horns."}
  no-more-games:
    name: No More Games
    about: He finds it hard to be gentle at this size.
    modify: {damage_dealt: 100}
  other-fingers:
    name: Other Fingers
    about: He did say that he had more.
    if: {attack: piercing}
    feint: wide
    cue: He uncurls a second finger.
  long-horns:
    name: Long Horns
    about: They make fine handles.
    cue: He lowers his head to charge.
    opening: {word: horn, do: [{give: braced, turns: 1}, {energy: 100}]}
  last-form:
    name: Last Form
    about: Small, smooth, and burning itself up.
    when: hurt
    if: {hp_at_most: 900, has: [second-form]}
    uses: 1
    do:
      - {hp: 120, energy: 100%, form: full-power, say: "One hundred percent. Nobody has ever asked for more."}
      - {give: both-hands}
  both-hands:
    name: Both Hands
    about: Neither is left over for a guard.
    modify: {damage_dealt: 170, damage_taken: 140}
  parting-shot:
    name: Parting Shot
    about: He has never once meant a surrender.
    if: {has: [full-power], every: 2}
    feint: heavy
    cue: He begs for mercy, one hand out of sight.
  out-of-practice:
    name: Out of Practice
    about: He has never had to keep it up before.
    if: {has: [full-power]}
    cue: He is breathing rather hard.
    opening: {word: rib, do: {to: foe, hp: -100}}
  last-straw:
    name: The Last Straw
    about: He always pushes a Saiyan too far.
    when: hits
    if:
      foe: {race: saiyan, hp_at_most: 750, lacks: [super-saiyan, golden-oozaru]}
    do:
      - {to: foe, hp: 250}
      - &the-legend {to: foe, energy: 100%, give: for-krillin, form: super-saiyan}
      - &not-again {say: "Not again. Why is it always that colour?"}
  old-nightmare:
    name: Old Nightmare
    about: His last form brings out theirs.
    when: hurt
    if:
      has: [full-power]
      foe: {race: saiyan, lacks: [super-saiyan, golden-oozaru]}
    do: [*the-legend, *not-again]
  for-krillin:
    name: For Krillin
    about: It does not wear off.
    when: turn
    do: {energy: 30}
    forbids: [revert, kaioken, monster]

  # Android 19
  has-not-eaten:
    name: Has Not Eaten
    about: He arrives with room for your largest blast.
    when: start
    do: {energy: -25%}
  overfed:
    name: Overfed
    about: Nobody fitted an overflow.
    when: hurt
    if: &full {energy_at_least: 100%, foe: {attack: ki}}
    do: &burst {hp: -150, energy: -25%, say: "Tank full. Tank very full. Oh dear."}
  one-more-bite:
    name: One More Bite
    about: Even a blast that he drinks to the last drop can be too much.
    when: untouched
    if: *full
    do: *burst
  open-palms:
    name: Open Palms
    about: The hands come off. It is in the manual.
    if: {every: 2}
    cue: He reaches out with both palms.
    opening: {word: wrist, do: {to: foe, give: no-hands, turns: 2}}
  no-hands: {name: Cannot Absorb, about: He is looking for the other one., forbids: [absorb], modify: {damage_taken: 65}}
  warranty-void:
    name: Warranty Void
    about: He stops waiting to be fed.
    when: hurt
    if: {hp_at_most: 900}
    uses: 1
    do: {form: feeding-frenzy, say: "Table service has ended. I will help myself."}
  helps-himself:
    name: Helps Himself
    about: He takes it straight from the arm.
    when: hits
    do: [{to: foe, energy: -120}, {energy: 120}]
  second-helpings:
    name: Second Helpings
    about: Everything that you fed him, back at once.
    modify: {damage_dealt: 130}
  eye-beams:
    name: Eye Beams
    about: The hands were a distraction.
    if: {round_at_least: 2, every: 2}
    feint: wide
    cue: His head turns all the way round.
  no-hat:
    name: No Hat
    about: It was there to keep the rain out of his brain.
    uses: 1
    cue: He bows, and his dome shows.
    opening: {word: dome, do: {to: foe, hp: -70, energy: -100}}

  # Android 17
  big-sister:
    name: Big Sister
    about: By four minutes, and she has been waiting in the van.
    when: hits
    if: {round_at_least: 2, every: 3, lacks: [twin-engines]}
    do: {assist: {by: Android 18, move: destructo-disc, damage: 270}}
  power-to-spare:
    name: Power to Spare
    about: He will never miss it.
    if: {every: 2}
    cue: His scarf trails within reach.
    opening: {word: scarf, do: [{energy: 300}, {give: harder-hit, turns: 1}]}
  family-outing:
    name: Family Outing
    about: She gets out of the van.
    when: hurt
    if: {hp_at_most: 1000}
    uses: 1
    do: {form: twin-engines, say: "Sis? This one's taking ages."}
  her-turn:
    name: Her Turn
    about: She wants to get to the shops.
    when: hits
    if: {every: 2, lacks: [gone-shopping]}
    do: {assist: {by: Android 18, move: photon-flash, damage: 340}}
  closing-time:
    name: Closing Time
    about: Tell her that everything must go, and so will she.
    uses: 1
    cue: His sister checks her watch.
    opening: {word: sale, do: [{energy: 100}, {to: foe, hp: -40, give: gone-shopping, turns: 1}]}
  gone-shopping: {name: Sister Away, about: She took his wallet.}
  not-even-looking:
    name: Not Even Looking
    about: With that much energy, why aim?
    if: {round_at_least: 2, every: 2}
    feint: wide
    cue: He yawns, and spreads his fingers.
  ambidextrous:
    name: Ambidextrous
    about: It came as standard.
    feint: southpaw
    cue: He puts the other hand in his pocket.

  # Cell
  piccolos-cells:
    name: Regrowth
    about: He has Piccolo in him. It all grows back, unless the core is hurt.
    when: turn
    if: {hp_at_least: 501, hp_at_most: 99%, lacks: [seared]}
    uses: 4
    do: {hp: 40}
  going-critical:
    name: Going Critical
    about: If it goes on long enough, he swells up. It ends soon after, one way or the other.
    when: turn
    if: {round_at_least: 7}
    uses: 1
    do: {energy: 25%, give: swollen, say: "Enough. In one minute, there is no planet."}
  swollen: {name: Swollen, about: He is hard to miss., modify: {damage_dealt: 110, damage_taken: 130}}
  seared: {name: No Regrowth, about: It will take him a moment.}
  exposed-core:
    name: Exposed Core
    about: He explained where it is. He could not help himself.
    if: {every: 2}
    cue: He taps the side of his head.
    opening: {word: core, do: {to: foe, hp: -40, give: seared, turns: 2}}
  fishing-for-praise:
    name: Fishing for Praise
    about: He cannot aim and take a bow.
    if: {attack: ki, lacks: [super-perfect]}
    uses: 2
    cue: He pauses for applause.
    opening: {word: clap, do: [{energy: 150}, {to: foe, give: weak-arm, turns: 2}]}
  one-is-perfect:
    name: One Is Perfect
    about: He goes to pieces only at the very end.
    if: {hp_at_least: 501}
    forbids: [split]
  taking-notes:
    name: Taking Notes
    about: Your move, your shout, his diction.
    when: hurt
    if: {foe: {attack: ki}}
    do: {copy: last}
  from-one-cell:
    name: From One Cell
    about: He has Saiyan in him too, and it thrives on a beating.
    when: hurt
    if: {hp_at_most: 900}
    uses: 1
    do: {energy: 30%, form: super-perfect, say: "I was perfect before. Imagine my surprise."}
  better-diction:
    name: Better Diction
    about: He has been practising your lines.
    modify: {shout: 15, damage_dealt: 15}
  borrowed-trick:
    name: Borrowed Trick
    about: This one was Krillin's.
    uses: 2
    feint: homing
    cue: He copies your stance exactly.
  mirror-image:
    name: Mirror Image
    about: Your own combo, as you would see it in a mirror.
    feint: southpaw
    cue: His stance is yours, reversed.
  last-word:
    name: The Last Word
    about: Keep some energy for it.
    when: hurt
    if: {hp_at_most: 650}
    uses: 1
    do: {energy: 150, struggle: solar-kamehameha, say: "Enough for the whole solar system. Do push back."}

forms:
  rattled-raditz:
    name: Rattled Raditz
    multiplier: 1.35
    sprite: raditz-unmasked
    aura: "#ff8ad8"
    abilities: [no-way-back, all-that-hair, pulled-something]
    favourites: [finger-blast]
    about: Raditz, once he has stopped reading the scouter.
  shirtless-nappa:
    name: Shirtless Nappa
    multiplier: 1.2
    sprite: nappa-shirtless
    aura: "#ffd9a0"
    abilities: [no-way-back, best-technique, top-heavy]
    favourites: [bomber-dx]
    about: Nappa without the armour, or the patience.
  furious-prince:
    name: Furious Prince
    multiplier: 1.1
    aura: "#c678ff"
    favourites: [big-bang-attack]
    about: Vegeta with his pride hurt.
  blue-hurricane:
    name: Blue Hurricane
    multiplier: 1.15
    speed_percent: 150
    aura: "#6fb8ff"
    abilities: [no-way-back, lapping-you]
    favourites: [masenko]
    about: Burter at full speed.
  first-form:
    name: First Form
    multiplier: 0.6
    sprite: freeza-first
    abilities: [hover-chair]
    favourites: [death-saucer]
    about: Freeza, sitting down.
  second-form:
    name: Second Form
    multiplier: 0.8
    sprite: freeza-second
    abilities: [no-more-games, other-fingers, long-horns]
    favourites: [death-beam]
    about: Freeza, too tall for his own ship.
  feeding-frenzy:
    name: Feeding Frenzy
    multiplier: 1.1
    sprite: android-19-dented
    aura: "#ff5a4a"
    abilities: [no-way-back, helps-himself, second-helpings, no-hat, eye-beams]
    favourites: [death-beam]
    about: Android 19, with his hat off and his manners gone.
  twin-engines:
    name: Twin Engines
    multiplier: 1.05
    aura: "#7fe8d0"
    abilities: [no-way-back, her-turn, closing-time, not-even-looking, ambidextrous]
    favourites: [death-beam]
    about: Android 17, with his sister's full attention.
  super-perfect:
    name: Super Perfect
    multiplier: 1.15
    aura: "#fff04d"
    abilities: [no-way-back, better-diction, borrowed-trick, mirror-image]
    favourites: [solar-kamehameha]
    about: Cell, grown back better.
