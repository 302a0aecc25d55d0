# yaml-language-server: $schema=../schema.json
# The campaign's ordinary foes: one idea each, which wins them the fight if it goes unanswered.
# Those who never use a finisher have twice as much HP to take, so their ideas are larger.
# An opening's prize has a price or a moment, so that it is not always worth its keys.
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
    about: The missiles came with the lease, and take a round to warm up.
    if: {attack: ki, round_at_least: 2}
    modify: {damage_dealt: 280}
  wrong-lever:
    name: Wrong Lever
    about: None of them is labelled.
    if: {has: [optional-extras]}
    uses: 2
    cue: Three voices argue inside it.
    opening: {word: lever, do: [{energy: -30%}, {to: foe, remove: optional-extras}]}

  # Captain Ginyu
  body-change:
    name: Body Change
    about: He only wants the parts that still work.
    when: turn
    if: {hp_at_most: 70%}
    uses: 1
    do: [{hp: 220}, {to: foe, hp: -220}, {remove: body-change, say: "CHANGE NOW!"}]
  passing-frog:
    name: Passing Frog
    about: Throw it in the way, and he will have to think again.
    if: {has: [body-change]}
    uses: 2
    cue: He spreads his arms. Something croaks.
    opening: {word: frog, do: [{energy: -35%}, {to: foe, remove: body-change}]}

  # Bear Thief
  toll:
    name: Toll
    about: He charges by the turn, and there is no flying over it.
    when: turn
    do: {to: foe, energy: -15%}
  arrears:
    name: Arrears
    about: If you cannot pay, there is the sword.
    when: turn
    if: {round_at_least: 2, foe: {energy_at_most: 10%}}
    do: {to: foe, hp: -260}
  loose-purse:
    name: Loose Purse
    about: Nobody has ever robbed him back.
    cue: His belt jingles.
    opening: {word: purse, do: {energy: 50%}}

  # Dinosaur
  big-bite:
    name: Big Bite
    about: The arms are for show. Miss one strike, and the teeth arrive.
    if: {attack: combo}
    modify: {damage_dealt: 300}
  bad-tooth:
    name: Bad Tooth
    about: Second from the back.
    if: {attack: ki}
    cue: It opens very wide.
    opening: {word: tooth, do: {to: foe, hp: -45}}

  # Pirate Robot
  broadside:
    name: Broadside
    about: It takes a round to reload.
    if: {round_at_least: 2, every: 2}
    modify: {damage_dealt: 370}
    forbids: [combo]
  fair-warning:
    name: Fair Warning
    about: It still follows the pirate code.
    if: {every: 2}
    cue: A hatch opens, and a cannon rolls out.
    opening: {word: brace, do: [{energy: -20%}, {give: dug-in, turns: 1}]}

  # Major Metallitron
  full-battery:
    name: Full Battery
    about: Terrifying, until it needs changing.
    if: {energy_at_least: 25%}
    modify: {damage_dealt: 290}
  battery-hatch:
    name: Battery Hatch
    about: Two AAs.
    if: {energy_at_least: 25%}
    cue: A flap swings loose on his back.
    opening: {word: flap, do: {to: foe, energy: -30%}}

  # Tambourine
  on-the-list:
    name: On the List
    about: He likes to get a name crossed off.
    if: {foe: {hp_at_most: 90%}}
    modify: {damage_dealt: 190}
  paper-wings:
    name: Paper Wings
    about: He needs both hands for the list.
    uses: 2
    cue: He swoops low, reading.
    opening: {word: wing, do: {to: foe, hp: -45}}

  # Yajirobe
  second-lunch:
    name: Second Lunch
    about: He eats the beans like peanuts, and then he feels like using the sword.
    when: turn
    if: {round_at_least: 2}
    modify: {damage_dealt: 240}
    do: {hp: 45}
  unguarded-snack:
    name: Unguarded Snack
    about: He cannot hold the sword and the bag.
    if: {has: [second-lunch]}
    cue: He puts down his lunch to swing.
    opening: {word: snack, do: [{energy: -30%}, {to: foe, remove: second-lunch}]}

  # General Blue
  hard-stare:
    name: Hard Stare
    about: Your legs stop taking calls.
    when: hits
    do: {to: foe, give: stiff-legs, turns: 1}
  stiff-legs: {name: Stiff Legs, about: Block instead., modify: {dodge: -25, damage_taken: 110}}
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
    when: turn
    if: {round_at_least: 2, every: 2}
    do: {assist: {by: His brother, move: finger-blast, damage: 420}}
  hiding-badly:
    name: Hiding Badly
    about: He is holding the sheet the wrong way round.
    if: {every: 2, has: [not-my-brother]}
    cue: A shrub tiptoes closer.
    opening: {word: boo, do: [{energy: -35%}, {to: foe, remove: not-my-brother}]}

  # Giran
  gum:
    name: Gum
    about: He has been chewing it since the last tournament.
    when: hits
    do: {to: foe, give: gummed, turns: 2}
  gummed: {name: Gummed, about: Block or deflect., forbids: [dodge], modify: {damage_taken: 220}}
  ticklish:
    name: Ticklish
    about: Just under the wing, and he swallows it.
    cue: He lifts both arms to roar.
    opening: {word: tickle, do: {energy: -15%, remove: gummed}}

  # Nam
  cross-arm-dive:
    name: Cross-Arm Dive
    about: He hopes that it will not come to this.
    if: {round_at_least: 3}
    modify: {damage_dealt: 450}
  thirsty:
    name: Thirsty
    about: He could not do that to someone who has shared their water.
    if: {has: [cross-arm-dive]}
    uses: 2
    cue: He licks his dry lips.
    opening: {word: water, do: {to: foe, hp: 160, remove: cross-arm-dive}}

  # Mr. Satan
  all-mirrors:
    name: All Mirrors
    about: He does not believe in blasts, and it seems to help.
    if: {foe: {attack: ki}}
    modify: {damage_taken: -60}
  adoring-crowd:
    name: Adoring Crowd
    about: They have brought things to throw.
    when: turn
    if: {round_at_least: 3}
    do: {assist: {by: The crowd, move: double-sunday, damage: 480}}
  camera-ready:
    name: Camera Ready
    about: The crowd will cheer for anybody.
    if: {has: [adoring-crowd]}
    cue: He looks round for the cameras.
    opening: {word: smile, do: [{energy: -25%}, {to: foe, remove: adoring-crowd}]}

  # Videl
  quick-study:
    name: Quick Study
    about: Show her a blast, and she shows you a better one. Fists teach her nothing.
    when: hurt
    if: {foe: {attack: ki}}
    do: {give: got-the-idea, turns: 1}
  got-the-idea: {name: Got the Idea, about: It was not hard., modify: {damage_dealt: 140, dodge: 10}}
  how-was-that-done:
    name: How Was That Done
    about: She will stop a fight for a lesson.
    if: {every: 2}
    cue: She is watching your hands, not you.
    opening: {word: show, do: {energy: 25%, give: big-voice, turns: 1}}

  # Spopovich
  feels-nothing:
    name: Feels Nothing
    about: A hard hit only reminds him what he came for.
    when: hurt
    if: {damage_at_least: 150}
    do: {give: worked-up, turns: 2}
  worked-up: {name: Worked Up, about: The veins are a bad sign., modify: {damage_dealt: 220}}
  loose-neck:
    name: Loose Neck
    about: He can put it back, but he forgets what he was cross about.
    uses: 2
    cue: His head is on slightly wrong.
    opening: {word: neck, do: {to: foe, remove: worked-up, hp: -30}}

  # Mercenary Tao
  one-finger:
    name: One Finger
    about: He bills for the other nine.
    if: {attack: piercing}
    modify: {damage_dealt: 150, cost: 50}
  open-to-offers:
    name: Open to Offers
    about: It is nothing personal.
    if: {every: 2}
    cue: He rubs a finger and thumb together.
    opening: {word: bribe, do: [{energy: -140}, {to: foe, stagger: true}]}

  # Appule
  healing-tank:
    name: Healing Tank
    about: He has the only key, and comes out better than he went in.
    when: hurt
    if: {hp_at_most: 65%}
    uses: 1
    do: {hp: 180, remove: healing-tank, give: good-as-new, say: "Physician, heal thyself."}
  good-as-new: {name: Good as New, about: Rather better., modify: {damage_dealt: 260}}
  bedside-manner:
    name: Bedside Manner
    about: He cannot ignore a patient, even if it takes the whole tank.
    if: {has: [healing-tank]}
    cue: He frowns at your bruises.
    opening: {word: ouch, do: [{energy: -35%}, {to: foe, remove: healing-tank}]}

  # Cui
  cheap-shot:
    name: Cheap Shot
    about: He is at his best before you are ready.
    if: {foe: {hp_at_least: 70%}}
    modify: {damage_dealt: 210}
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
    do: {to: foe, hp: -160}
  full-lungs:
    name: Full Lungs
    about: Weather it, or break it and mind the spikes.
    if: {attack: charged}
    modify: {damage_dealt: 130}
  big-breath:
    name: Big Breath
    about: He fires it from the mouth, so it all starts lower down.
    uses: 2
    cue: His belly swells.
    opening: {word: gut, do: {to: foe, energy: -35%}}

  # Guldo
  time-stop:
    name: Time Stop
    about: The referee misses a number, and cannot say why.
    when: hits
    do: {to: foe, give: frozen, turns: 1}
  frozen: {name: Frozen, about: He has had time to aim., modify: {beat: 70, damage_taken: 80}}
  out-of-breath:
    name: Out of Breath
    about: It only lasts while he holds it.
    if: {every: 2}
    cue: His cheeks bulge.
    opening: {word: puff, do: {remove: frozen}}

  # Recoome
  says-his-name:
    name: Says His Name
    about: Every move begins with Recoome.
    modify: {shout: 35, damage_dealt: 60}
  big-finish:
    name: Big Finish
    about: A performer saves the bomber for the end.
    if: {hp_at_least: 80%}
    forbids: [bomber dx]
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
    opening: {word: hair, do: {to: foe, give: reckless, turns: 2}}

  # Turles
  fruit-of-might:
    name: Fruit of Might
    about: One of his five a day.
    when: turn
    do: {pl: 10%}
  ripe:
    name: Ripe
    about: The tree has finished with the planet.
    if: {round_at_least: 3}
    modify: {damage_dealt: 300}
  windfall:
    name: Windfall
    about: It was your fruit in the first place. It is not ripe.
    uses: 2
    cue: Something rolls out of his pocket.
    opening: {word: fruit, do: {hp: -60, pl: 40%}}

  # Cooler
  one-more-form:
    name: One More Form
    about: He has one more than his brother, and brings it up.
    when: hurt
    if: {hp_at_most: 80%}
    uses: 1
    do: {give: fifth-form, say: "Freeza stopped at four. He never applied himself."}
  fifth-form: {name: Fifth Form, about: More of him to hit., modify: {damage_dealt: 170, damage_taken: 70}}
  family-resemblance:
    name: Family Resemblance
    about: Tell him that he looks just like his brother.
    if: {every: 2}
    cue: He turns his profile to the light.
    opening: {word: twin, do: {to: foe, give: reckless, turns: 1}}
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
    modify: {damage_dealt: 120}
    do: {to: foe, give: weak-arm, turns: 2}
  other-hand:
    name: Other Hand
    about: That one was holding the shopping.
    feint: southpaw
    cue: She moves her bag to the other arm.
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
    about: Shout, and you frighten the birds.
    when: hurt
    if: {shouted_at_least: 1}
    do: {give: hands-off, turns: 2}
  hands-off: {name: Hands Off, about: "They unscrew, and there are cannons.", modify: {damage_dealt: 330}}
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
    do: {give: overexcited, turns: 1}
  overexcited: {name: Overexcited, about: It will end in tears., modify: {damage_dealt: 170}}
  copycat:
    name: Copycat
    about: It saw Yamcha do this once.
    if: {round_at_least: 2, every: 2}
    feint: homing
    cue: It giggles, and crooks a finger.
  past-bedtime:
    name: Past Bedtime
    about: It is four hours old.
    if: {every: 2}
    cue: It rubs its eyes.
    opening: {word: nap, do: {to: foe, remove: overexcited}}
  either-hand:
    name: Either Hand
    about: It has not picked one yet.
    feint: southpaw
    cue: It looks at its hands, puzzled.
