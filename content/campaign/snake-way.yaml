# yaml-language-server: $schema=../schema.json
# Snake Way, what happens on it, and King Kai's planet.
roads:
  snake-way:
    name: Snake Way
    pays: 20
    head: snake-head
    deck: snake-way
    fall: the-ogres
    treats: [zeni, purse, tip, wallet, obol, quid, jackpot, ingot, yen, nickel]
    treat_zeni: 15
    treat_picture: lost-change
    obstacles:
      fin: {call: A fin! Leap it, picture: road-fin}
      gap: {call: Roadworks! Leap them, picture: road-cone, words: [hurdle, spring, bound, sail, skip, hup, soar, pounce]}
      soul: {call: A soul! Duck, picture: road-soul, feat: duck, words: [sorry, pardon, oops, mind, excuse me, after you, coming]}
      sign: {call: A sign! Smash it, picture: road-sign, feat: strike, words: [smash, crunch, wallop, thwack, biff, kapow, splinter]}
      bolt: {call: A storm! Blast it, picture: road-storm, feat: blast, words: [thunder, crackle, drizzle, squall, downpour, cumulus, lightning]}
      maid: {call: Dinner! Duck, picture: road-dish, feat: duck, words: [no thanks, not hungry, just ate, must dash, too kind, later]}
      coil: {call: A coil! Leap it, picture: road-coil, words: [somersault, cartwheel, backflip, corkscrew, catapult, pirouette, handspring]}
      bend:
        call: The big one! Jump
        picture: road-coil
        words: [do not look down, this is fine, nearly there, who built this, mind the gap, up and over]
    ways:
      sprint:
        say: Run the spine
        about: The main road. A million kilometres, and not one bench.
        length: 14
        obstacles: [fin, fin, gap, soul, sign]
        finale: bend
      coils:
        say: Jump the coils
        about: Straight across the bends, over nothing at all.
        stretches: 3
        footing: 2
        hurry: 100
        treats: 0
        obstacles: [coil, coil, fin]
        finale: bend
        sky: ["#1c2a6a", "#5a6ac0", "#f0b8c8"]
      palace:
        say: Follow the lanterns
        about: An easy run, to a palace that smells of dinner. The door has teeth.
        length: 9
        hurry: 10
        obstacles: [maid, maid, fin]
        scene: princess-snake
        sky: ["#140c30", "#48205c", "#b04870"]
      lost-property:
        say: Take the gutter
        about: Slow, but it is where everybody's change ends up.
        stretches: 1
        length: 14
        treats: 85
        obstacles: [gap, sign, fin]
        sky: ["#3c5a78", "#88a0a0", "#e8d8a0"]
      storm:
        say: Run through the storm
        about: The wind is behind you. So is the lightning.
        stretches: 3
        length: 20
        hurry: 100
        obstacles: [bolt, bolt, fin, sign]
        finale: bend
        sky: ["#14141f", "#343450", "#6c6888"]
      queue:
        say: Jump the queue
        about: Short, crowded and rude. Somebody will want a word.
        length: 10
        obstacles: [soul, soul, soul, sign]
        scene: the-queue
    planet:
      name: King Kai's planet
      text: |
        You jump off the tail, onto a planet the size of a roundabout. It has ten times gravity, one monkey, and one god, who has been saving up jokes.
      again: |
        "Mind the lawn," says King Kai. "And the car. In fact, try not to stand anywhere."
      greet: Ask King Kai to teach you
      sights: [kai-house, kai-tree, kai-car, kai-tree]
      lessons: [king-kai-teaches, king-kais-lawn]
      chase:
        say: Chase Bubbles
        about: Everything is heavier here, even the words.
        picture: bubbles
        length: 10
        hurry: 90
        words: [heeave, ploddd, truudge, luunge, graab, stommp, wheeeze, laggg, oooof, craawl, snaatch, baanaana, staggger, draaag]
        caught: bubbles-caught
        missed: Bubbles sits on your head until you have your breath back. Try again tomorrow.

