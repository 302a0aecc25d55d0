# yaml-language-server: $schema=schema.json
# What a breakthrough offers. Each talent changes what is worth typing, and is of use by itself.
# What they do is in abilities/talents.yaml. `about` is only colour.
talent_styles:
  wall: {name: Wall, about: "Stand there, block, and make them regret it.", colour: "#d9a441", pose: block}
  cannon: {name: Cannon, about: Shout longer than is wise., colour: "#4fb4f0", pose: fire}
  ghost: {name: Ghost, about: Be somewhere else., colour: "#5fd6b0", pose: run}
  brawler: {name: Brawler, about: "Fists are free, and they lead to things.", colour: "#f0803c", pose: fists}
  trickster: {name: Trickster, about: "Openings, feints and bad faith.", colour: "#c08af0", pose: trick}
  underdog: {name: Underdog, about: You are never better than when losing., colour: "#f0607a", pose: power-up}

talents:
  stored-force:
    name: Stored Force
    about: You keep every punch that you are given, and return it with interest.
    style: wall
    discipline: body
    abilities: [talent-stored-force]
  iron-skin:
    name: Iron Skin
    about: Dodging is for people who bruise.
    style: wall
    discipline: body
    abilities: [talent-iron-skin]
  hard-head:
    name: Hard Head
    about: Everyone said so.
    style: wall
    discipline: body
    abilities: [talent-hard-head]
  sunbather:
    name: Sunbather
    about: It is only energy. Some of it soaks in.
    style: wall
    discipline: ki
    abilities: [talent-sunbather]
  was-that-it:
    name: Was That It
    about: Nothing upsets a villain like smoke clearing.
    style: wall
    discipline: mind
    abilities: [talent-was-that-it]
  return-to-sender:
    name: Return to Sender
    about: Not known at this address.
    style: wall
    discipline: ki
    abilities: [talent-return-to-sender]
  landslide:
    name: Landslide
    about: First you are the mountain. Then you fall on them.
    style: wall
    discipline: body
    abilities: [talent-landslide]

  turtle-drill:
    name: Turtle Drill
    about: The same old wave, with a point on it.
    style: cannon
    discipline: ki
    abilities: [talent-turtle-drill]
    moves: [kamehameha]
  big-lungs:
    name: Big Lungs
    about: You have been asked to leave a football match.
    style: cannon
    discipline: ki
    abilities: [talent-big-lungs]
  deafening:
    name: Deafening
    about: WHAT?
    style: cannon
    discipline: ki
    abilities: [talent-deafening]
  circular-breathing:
    name: Circular Breathing
    about: In through the nose, out through the mountain.
    style: cannon
    discipline: ki
    abilities: [talent-circular-breathing]
  tug-of-war:
    name: Tug of War
    about: You have never let go of anything, including grudges.
    style: cannon
    discipline: ki
    abilities: [talent-tug-of-war, talent-tug-of-war-too]
  full-tank:
    name: Full Tank
    about: It has to go somewhere.
    style: cannon
    discipline: ki
    abilities: [talent-full-tank]
  worth-the-wait:
    name: Worth the Wait
    about: Five minutes, if everyone would just stand still.
    style: cannon
    discipline: mind
    abilities: [talent-worth-the-wait]
    moves: [special-beam-cannon]

  third-step:
    name: Third Step
    about: It is a waltz, really.
    style: ghost
    discipline: speed
    abilities: [talent-third-step]
  afterimage:
    name: Afterimage
    about: They hit you squarely, where you were.
    style: ghost
    discipline: speed
    abilities: [talent-afterimage]
  behind-you:
    name: Behind You
    about: It never gets old. They do.
    style: ghost
    discipline: speed
    abilities: [talent-behind-you]
  high-ground:
    name: High Ground
    about: The highest ground is no ground at all.
    style: ghost
    discipline: ki
    abilities: [talent-high-ground]
    moves: [bukujutsu]
  featherweight:
    name: Featherweight
    about: Hard to hit, and just as well.
    style: ghost
    discipline: speed
    abilities: [talent-featherweight]
  hopscotch:
    name: Hopscotch
    about: For the end of a count, when there is no room for a dodge.
    style: ghost
    discipline: speed
    abilities: [talent-hopscotch]
  not-a-scratch:
    name: Not a Scratch
    about: You check your nails. It is devastating.
    style: ghost
    discipline: mind
    abilities: [talent-not-a-scratch]

  feel-for-gaps:
    name: Feel for Gaps
    about: Six knocks, and you know where the wall is hollow.
    style: brawler
    discipline: mind
    abilities: [talent-feel-for-gaps]
  blurred-fists:
    name: Blurred Fists
    about: Even you are not sure what that was.
    style: brawler
    discipline: speed
    abilities: [talent-blurred-fists, talent-blurred-fists-too]
  pickpocket:
    name: Pickpocket
    about: While you are in there anyway.
    style: brawler
    discipline: speed
    abilities: [talent-pickpocket]
  point-blank:
    name: Point Blank
    about: Now that you have their attention.
    style: brawler
    discipline: body
    abilities: [talent-point-blank]
  out-of-the-smoke:
    name: Out of the Smoke
    about: The blast was only to say that you were coming.
    style: brawler
    discipline: speed
    abilities: [talent-out-of-the-smoke]
  haymaker:
    name: Haymaker
    about: A farming technique.
    style: brawler
    discipline: body
    abilities: [talent-haymaker]
  tit-for-tat:
    name: Tit for Tat
    about: You know this one. You join in.
    style: brawler
    discipline: speed
    abilities: [talent-tit-for-tat]

  keen-eye:
    name: Keen Eye
    about: Everyone drops an elbow. You have started a list.
    style: trickster
    discipline: mind
    abilities: [talent-keen-eye]
  opportunist:
    name: Opportunist
    about: If they leave it open, it is not stealing.
    style: trickster
    discipline: mind
    abilities: [talent-opportunist]
  poker-face:
    name: Poker Face
    about: It looked like such a narrow blast.
    style: trickster
    discipline: mind
    abilities: [talent-poker-face]
  after-you:
    name: After You
    about: Manners, and then the other thing.
    style: trickster
    discipline: mind
    abilities: [talent-after-you]
  strong-silent-type:
    name: Strong Silent Type
    about: All that time that other people spend on vowels.
    style: trickster
    discipline: mind
    abilities: [talent-strong-silent-type]
  fool-me-once:
    name: Fool Me Once
    about: You take notes, mostly with your face.
    style: trickster
    discipline: mind
    abilities: [talent-fool-me-once]
  pressure-point:
    name: Pressure Point
    about: It is just behind the ear. On Namekians, the other ear.
    style: trickster
    discipline: ki
    abilities: [talent-pressure-point]

  zenkai:
    name: Zenkai
    about: What nearly kills a Saiyan has made a serious mistake.
    style: underdog
    discipline: body
    abilities: [talent-zenkai]
  cornered:
    name: Cornered
    about: You do your best work at the deadline.
    style: underdog
    discipline: body
    abilities: [talent-cornered]
  gritted-teeth:
    name: Gritted Teeth
    about: Your dentist has given up.
    style: underdog
    discipline: body
    abilities: [talent-gritted-teeth]
  both-ends:
    name: Both Ends
    about: That is where you burn the candle.
    style: underdog
    discipline: ki
    abilities: [talent-both-ends]
  short-fuse:
    name: Short Fuse
    about: Go on. Let one through.
    style: underdog
    discipline: body
    abilities: [talent-short-fuse]
  running-on-fumes:
    name: Running on Fumes
    about: The needle has been on empty since Tuesday.
    style: underdog
    discipline: ki
    abilities: [talent-running-on-fumes]
  adrenaline:
    name: Adrenaline
    about: Your life flashes before your eyes. It is mostly meals.
    style: underdog
    discipline: speed
    abilities: [talent-adrenaline]
