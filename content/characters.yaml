# yaml-language-server: $schema=schema.json
# The quick-duel roster, from weakest to strongest.
characters:
  saibaman:
    name: Saibaman
    about: Grabs hold and explodes. Match every strike.
    pl: 3000
    hp: 900
    energy: 400
    moves: [finger-blast, self-destruct]
    abilities: [acid-spit, big-hug]
    look: {sprite: imp}
    personality:
      aggression: 100
      when_hurt: [self-destruct]
      taunts: {opening: ["Gigigigi!"], ahead: ["Kekeke!"], hurt: ["Gi…?"]}
  yamcha:
    name: Yamcha
    about: Homing shots, fast hands and the oldest trick in the book.
    pl: 4000
    energy: 800
    speed: 90
    moves: [spirit-ball, finger-blast, saurken]
    abilities: [wolf-fang-fist, up-from-below]
    look: {sprite: ponytail, clothes: "#3f9b4f", trim: "#e8792b"}
    personality:
      aggression: 70
      favourites: [spirit-ball, saurken]
      taunts:
        opening: ["Today is different. I can feel it."]
        ahead: ["Is anyone filming this?"]
        hurt: ["Not the crater again."]
  goten:
    name: Goten
    about: A bit of everything, and two beans in his pocket. A good first pick.
    race: saiyan
    pl: 5000
    speed: 50
    energy: 300
    moves: [kamehameha, destructo-disc, finger-blast, bukujutsu, solar-flare]
    items: {senzu: 2}
    abilities: [kamekameha, beetle-spotter]
    look: {sprite: kid, clothes: "#f08a24", trim: "#2f55b8"}
    personality:
      aggression: 65
      thrift: 25
      favourites: [kamehameha]
      taunts:
        opening: ["Loser does my homework!"]
        ahead: ["That was only my medium one."]
        hurt: ["I'm telling Mum."]
  gohan:
    name: Gohan
    about: Slower, with deeper reserves and no need of his eyes.
    race: saiyan
    pl: 5000
    speed: 30
    energy: 500
    moves: [masenko, kamehameha, finger-blast, bukujutsu, energy-sense, ki-barrier]
    abilities: [hidden-power, top-of-the-class]
    look: {sprite: spiky, clothes: "#7b4bb8", trim: "#d8443c"}
    personality:
      aggression: 20
      thrift: 30
      favourites: [masenko, ki-barrier]
      taunts:
        opening: ["Can we be quick? I have a reading list."]
        ahead: ["Sorry! Was that too hard?"]
        hurt: ["I really should have kept training."]
  oob:
    name: Oob
    about: The referee. Knows every rule, above all the one about Shock Waves.
    pl: 5500
    hp: 1250
    energy: 600
    int: 60
    moves: [finger-blast, dodon-ray, shock-wave]
    abilities: [home-referee, strictly-fair, past-life]
    look: {sprite: mohawk, skin: "#9a6238", clothes: "#d9c25a", trim: "#f2ead8"}
    personality:
      favourites: [shock-wave]
      taunts:
        opening: ["I'll count for both of us. Fairly, I promise."]
        ahead: ["That one was in."]
        hurt: ["Is it wrong to count slower for myself?"]
  krillin:
    name: Krillin
    about: Blinds you, then goes for the tail.
    pl: 5500
    hp: 900
    energy: 700
    moves: [destructo-disc, kamehameha, solar-flare, bukujutsu]
    items: {senzu: 1}
    abilities: [been-dead-before, scatter-shot, no-nose]
    look: {sprite: bald}
    personality:
      aggression: 35
      favourites: [solar-flare, destructo-disc]
      taunts:
        opening: ["I have died before and I did not care for it."]
        ahead: ["Wait, it worked?"]
        hurt: ["Somebody start looking for the dragon balls."]
  roshi:
    name: Master Roshi
    aliases: [roshi]
    about: Is never quite where you aimed.
    pl: 4500
    hp: 1100
    energy: 900
    int: 150
    moves: [kamehameha, zanzoken, saurken, energy-sense]
    abilities: [he-invented-it, drunken-style, light-reading, stagger-step]
    look: {sprite: elder}
    personality:
      aggression: 30
      thrift: 70
      favourites: [zanzoken]
      taunts:
        opening: ["Three hundred years, and they still send me children."]
        ahead: ["Lesson one."]
        hurt: ["My back! That one doesn't count."]
  raditz:
    name: Raditz
    about: Stays in the air, and drops those who cannot follow.
    race: saiyan
    pl: 6500
    hp: 1350
    energy: 600
    regen: 120
    moves: [double-sunday, finger-blast, bukujutsu]
    items: {scouter: 1}
    abilities: [low-dive, toying-with-you, scouter-off]
    look: {sprite: raditz}
    personality:
      aggression: 65
      favourites: [double-sunday]
      tricks: [fly, drop]
      taunts:
        opening: ["The scouter says you are a rounding error."]
        ahead: ["How is the view from down there?"]
        hurt: ["This thing must be broken."]
  tien:
    name: Tien
    about: Four bodies, twelve eyes, one very heavy beam.
    pl: 7000
    energy: 1000
    moves: [tri-beam, dodon-ray, split-form, solar-flare, bukujutsu]
    abilities: [life-on-the-line, square-hole, third-eye, four-arms]
    look: {sprite: bald, clothes: "#2f8f4e", trim: "#c8372d"}
    personality:
      favourites: [tri-beam]
      tricks: [split]
      taunts:
        opening: ["I brought friends. They are all me."]
        ahead: ["Discipline."]
        hurt: ["I did not see that coming, and I have three eyes."]
  trunks:
    name: Trunks
    about: Fuses with Goten, then turns gold to show off.
    race: saiyan
    tail: false
    pl: 7000
    energy: 900
    speed: 70
    moves: [crusher-ball, tail-reaper, fusion, bukujutsu]
    forms: [super-saiyan]
    partner: goten
    abilities: [new-rule, other-arm, double-dare]
    look: {sprite: bob, hair: "#b9a0e8", clothes: "#1f6f63", trim: "#f0a030"}
    personality:
      aggression: 70
      thrift: 20
      tricks: [fuse, super saiyan]
      taunts:
        opening: ["My dad says I'm not allowed to lose."]
        ahead: ["I'm using one arm, by the way."]
        hurt: ["New rule: that didn't happen."]
  nappa:
    name: Nappa
    about: Wide blasts and long wind-ups. Learn to block.
    race: saiyan
    pl: 8000
    hp: 1500
    energy: 800
    speed: 20
    int: 5
    moves: [bomber-dx, double-sunday, finger-blast]
    abilities: [good-armour, only-playing, showing-off, armour-off, fires-blind]
    look: {sprite: nappa}
    personality:
      aggression: 85
      thrift: 15
      favourites: [bomber-dx, double-sunday]
      signatures: [bomber dx]
      taunts:
        opening: ["Nice planet. Was."]
        ahead: ["I wasn't even aiming at you!"]
        hurt: ["Hey! That's my good armour."]
  piccolo:
    name: Piccolo
    about: Patient and piercing, behind a barrier.
    race: namekian
    pl: 9000
    hp: 1150
    energy: 900
    int: 120
    moves: [special-beam-cannon, hellzone-grenade, masenko, ki-barrier, energy-sense, bukujutsu]
    abilities: [weighted-cape, missed-on-purpose, namekian-ears, fires-blind]
    look: {sprite: caped}
    personality:
      aggression: 40
      thrift: 70
      favourites: [special-beam-cannon]
      taunts:
        opening: ["You know the word. Type it."]
        ahead: ["Too slow."]
        hurt: ["It will grow back."]
  vegeta:
    name: Vegeta
    about: Brings his own moon. Cut the tail, or howl along.
    race: saiyan
    pl: 10000
    hp: 1500
    energy: 1000
    speed: 70
    moves: [galick-gun, big-bang-attack, renzoku, fake-moon]
    items: {scouter: 1}
    abilities:
      [royal-temper, galick-challenge, too-proud, wounded-pride, large-target, no-way-back]
    look: {sprite: vegeta}
    personality:
      aggression: 75
      thrift: 30
      favourites: [galick-gun]
      tricks: [fake moon]
      taunts:
        opening: ["Kneel now and save us both the count."]
        ahead: ["That is what a prince feels like."]
        hurt: ["My blood? On MY gloves?"]
  zarbon:
    name: Zarbon
    about: Hides behind barriers, and turns ugly when hurt.
    pl: 11000
    hp: 1200
    energy: 1000
    moves: [eraser-cannon, chasing-bullet, masenko, ki-barrier, bukujutsu]
    forms: [monster]
    abilities:
      [blown-kiss, flick-of-the-braid, deep-bow, vanity, effortless, emergency-face, cannot-look,
       no-way-back]
    look: {sprite: zarbon}
    personality:
      aggression: 35
      favourites: [masenko, ki-barrier]
      when_hurt: [monster form]
      taunts:
        opening: ["Anywhere but the face."]
        ahead: ["Beautifully done, if I say so myself."]
        hurt: ["You have chipped a tusk."]
  burter:
    name: Burter
    about: Short counts and afterimages. Bait the charges out.
    pl: 11000
    hp: 1450
    energy: 900
    speed: 450
    moves: [crusher-ball, masenko, zanzoken, bukujutsu]
    abilities: [blur, no-brakes, top-gear]
    look: {sprite: burter}
    personality:
      aggression: 70
      thrift: 20
      favourites: [zanzoken]
      taunts:
        opening: ["I already won. You'll hear it in a second."]
        ahead: ["Blink and you miss it. Don't blink, same thing."]
        hurt: ["Nobody is faster! I have a certificate!"]
  goku:
    name: Goku
    about: Kaio-ken, teleports, and a very large ball.
    race: saiyan
    tail: false
    pl: 14000
    energy: 1200
    speed: 90
    moves: [kamehameha, spirit-bomb, instant-transmission, solar-flare, bukujutsu]
    forms: [kaioken, super-saiyan]
    abilities: [bending-beam, empty-stomach, times-three]
    look: {sprite: spiky, clothes: "#f07d1a", trim: "#2447a8"}
    personality:
      aggression: 60
      thrift: 30
      favourites: [kamehameha, instant-transmission]
      signatures: [kaio-ken]
      taunts:
        opening: ["You look strong! Is there lunch after?"]
        ahead: ["Oops."]
        hurt: ["Now I'm having fun."]
  bardock:
    name: Bardock
    about: A moon, a tail and the legend, all at once.
    race: saiyan
    pl: 12000
    hp: 1200
    energy: 1200
    moves: [photon-flash, scatter-blades, finger-blast, fake-moon]
    forms: [super-saiyan]
    abilities: [foresight, bad-vision, changing-fate]
    look: {sprite: spiky, clothes: "#27313f", trim: "#4f9a55"}
    personality:
      aggression: 80
      tricks: [fake moon, super saiyan]
      taunts:
        opening: ["I have seen how this ends. I came anyway."]
        ahead: ["Right on schedule."]
        hurt: ["The vision left this part out."]
  android-19:
    name: Android 19
    about: Drinks your blasts. Use your fists, or a Shock Wave.
    race: android
    pl: 15000
    hp: 1400
    energy: 900
    speed: 30
    moves: [death-beam, tri-beam, energy-absorption, bukujutsu]
    abilities: [open-palms, has-not-eaten, overfed, one-more-bite, warranty-void]
    look: {sprite: android-19}
    personality:
      aggression: 45
      tricks: [absorb]
      taunts:
        opening: ["Please fire at the palms."]
        ahead: ["Thank you for your donation."]
        hurt: ["Fists were not in the data."]
  android-17:
    name: Android 17
    about: Never runs dry, so the barrage never lets up.
    race: android
    pl: 17000
    hp: 1500
    energy: 700
    regen: 250
    moves: [photon-flash, death-beam, renzoku, multi-attack, bukujutsu]
    abilities: [big-sister, power-to-spare, family-outing]
    look: {sprite: android-17}
    personality:
      aggression: 70
      thrift: 0
      favourites: [multi-attack]
      signatures: [renzoku, multi]
      taunts:
        opening: ["I can do this all day. That is a specification."]
        ahead: ["Tired yet? What's that like?"]
        hurt: ["You tore the scarf."]
  freeza:
    name: Freeza
    aliases: [frieza]
    about: Homing discs, and a last form that eats him alive.
    tail: true
    pl: 20000
    hp: 1200
    energy: 1500
    speed: 90
    moves: [death-saucer, death-beam, death-ball, bukujutsu]
    forms: [full-power]
    abilities:
      [holding-back, last-form, growth-spurt, parting-shot, out-of-practice, last-straw,
       old-nightmare, saving-the-best, fires-blind, no-way-back]
    look: {sprite: freeza}
    personality:
      aggression: 70
      favourites: [death-saucer]
      signatures: [death saucer]
      when_hurt: [full power]
      taunts:
        opening: ["I shall give you to the count of five. It amuses me."]
        ahead: ["Oh, do get up. I have other fingers."]
        hurt: ["That hurt. Nobody has ever been so rude."]
  cell:
    name: Cell
    about: Splits, flares, and fights you with your own moves.
    race: android
    pl: 24000
    hp: 1100
    energy: 2400
    speed: 110
    int: 120
    copies: 2
    moves: [solar-kamehameha, final-flash, split-form, solar-flare, zanzoken, bukujutsu]
    abilities:
      [piccolos-cells, exposed-core, fishing-for-praise, one-is-perfect, taking-notes,
       from-one-cell, last-word, going-critical, fires-blind]
    look: {sprite: cell}
    personality:
      aggression: 55
      signatures: [split, solar flare]
      tricks: [split]
      saves_counter: true
      taunts:
        opening: ["I know all your moves. I do them better."]
        ahead: ["Perfect. But then, I would say that."]
        hurt: ["An imperfection. How novel."]
