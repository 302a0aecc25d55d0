# yaml-language-server: $schema=../schema.json
# The campaign's ordinary foes: one idea each, and a word that answers it.
# Only those who come after Zarbon feint.
abilities:
  only-works-once:
    name: Only Works Once
    about: Nobody looks over there twice.
    if: {round_at_least: 2}
    forbids: [saurken]

  # Pilaf Machine
  optional-extras:
    name: Optional Extras
    about: The missiles came with the lease.
    if: {attack: ki}
    modify: {damage_dealt: 60}
  wrong-lever:
    name: Wrong Lever
    about: None of them is labelled.
    if: {has: [optional-extras]}
    uses: 2
    cue: Three voices argue inside it.
    opening: {word: lever, do: [{energy: -100}, {to: foe, remove: optional-extras}]}

  # Captain Ginyu
  body-change:
    name: Body Change
    about: He only wants the parts that still work.
    when: turn
    if: {hp_at_most: 70%}
    uses: 1
    do: [{hp: 130}, {to: foe, hp: -130}, {remove: body-change, say: "CHANGE NOW!"}]
  passing-frog:
    name: Passing Frog
    about: Throw it in the way, and he will have to think again.
    if: {has: [body-change]}
    uses: 2
    cue: He spreads his arms. Something croaks.
    opening: {word: frog, do: [{energy: -200}, {to: foe, remove: body-change}]}

  # Bear Thief
  toll:
    name: Toll
    about: He charges by the hit.
    when: hits
    do: [{to: foe, hp: -60, energy: -120}, {energy: 120}]
  loose-purse:
    name: Loose Purse
    about: Nobody has ever robbed him back.
    if: {every: 2}
    cue: His belt jingles.
    opening: {word: purse, do: {energy: 240}}

  # Dinosaur
  big-bite:
    name: Big Bite
    about: The arms are for show.
    if: {attack: combo}
    modify: {damage_dealt: 130}
  bad-tooth:
    name: Bad Tooth
    about: Second from the back.
    if: {every: 2}
    cue: It opens very wide.
    opening: {word: tooth, do: {to: foe, hp: -60}}

  # Pirate Robot
  broadside:
    name: Broadside
    about: It takes a round to reload.
    if: {round_at_least: 2, every: 2}
    modify: {damage_dealt: 160}
  fair-warning:
    name: Fair Warning
    about: It still follows the pirate code.
    if: {every: 2}
    cue: A hatch opens, and a cannon rolls out.
    opening: {word: brace, do: {give: braced, turns: 1}}

  # Major Metallitron
  full-battery:
    name: Full Battery
    about: Terrifying, until it needs changing.
    if: {energy_at_least: 25%}
    modify: {damage_dealt: 150}
  battery-hatch:
    name: Battery Hatch
    about: Two AAs.
    uses: 2
    cue: A flap swings loose on his back.
    opening: {word: flap, do: {to: foe, energy: -150}}

  # Tambourine
  on-the-list:
    name: On the List
    about: He likes to get a name crossed off.
    if: {foe: {hp_at_most: 90%}}
    modify: {damage_dealt: 110}
  paper-wings:
    name: Paper Wings
    about: He needs both hands for the list.
    uses: 2
    cue: He swoops low, reading.
    opening: {word: wing, do: {to: foe, give: no-guard, turns: 0}}

  # Yajirobe
  second-lunch:
    name: Second Lunch
    about: He eats the beans like peanuts.
    when: turn
    if: {round_at_least: 2}
    do: {hp: 45}
  unguarded-snack:
    name: Unguarded Snack
    about: He cannot hold the sword and the bag.
    if: {has: [second-lunch]}
    cue: He puts down his lunch to swing.
    opening: {word: snack, do: [{to: foe, remove: second-lunch}, {give: second-lunch, turns: 1}]}

  # General Blue
  hard-stare:
    name: Hard Stare
    about: Your legs stop taking calls.
    when: hits
    do: {to: foe, give: stiff-legs, turns: 1}
  stiff-legs: {name: Stiff Legs, about: Block instead., modify: {dodge: -25}}
  afraid-of-mice:
    name: Afraid of Mice
    about: They are so unhygienic.
    if: {round_at_least: 2}
    cue: Something squeaks by his boot.
    opening: {word: mouse, do: {remove: stiff-legs}}

  # Murasaki
  not-my-brother:
    name: Not My Brother
    about: It is an illusion, and it has its own lunchbox.
    when: hits
    if: {round_at_least: 2, every: 2}
    do: {assist: {by: His brother, move: finger-blast, damage: 220}}
  hiding-badly:
    name: Hiding Badly
    about: He is holding the sheet the wrong way round.
    if: {every: 2}
    cue: A shrub tiptoes closer.
    opening: {word: boo, do: {give: big-voice, turns: 2}}

  # Giran
  gum:
    name: Gum
    about: He has been chewing it since the last tournament.
    when: hits
    uses: 2
    do: {to: foe, give: gummed, turns: 1}
  gummed: {name: Gummed, about: Block or deflect., forbids: [dodge]}
  ticklish:
    name: Ticklish
    about: Just under the wing.
    uses: 2
    cue: He lifts both arms to roar.
    opening: {word: tickle, do: {give: better-blocks, turns: 2}}

  # Nam
  cross-arm-dive:
    name: Cross-Arm Dive
    about: He hopes that it will not come to this.
    if: {round_at_least: 2}
    modify: {damage_dealt: 130}
  thirsty:
    name: Thirsty
    about: He will insist on sharing.
    uses: 2
    cue: He licks his dry lips.
    opening: {word: water, do: [{hp: 120}, {to: foe, hp: 60}]}

  # Mr. Satan
  all-mirrors:
    name: All Mirrors
    about: He does not believe in blasts, and it seems to help.
    if: {foe: {attack: ki}}
    modify: {damage_taken: -60}
  camera-ready:
    name: Camera Ready
    about: The crowd will cheer for anybody.
    uses: 2
    cue: He looks round for the cameras.
    opening: {word: smile, do: {give: big-voice, turns: 2}}

  # Videl
  quick-study:
    name: Quick Study
    about: Nothing works on her twice running.
    when: hurt
    if: {foe: {attack: ki}}
    do: {give: better-dodges, turns: 1}
  how-was-that-done:
    name: How Was That Done
    about: She will stop a fight for a lesson.
    if: {every: 2}
    cue: She is watching your hands, not you.
    opening: {word: show, do: [{give: longer-count, turns: 1}, {energy: 100}]}

  # Spopovich
  feels-nothing:
    name: Feels Nothing
    about: Being hit only reminds him what he came for.
    when: hurt
    do: {give: harder-hit, turns: 1}
  loose-neck:
    name: Loose Neck
    about: He can put it back, but it takes both hands.
    uses: 2
    cue: His head is on slightly wrong.
    opening: {word: neck, do: {to: foe, give: weak-arm, turns: 2}}

  # Mercenary Tao
  one-finger:
    name: One Finger
    about: He bills for the other nine.
    if: {attack: piercing}
    modify: {damage_dealt: 100, cost: 50}
  open-to-offers:
    name: Open to Offers
    about: It is nothing personal.
    if: {every: 2}
    cue: He rubs a finger and thumb together.
    opening: {word: bribe, do: [{energy: -140}, {to: foe, stagger: true}]}

  # Appule
  healing-tank:
    name: Healing Tank
    about: He has the only key.
    when: hurt
    if: {hp_at_most: 65%}
    uses: 1
    do: {hp: 180, remove: healing-tank, say: "Physician, heal thyself."}
  bedside-manner:
    name: Bedside Manner
    about: He cannot ignore a patient.
    if: {every: 2}
    cue: He frowns at your bruises.
    opening: {word: ouch, do: [{hp: 110}, {energy: -80}]}

  # Cui
  cheap-shot:
    name: Cheap Shot
    about: He is at his best before you are ready.
    if: {foe: {hp_at_least: 70%}}
    modify: {damage_dealt: 130}
  falls-for-it-too:
    name: Falls for It Too
    about: One day Freeza really will be behind him.
    uses: 2
    cue: He glances over his own shoulder.
    opening: {word: look, do: {to: foe, give: short-count, turns: 0}}

  # Dodoria
  spikes:
    name: Spikes
    about: There is nowhere good to punch him.
    when: hurt
    if: {foe: {attack: combo}}
    do: {to: foe, hp: -140}
  big-breath:
    name: Big Breath
    about: He fires it from the mouth, so it all starts lower down.
    uses: 2
    cue: His belly swells.
    opening: {word: gut, do: {to: foe, energy: -260}}

  # Guldo
  time-stop:
    name: Time Stop
    about: The referee misses a number, and cannot say why.
    when: hits
    do: {to: foe, give: short-count, turns: 1}
  out-of-breath:
    name: Out of Breath
    about: It only lasts while he holds it.
    if: {every: 2}
    cue: His cheeks bulge.
    opening: {word: puff, do: {remove: short-count}}

  # Recoome
  says-his-name:
    name: Says His Name
    about: Every move begins with Recoome.
    modify: {shout: 35, damage_dealt: 40}
  mouth-wide-open:
    name: Mouth Wide Open
    about: Shut it for him.
    uses: 2
    cue: He strikes a pose, and inhales.
    opening: {word: jaw, do: {to: foe, give: hoarse, turns: 1}}

  # Jeice
  big-serve:
    name: Big Serve
    about: He played for his planet.
    if: {attack: wide}
    modify: {damage_dealt: 120}
  the-hair:
    name: The Hair
    about: He did ask you to mind it.
    if: {every: 2}
    cue: He tosses his mane.
    opening: {word: hair, do: {to: foe, give: reckless, turns: 1}}

  # Turles
  fruit-of-might:
    name: Fruit of Might
    about: One of his five a day.
    when: turn
    modify: {damage_dealt: 50}
    do: {pl: 10%}
  windfall:
    name: Windfall
    about: It was your fruit in the first place.
    uses: 2
    cue: Something rolls out of his pocket.
    opening: {word: fruit, do: {pl: 20%}}

  # Cooler
  one-more-form:
    name: One More Form
    about: He has one more than his brother, and brings it up.
    when: hurt
    if: {hp_at_most: 80%}
    uses: 1
    do: {pl: 15%, give: harder-hit, say: "Freeza stopped at four. He never applied himself."}
  no-gloating:
    name: No Gloating
    about: He checks that you are dead. It runs in nobody else's family.
    uses: 2
    feint: wide
    cue: His mask snaps shut.

  # Android 18
  arm-breaker:
    name: Arm Breaker
    about: Ask Vegeta.
    when: hits
    if: {attack: combo}
    do: {to: foe, give: weak-arm, turns: 2}
  bored-already:
    name: Bored Already
    about: The shops shut at five.
    if: {round_at_least: 2, every: 2}
    feint: wide
    cue: She tucks her hair behind one ear.
  new-jacket:
    name: New Jacket
    about: She did tell you.
    if: {every: 4}
    cue: She brushes dust from her sleeve.
    opening: {word: rip, do: {to: foe, give: reckless, turns: 2}}

  # Android 16
  slow-to-anger:
    name: Slow to Anger
    about: You have frightened the birds.
    if: {hp_at_most: 75%}
    modify: {damage_dealt: 150}
  birdwatcher:
    name: Birdwatcher
    about: He will stop for anything with feathers, and feel better for it.
    uses: 2
    cue: A sparrow lands on his shoulder.
    opening: {word: bird, do: {to: foe, hp: 150, stun: 1}}

  # Dr. Gero
  years-of-data:
    name: Years of Data
    about: It stops just before Namek.
    if: {foe: {lacks: [super-saiyan]}}
    modify: {damage_taken: -60, damage_dealt: 160}
  hidden-upgrade:
    name: Hidden Upgrade
    about: He kept the best parts for himself.
    uses: 3
    feint: wide
    cue: Something whirrs under his hat.

  # Cell Junior
  teething:
    name: Teething
    about: One hit, and it is overexcited.
    when: hits
    do: {give: harder-hit, turns: 1}
  copycat:
    name: Copycat
    about: It saw Yamcha do this once.
    if: {round_at_least: 2, every: 2}
    feint: homing
    cue: It giggles, and crooks a finger.
  past-bedtime:
    name: Past Bedtime
    about: It is four hours old.
    if: {every: 4}
    cue: It rubs its eyes.
    opening: {word: nap, do: {to: foe, give: weak-arm, turns: 2}}