encounters:
  the-sweeper:
    name: The sweeper
    deck: snake-way
    picture: road-sweeper
    backdrop: snake-way
    text: |
      An ogre is sweeping the road, from a little lorry. "Four hundred years, and I've nearly done this side. Hop on. I hardly ever hit a bump."
    stage: [{who: road-sweeper, do: enter, way: right, at: 70}]
    choices:
      ride: {say: Pay for the seat with the belt, pay: {zeni: 150}, gain: {stretches: 1, text: You sleep all night at nine kilometres an hour. He hits every bump.}}
      sweep: {say: Take a turn with the broom, limit: once, pay: {stretches: 1}, gain: {speed: 25, text: 'Wax on, dust off. You have swept a whole stretch, backwards.'}}
      wave: {say: Wave and keep going}
  the-tollbooth:
    name: A tollbooth
    deck: snake-way
    picture: road-ogre
    backdrop: snake-way
    text: |
      "Toll," says an ogre. His booth is a cardboard box, and his badge is drawn on. "Or there's the form."
    choices:
      pay: {say: Pay the toll, pay: {zeni: 100}, gain: {text: You are his first customer. He has it framed.}}
      form: {say: Fill in the form, limit: once, pay: {stretches: 1}, gain: {int: 12, text: It must be stamped at the last booth but one. You come to understand a great deal.}}
      round: {say: Go round the box, pay: {hp: 5}, gain: {text: 'The barrier, unlike the booth, is real.'}}
  the-other-runner:
    name: Another runner
    deck: snake-way
    picture: road-soul
    backdrop: snake-way
    text: |
      A very old soul jogs past, going the other way. "Nearly at King Kai's!" he pants. "Nine hundred years! I can feel it!"
    stage: [{who: road-soul, do: enter, way: right, at: 60, up: 20}]
    choices:
      tell: {say: Turn him round, limit: once, pay: {stretches: 1}, gain: {energy: 120, flags: [runner-turned], text: You sit with him until the screaming stops. He shows you how he breathes.}}
      cheer: {say: Cheer him on, gain: {text: He has never been happier.}}
  the-shed-skin:
    name: Last year's road
    deck: snake-way
    picture: road-coil
    backdrop: snake-way
    text: The snake has shed its skin. The old one slopes away through the clouds, hollow, polished and very steep.
    choices:
      slide: {say: Slide down it, pay: {hp: 10}, gain: {stretches: 2, text: It is the best minute of your life. The scales all point the other way.}}
      sell: {say: Cut a piece to sell, limit: once, gain: {zeni: 250, text: Somebody in West City is about to own a remarkable handbag.}}
      leave-it: {say: Keep to this year's}
  baba-passes:
    name: A witch, overtaking
    deck: snake-way
    picture: road-witch
    backdrop: snake-way
    text: |
      Fortuneteller Baba draws level, on her crystal ball. "I foresee blisters. I also do lifts."
    stage: [{who: road-witch, do: enter, way: left, at: 65, up: 15}]
    choices:
      lift: {say: Buy a lift, pay: {zeni: 400}, gain: {stretches: 2, text: There is nowhere to hold on to a sphere.}}
      tip: {say: Buy a fortune, limit: once, pay: {zeni: 200}, gain: {int: 12, text: '"You will overpay for a fortune." You are wiser already.'}}
      decline: {say: Enjoy the blisters}
  the-hiccup:
    name: It is not a statue
    deck: snake-way
    picture: road-fin
    backdrop: snake-way
    text: The road goes tense. Half a million kilometres behind you, something has hiccuped, and the ripple is on its way.
    stage: [{who: road-fin, at: 60}, {do: shake, cue: tense}, {do: shake, cue: hiccuped}, {who: you, do: pose, pose: guard}]
    choices:
      surf: {say: Ride the ripple, pay: {hp: 5}, gain: {stretches: 1, text: 'You land a day ahead, on your face.'}}
      cling: {say: Hug a fin, gain: {text: You and the fin agree never to speak of it.}}
  the-queue:
    name: There is a queue
    picture: road-soul
    backdrop: snake-way
    text: |
      Nine thousand small clouds turn to look at you. One of them tuts. "Some of us," it says, "have been dead since Tuesday."
    stage: [{who: road-soul, at: 50, up: 20}, {who: road-soul 2, at: 65, up: 35}, {who: road-soul 3, at: 80, up: 15}, {who: road-soul 4, at: 95, up: 30}]
    choices:
      back: {say: Go to the back, limit: once, pay: {stretches: 1}, gain: {int: 15, text: You queue behind a professor. He has had nobody to tell.}}
      bribe: {say: Buy everybody tea, pay: {zeni: 250}, gain: {stretches: 1, text: They pass you forward over their heads. They have no hands. It tickles.}}
      barge: {say: Say that you are with someone, gain: {text: The tutting follows you for miles.}}
  princess-snake:
    name: Princess Snake
    picture: princess-snake
    backdrop: snake-way
    text: |
      "King Kai? Never heard of him. Stay for dinner," says the princess. "Have a bath first. With these carrots."
      The carpet is wet, and the hall has tonsils.
    stage: [{who: princess-snake, at: 70}, {who: you, do: enter, way: left, at: 28}, {do: darken, cue: The carpet}, {do: shake, cue: tonsils}]
    choices:
      dine: {say: Stay for dinner, limit: once, pay: {stretches: 2}, gain: {hp: 15, text: 'Eleven courses, and you leave just before you are the twelfth, by the wrong end of the palace.'}}
      knot: {say: Tie her in a knot, limit: once, pay: {hp: 10}, gain: {stretches: 1, zeni: 200, flags: [princess-knotted], text: 'She is mostly neck. She comes undone with a twang, and you and the spoons go a long way.'}}
      excuse: {say: Say that you have eaten, gain: {text: '"So have I," she sighs, "but never a Saiyan."'}}
  the-ogres:
    name: Below the clouds
    picture: road-ogres
    backdrop: below-the-clouds
    text: |
      The clouds are not solid. You land at the feet of two ogres in gym kit. "Nobody leaves," says Goz. "Except by the stairs," says Mez. "We don't mention the stairs," says Goz.
    stage: [{who: road-ogres, at: 70}, {who: you, do: enter, way: above, at: 28, pose: down}, {do: shake}, {who: you, do: rise, cue: Nobody}]
    choices:
      climb: {say: Climb back up, pay: {stretches: 1}, gain: {text: You come up through a part of the road that you remember.}}
      stairs: {say: Ask about the stairs, pay: {zeni: 200}, gain: {text: They come out just where you fell. There is a gift shop.}}
      wrestle: {say: Wrestle Goz for a throw, pay: {hp: 10}, gain: {stretches: 1, text: 'He wins, and is so pleased that he throws you further than you fell.'}}
      fruit: {say: Steal King Yemma's fruit, limit: once, pay: {stretches: 12}, gain: {hp: 10, flags: [yemmas-fruit], text: It is delicious. The only way out of the orchard is the drawer of his desk.}}

  king-kais-planet:
    name: The entrance exam
    who: king-kai
    backdrop: king-kai
    text: |
      "I only teach those with a sense of humour," says King Kai. "Why did the Saiyan fail his driving test? He kept going over nine thousand."
      He waits. His antennae tremble. "Now you."
    choices:
      pun:
        say: '"Cell? He only gets one call."'
        about: A pun. It is beneath you, and he will love it.
        gain: {flags: [king-kai, punned], energy: 150, hint: his lessons, text: 'He holds out for four seconds, then has to be helped off the lawn. He shows you how to breathe like that.'}
      fall:
        say: Fall over his car
        about: Slapstick, at ten times gravity.
        pay: {zeni: 150}
        gain: {flags: [king-kai, dented], hp: 15, hint: his lessons, text: 'He laughs until he sees the wing mirror. Nothing will ever hit you that hard again.'}
      laugh:
        say: Just laugh at his
        about: You will have to work out where the joke was.
        gain: {flags: [king-kai, laughed], int: 15, hint: his lessons, text: It is the hardest thing that you have ever done. He is delighted.}
      honest:
        say: Tell him the truth
        about: Somebody has to.
        gain: {flags: [king-kai], speed: 30, hint: his lessons, text: '"Deadpan!" he says, and chases you round the planet with a mallet until you are sorry.'}
  bubbles-caught:
    name: One monkey
    picture: bubbles
    backdrop: king-kai
    text: |
      You have him. He weighs as much as a piano, and pats you on the head.
      "The last one took three weeks," says King Kai. "Right. You may use the lawn."
    gain: {speed: 30, flags: [caught-bubbles], hint: a lesson on the lawn}
  king-kais-lawn:
    name: The lawn
    needs: {flags: [king-kai, caught-bubbles]}
    who: king-kai
    backdrop: king-kai
    choices:
      mow:
        say: Mow the lawn
        about: Only here. It is a small lawn, but the mower weighs a ton and the lawn never ends.
        limit: once
        pay: {days: 1}
        gain: {hp: 25, text: '"That was an ancient technique," says King Kai. "You missed a bit."'}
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
        exercises:
          - {call: "Say it like you mean it.", answer: kaio-ken}
          - {call: "Hit me. Not the glasses.", answer: finger blast}
          - {call: "You're cooking. Turn it off!", answer: revert}
        gain: {forms: [kaioken], text: '"Never overdo it. Everyone overdoes it."'}
      bomb:
        say: Spirit Bomb, with King Kai
        about: A turn to gather, and all that they can do is block.
        limit: once
        needs: {week: 5}
        pay: {days: 2}
        exercises:
          - {call: "Ask the grass nicely.", answer: spirit bomb}
          - {call: "Now name it again, to throw it.", answer: spirit bomb}
        gain: {moves: [spirit-bomb], hp: 20, text: You miss his car by inches. He has only just paid it off.}
