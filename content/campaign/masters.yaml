# yaml-language-server: $schema=../schema.json
# Lessons take weekdays. A drill's lines are 'what the master calls = what to type'.
encounters:
  gohan-teaches:
    name: Gohan
    deck: masters
    who: gohan
    backdrop: mountains
    choices:
      flight:
        say: Flight, with Gohan
        about: A longer count, safety from drops, and a faster search.
        limit: once
        pay: {days: 2}
        drill: ["Up you go. It's free, on any turn. = fly", "A blast! From the ground, taking off is a dodge. = fly dodge", "Staying up costs energy. Come down. = land"]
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
        gain: {hp: 50, text: You are much harder to kill. He keeps the wages.}
      zanzoken:
        say: Zanzoken, with Roshi
        about: Twice a match, evade a whole attack or make an extra one.
        limit: once
        needs: {pl: 7000}
        pay: {days: 3}
        drill: ["Here comes my stick. Be elsewhere. = zanzoken", "Now spend one on two more strikes. = zanzoken combined"]
        gain: {moves: [zanzoken], text: He congratulates your afterimage warmly.}
  krillin-teaches:
    name: Krillin
    deck: masters
    needs: {day: 4, until: 6}
    who: krillin
    backdrop: island
    choices:
      flare:
        say: Solar Flare, with Krillin
        about: They lose a turn, and can only block your next attack.
        limit: once
        pay: {days: 2}
        drill: ["Hands by your face, and shout it. = solar flare", "Ow. Now I do it. What's all you can do? = block block"]
        gain: {moves: [solar-flare], text: '"It works without being bald. I was as surprised as you."'}
      disc:
        say: Destructo Disc, with Krillin
        about: Takes a tail off, if enough gets through.
        limit: once
        needs: {week: 3}
        pay: {days: 1}
        drill: ["Flat hand. Away from the face. = destructo disc", "Or, when you're in a hurry… = d-disk"]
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
        drill: ["Blast. = barrier", "Bigger blast. Don't just stand in it. = barrier dodge dodge"]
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
        drill: ["Be two. = split 2", "Be four. = split 4", "Pull yourself together. = rejoin"]
        gain: {moves: [split-form], text: All four of you feel that you did most of the work.}
      multi:
        say: Multi Attack, with Tien
        about: Twice a match, fire one blast twice.
        limit: once
        needs: {week: 6, pl: 28000}
        pay: {days: 3}
        drill: ["Once is a hobby. = multi masenko", "Again. = multi dodon ray"]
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
        drill: ["Tiptoes. Arms out. No laughing. = fuse", "That was the fat one. Again! = fuse"]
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
        drill: ["Push the air. = shock wave", "Here's mine. No dodging it! = block block", "Or cancel it. = shock wave"]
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
        drill: ["Eyes shut. Where am I? = sense", "That's a coat stand. Again. = sense"]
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
        drill: &teleport ["Two fingers on the forehead. = teleport", "That was the sea. Come back. = teleport"]
        gain: {moves: [instant-transmission], text: You arrive in Bulma's kitchen. She has a chair there for this.}
      chamber:
        say: The Time Chamber
        about: A year of white nothing, and home by Wednesday.
        limit: once
        needs: {week: 8}
        pay: {days: 2}
        gain: {hp: 70, points: 100, text: "You come out taller, and with opinions about porridge."}

  king-kai-teaches:
    name: King Kai
    deck: masters
    where: anywhere
    needs: {flags: [king-kai]}
    who: king-kai
    backdrop: king-kai
    choices:
      kaioken:
        say: Kaio-ken, with King Kai
        about: More PL, for a little HP each turn.
        limit: once
        pay: {days: 2}
        drill: ["Say it like you mean it. = kaio-ken", "You're cooking. Turn it off! = revert"]
        gain: {forms: [kaioken], text: '"Never overdo it. Everyone overdoes it."'}
      bomb:
        say: Spirit Bomb, with King Kai
        about: A turn to gather, and all that they can do is block.
        limit: once
        needs: {week: 5}
        pay: {days: 2}
        drill: ["Ask the grass nicely. = spirit bomb", "Now name it again, to throw it. = spirit bomb"]
        gain: {moves: [spirit-bomb], hp: 20, text: You miss his car by inches. He has only just paid it off.}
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
        drill: *teleport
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
        drill: ["Throw it, clown. = fake moon", "You are standing on my ship. = revert"]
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
        drill: ["Think of something unflattering. = monster", "Oh, put it away. = revert"]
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
        drill: ["All of it, monkey. = full power", "Before you burst. = revert"]
        gain: {forms: [full-power], energy: 400, text: He betrays you on Thursday. It is only a parking fine.}
