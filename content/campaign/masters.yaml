# yaml-language-server: $schema=../schema.json
# Lessons take weekdays. Those that teach a technique end in a spar, one exercise at a time.
encounters:
  gohan-teaches:
    name: Gohan
    deck: masters
    who: gohan
    backdrop: mountains
    choices:
      flight:
        say: Flight, with Gohan
        about: A longer count while your energy lasts, safety from drops, and a faster search.
        limit: once
        pay: {days: 2}
        exercises:
          - {call: "Taking off is a dodge. Here comes one!", attack: [finger blast], answer: fly dodge}
          - {call: "Up there, the count starts at six. Use it.", attack: [finger blast], answer: dodge dodge dodge}
          - {call: "Staying up is tiring. Come down.", answer: land}
        gain: {moves: [bukujutsu], text: '"You missed the ground! That is really all there is to it."'}
  roshi-teaches:
    name: Master Roshi
    deck: masters
    who: roshi
    backdrop: island
    choices:
      milk:
        say: Roshi's milk round
        about: Forty miles, one shark.
        limit: once
        pay: {days: 3}
        drill: ["Number nine, up the cliff! = two pints", "Number ten, past the dinosaur! = one yoghurt"]
        gain: {hp: 50, text: You are much harder to kill. He keeps the wages.}
      zanzoken:
        say: Zanzoken, with Roshi
        about: Twice a match, evade a whole attack or make an extra one.
        limit: once
        needs: {pl: 7000}
        pay: {days: 3}
        exercises:
          - {call: "Here comes my stick. Be elsewhere.", attack: [combo], answer: zanzoken}
          - {call: "Or spend one on two more strikes.", answer: zanzoken combined}
          - {call: "Well? Hit me.", answer: combo}
        gain: {moves: [zanzoken], text: He congratulates your afterimage warmly.}
  krillin-teaches:
    name: Krillin
    deck: masters
    needs: {day: 4, until: 6, without: [krillin-dead]}
    who: krillin
    backdrop: island
    choices:
      flare:
        say: Solar Flare, with Krillin
        about: They lose a turn, and can only block your next attack.
        limit: once
        pay: {days: 2}
        exercises:
          - {call: "Hands by your face, and shout it.", answer: solar flare}
          - {call: "Ow! Now I can only block. Quick!", answer: combo}
          - {call: "My turn. What's all you can do?", attack: [solar flare, finger blast], answer: block block}
        gain: {moves: [solar-flare], text: '"It works without being bald. I was as surprised as you."'}
      disc:
        say: Destructo Disc, with Krillin
        about: Takes a tail off, if enough gets through.
        limit: once
        needs: {week: 3}
        pay: {days: 1}
        exercises:
          - {call: "Flat hand. Away from the face.", answer: destructo disc}
          - {call: "It has a short name. Cancel mine with it.", attack: [finger blast], answer: d-disk}
        gain: {moves: [destructo-disc], text: The palm trees needed pruning anyway.}
  korin-teaches:
    name: Korin
    deck: masters
    needs: {week: 2}
    who: korin
    backdrop: mountains
    choices:
      tower:
        say: Climb Korin's tower
        about: There is sacred water at the top.
        limit: once
        pay: {days: 3}
        gain: {hp: 50, items: {senzu: 1}, text: '"It is tap water," says the cat. "But look at your legs."'}
  piccolo-teaches:
    name: Piccolo
    deck: masters
    who: piccolo
    backdrop: wasteland
    choices:
      barrier:
        say: Ki Barrier, with Piccolo
        about: Halves a turn's blasts, for half your energy.
        limit: once
        needs: {pl: 10500}
        pay: {days: 2}
        exercises:
          - {call: "Blast.", attack: [tri-beam], answer: barrier}
          - {call: "Again. Don't just stand in it.", attack: [tri-beam], answer: barrier dodge}
        gain: {moves: [ki-barrier], text: '"Hm," he says. Gohan tells you that it is the best mark he has ever given.'}
      wilds:
        say: Piccolo's camping trip
        about: He leaves you on a rock and watches from another.
        limit: once
        needs: {week: 4, pl: 17000}
        pay: {days: 3}
        gain: {hp: 60, text: Somebody left apples in the night. He denies it.}
  tien-teaches:
    name: Tien
    deck: masters
    who: tien
    backdrop: ice
    choices:
      split:
        say: Split Form, with Tien
        about: Up to four of you attack at once, and only one can be hit.
        limit: once
        needs: {day: 24}
        pay: {days: 1}
        exercises:
          - {call: "Be four.", answer: split 4}
          - {call: "All of you, together.", answer: combo}
          - {call: "I can only hit one of you.", attack: [finger blast], answer: dodge}
          - {call: "Pull yourself together.", answer: rejoin}
        gain: {moves: [split-form], text: All four of you feel that you did most of the work.}
      multi:
        say: Multi Attack, with Tien
        about: Twice a match, fire one blast twice.
        limit: once
        needs: {week: 6, pl: 28000}
        pay: {days: 3}
        exercises:
          - {call: "Once is a hobby.", answer: multi finger blast}
        gain: {moves: [multi-attack], text: '"Good," he says. "Good."'}
  goten-teaches:
    name: Goten
    deck: masters
    needs: {day: 31}
    who: goten
    backdrop: forest
    choices:
      fusion:
        say: Fusion, with Goten
        about: Add his PL to yours for five turns.
        limit: once
        needs: {until: 8}
        pay: {days: 1}
        exercises:
          - {call: "Tiptoes. Arms out. No laughing.", answer: fuse}
          - {call: "Wait, who am I fighting if I'm in there?", answer: finger blast}
        gain: {moves: [fusion], partner: goten, text: For half an hour you both know where he hides his homework.}
  oob-teaches:
    name: Oob
    deck: masters
    needs: {day: 38}
    who: oob
    backdrop: dojo
    choices:
      wave:
        say: Shock Wave, with Oob
        about: Cannot be dodged, deflected or absorbed.
        limit: once
        pay: {days: 2}
        exercises:
          - {call: "Push the air.", answer: shock wave}
          - {call: "Here's mine. No dodging it!", attack: [shock wave], answer: block block}
          - {call: "Or cancel it with your own.", attack: [shock wave], answer: shock wave}
        gain: {moves: [shock-wave], text: '"I am strictly neutral," he says. "Hit them with it early."'}
  gohan-revises:
    name: Gohan
    deck: masters
    needs: {week: 9}
    who: gohan
    backdrop: dojo
    choices:
      sense:
        say: Energy Sense, with Gohan
        about: Cell's Solar Flare does nothing to one who need not look.
        limit: once
        pay: {days: 1}
        exercises:
          - {call: "Eyes shut. Where am I?", attack: [solar flare], answer: sense}
          - {call: "That's a coat stand. Again.", attack: [pass, solar flare], answer: sense}
        gain: {moves: [energy-sense], text: '"One more thing. If you get ahead, do not show off. Trust me."'}
  lookout:
    name: The Lookout
    deck: masters
    needs: {week: 7}
    who: piccolo
    backdrop: dojo
    choices:
      teleport:
        say: Goku's teleport notes
        about: Two more charges, and Namek in no time. They are in crayon.
        limit: once
        needs: {pl: 31000}
        pay: {days: 3}
        exercises: &teleport
          - {call: "Two fingers on the forehead. Leave.", attack: [tri-beam], answer: teleport}
          - {call: "Now arrive early, and attack twice.", answer: teleport}
          - {call: "Once.", answer: finger blast}
          - {call: "Twice.", answer: combo}
        gain: {moves: [instant-transmission], text: You arrive in Bulma's kitchen. She has a chair there for this.}
      chamber:
        say: The Time Chamber
        about: A year of white nothing, and home by Wednesday.
        limit: once
        needs: {week: 8}
        pay: {days: 2}
        gain: {hp: 70, points: 100, text: "You come out taller, and with opinions about porridge."}

  guru-teaches:
    name: Guru
    deck: masters
    where: namek
    needs: {flags: [ship]}
    who: guru
    backdrop: namek
    choices:
      potential:
        say: Guru's blessing
        about: Most of the day is queueing.
        limit: once
        pay: {days: 1}
        gain: {pl: 2000, hp: 20, text: "He puts a hand on your head. It was all in there, behind the song lyrics."}
      teleport:
        say: Teleport, with a Yardrat
        about: Instant Transmission. He came for the weekend, in a sense.
        limit: once
        pay: {days: 1}
        exercises: *teleport
        gain: {moves: [instant-transmission], text: He insists that the ruff is part of the technique.}

  nappa-teaches:
    name: Nappa
    deck: masters
    needs: {spared: [nappa]}
    who: nappa
    backdrop: wasteland
    choices:
      hits:
        say: Getting hit, with Nappa
        about: He has a method. That is the method.
        limit: once
        pay: {days: 1}
        gain: {hp: 30, text: '"You stopped bouncing! I am so proud."'}
  vegeta-teaches:
    name: Vegeta
    deck: masters
    needs: {spared: [vegeta]}
    who: vegeta
    backdrop: mountains
    choices:
      moon:
        say: Fake Moon, with Vegeta
        about: Oozaru on demand, while you have a tail.
        limit: once
        needs: {pl: 25000}
        pay: {days: 4}
        exercises:
          - {call: "Throw it, clown.", answer: fake moon}
          - {call: "Now use the arms.", answer: combo}
          - {call: "You are standing on my ship.", answer: revert}
        gain: {moves: [fake-moon], text: '"Lumpy," says the prince. He looks at it for a long time.'}
  zarbon-teaches:
    name: Zarbon
    deck: masters
    needs: {spared: [zarbon]}
    who: zarbon
    backdrop: forest
    choices:
      monster:
        say: Monster Form, with Zarbon
        about: Much more PL for half your speed, and no upkeep.
        limit: once
        pay: {days: 2}
        exercises:
          - {call: "Think of something unflattering.", answer: monster}
          - {call: "Feel the difference?", answer: finger blast}
          - {call: "Oh, put it away.", answer: revert}
        gain: {forms: [monster], text: He gives you a moisturiser for afterwards.}
  freeza-teaches:
    name: Freeza
    deck: masters
    needs: {spared: [freeza]}
    who: freeza
    backdrop: namek
    choices:
      power:
        say: Full Power, with Freeza
        about: A costly form, and an emperor's reserves.
        limit: once
        pay: {days: 1}
        exercises:
          - {call: "All of it, monkey.", answer: full power}
          - {call: "Do try to hurt me.", answer: finger blast}
          - {call: "Before you burst.", answer: revert}
        gain: {forms: [full-power], energy: 400, text: He betrays you on Thursday. It is only a parking fine.}
