# yaml-language-server: $schema=../schema.json
# What waits where a ball is dug up: guardians, trades and dilemmas. And the rivals.
_ball: &ball {ball: true}

encounters:
  pilaf:
    name: Pilaf
    backdrop: desert
    text: '"Halt! You stand before the future emperor of the world, and his two staff." Something large and unpaid-for unfolds behind him. He wagers his whole bag against one ball of yours.'
    choices:
      fight: {say: Fight for the bag, fight: {foe: pilaf, power: 90, spared: {text: The machine ejects all three of them. There is always a spare.}, killed: {hint: no more rival, text: So ends the empire. It had three citizens.}}, gain: {from_rival: 7}}
      buy: {say: Cover his payroll, pay: {zeni: 600}, gain: {from_rival: 1, text: The dog in the ninja suit shakes your hand.}}
  ginyu:
    name: Ginyu
    where: namek
    backdrop: namek
    text: The Captain is doing a five-man pose alone. It takes a while. He will wager all that he has found against one ball of yours.
    choices:
      fight: {say: Fight for the lot, fight: {foe: ginyu, killed: {hint: no more rival}}, gain: {from_rival: 7}}
      pose: {say: Audition for the Force, pay: {hours: 5}, gain: {from_rival: 1, text: You make the reserves. The ball is a signing bonus.}}

  bear-toll:
    name: The toll
    deck: earth
    backdrop: forest
    text: A bear with a sword explains that this is a toll hole.
    choices:
      fight: {say: Dispute the charge, fight: {foe: bear-thief, power: 90, spared: {reveals: 1, text: He mentions that he has a second branch.}}, gain: {ball: true, zeni: 150}}
  dinosaur:
    name: A bad tooth
    deck: earth
    backdrop: wasteland
    text: The ball is here, about four metres up, between two molars.
    choices:
      fight: {say: Practise dentistry, fight: {foe: dinosaur}, gain: *ball}
  pirate-cave:
    name: The pirates' cave
    deck: earth
    backdrop: island
    text: The pirates died centuries ago. Nobody has told the security system.
    choices:
      fight: {say: Tell it, fight: {foe: pirate-robot}, gain: {ball: true, zeni: 300}}
  muscle-tower:
    name: Muscle Tower
    deck: earth
    backdrop: ice
    text: The ball is propping open a fire door. A very large soldier takes fire safety seriously.
    choices:
      fight: {say: Breach regulations, fight: {foe: metallitron}, gain: *ball}
  the-list:
    name: The list
    deck: earth
    needs: {week: 2}
    backdrop: mountains
    text: Something with wings got here first, and is crossing martial artists off a list. It asks how you spell {name}.
    choices:
      fight: {say: Spell it out, fight: {foe: tambourine}, gain: *ball}
  yajirobe:
    name: A necklace
    deck: earth
    backdrop: forest
    text: A round man with a sword is wearing it. He does not know what it is, but he can tell that you want it, and he has missed second lunch.
    choices:
      feed: {say: Buy him lunch, pay: {zeni: 350}, gain: {ball: true, text: The restaurant closes afterwards. For good.}}
      fight: {say: Take it, about: He cuts tails., fight: {foe: yajirobe}, gain: {ball: true, items: {senzu: 1}}}
  red-ribbon:
    name: The dig site
    deck: earth
    backdrop: desert
    text: General Blue has two hundred soldiers digging one field too far to the left. He has not seen what is in your hand. Yet.
    choices:
      sneak: {say: Crawl out through the ditch, pay: {hours: 3}, gain: {ball: true, text: You will never discuss the ditch.}}
      fight: {say: Wave it at him, fight: {foe: general-blue}, gain: {ball: true, zeni: 300}}
  nest:
    name: The nest
    deck: earth
    who: pterodactyl
    backdrop: mountains
    text: A pterodactyl has been sitting on it for a year, beside one real egg. She is so proud of the shiny one.
    stage:
      - {who: nest, at: 54}
      - {who: pterodactyl, at: 80}
    choices:
      sit: {say: Hatch the real one for her, pay: {hours: 4}, gain: {ball: true, hp: 5, flags: [egg-kept], text: It hatches. She forgets the ball at once.}}
      grab: {say: Grab it and run, pay: {tail: true}, gain: {ball: true, flags: [egg-robbed], text: Most of you gets away.}}
  well:
    name: The spring
    deck: earth
    who: villager
    backdrop: desert
    text: The ball is wedged in a rock, and a village's only spring trickles out around it. Pull it, and the crack will close.
    choices:
      dig: {say: Dig them a well first, pay: {hours: 5}, gain: {ball: true, hp: 15, flags: [well-dug], text: "It is good for the back, eventually."}}
      pull: {say: Pull it, gain: {ball: true, flags: [well-dry], hint: a bad name, text: Nobody shouts. It would be easier if they did.}}
  antiques:
    name: The antique shop
    deck: earth
    who: villager
    backdrop: town
    text: You have tunnelled into a shop. The label says PAPERWEIGHT, 40 ZENI. The owner watches your face, and adds a nought.
    choices:
      buy: {say: Pay up, pay: {zeni: 400}, gain: *ball}
      work: {say: Work it off, pay: {hours: 4}, gain: {ball: true, text: You dust nine hundred china cats and break only sixty.}}
  oolong:
    name: Two of them
    deck: earth
    picture: ball
    backdrop: desert
    text: There are two dragon balls in the hole. One of them is sweating.
    stage:
      - {who: ball, at: 58}
      - {who: ball 2, at: 74}
      - {who: ball 2, do: move, at: 80, cue: sweating}
    choices:
      wait: {say: Wait for it to change back, pay: {hours: 1}, gain: {ball: true, text: It is a pig called Oolong. He says that he was minding it for you.}}
      bribe: {say: Offer the sweaty one money, pay: {zeni: 250}, gain: {ball: true, reveals: 1, text: A pig takes the cash and tells you where he saw another.}}
  old-pod:
    name: The old pod
    deck: earth
    needs: {week: 2}
    picture: ship
    backdrop: wasteland
    text: It has rolled into a Saiyan pod, long empty. There is charge enough left for one thing.
    choices:
      medical: {say: Run the medical cycle, gain: {ball: true, hp: 20, text: It sets three bones that you had not noticed.}}
      scan: {say: Run the scanner, gain: {ball: true, reveals: 1, text: "It finds another ball, and advises conquering the planet."}}
  baba:
    name: The crystal ball
    deck: earth
    who: baba
    backdrop: desert
    text: Fortuneteller Baba is keeping it as a spare. She foresaw that you would make an offer.
    stage:
      - {who: ball, at: 84}
      - {who: baba, at: 66}
    choices:
      bean: {say: Offer a senzu bean, pay: {items: {senzu: 1}}, gain: {ball: true, reveals: 2, text: She foresaw less. She throws in two fortunes.}}
      blood: {say: Give her vampire a drink, pay: {hp: 15}, gain: {ball: true, text: He says that you have notes of ape.}}
      cash: {say: Offer money, pay: {zeni: 500}, gain: *ball}
  school-play:
    name: The school play
    deck: earth
    who: videl
    backdrop: town
    text: Class 2B found it first, and it is playing the Sun. The show is this afternoon. Their Great Ape has chickenpox.
    stage:
      - {who: ball, at: 50, up: 85}
    choices:
      act: {say: Go on as the ape, pay: {hours: 3}, gain: {ball: true, int: 15, text: The local paper finds you unconvincing.}}
      lamp: {say: Buy them a better sun, pay: {zeni: 300}, gain: *ball}
  turtle:
    name: A lost turtle
    deck: earth
    picture: sea-turtle
    backdrop: forest
    text: A sea turtle has it on his back. He went out for mushrooms a year ago and would love to see the sea again.
    choices:
      carry: {say: Carry him there, pay: {hours: 3}, gain: {ball: true, reveals: 1, text: He passed another on the way out. It was only last spring.}}
      point: {say: Point, gain: {ball: true, text: "He thanks you, and sets off. You can still see him at sunset."}}

  appule:
    name: The night shift
    deck: namek
    backdrop: namek
    text: One of Freeza's soldiers has guarded this ball for decades. He asks whether there is any news of his relief.
    choices:
      fight: {say: Relieve him, fight: {foe: appule, power: 90}, gain: *ball}
  dodoria:
    name: Pink
    deck: namek
    backdrop: namek
    text: What you took for a spiky boulder asks why you are digging under it.
    choices:
      fight: {say: Keep digging, fight: {foe: dodoria}, gain: {ball: true, zeni: 400}}
  guldo:
    name: Stop motion
    deck: namek
    backdrop: namek
    text: The ball is in your hand. Then it is ten metres off, beside someone green and badly out of breath.
    stage:
      - {who: ball, at: 44}
      - {who: ball, do: leave, way: air, cue: Then it is}
      - {who: ball, do: enter, way: air, at: 70}
      - {who: guldo, do: enter, way: air, at: 86, pose: hurt, together: true}
    choices:
      fight: {say: Fight him, fight: {foe: guldo}, gain: *ball}
      chase: {say: Let him wear himself out, pay: {hours: 2}, gain: {ball: true, text: He lasts eleven goes.}}
  elder:
    name: The elder's test
    deck: namek
    who: moori
    backdrop: namek-village
    text: The village elder gives his ball only to the pure of heart. The test is a slide show about crop rotation.
    choices:
      watch: {say: Ask a question at the end, pay: {hours: 2}, gain: {ball: true, reveals: 1, text: Nobody ever has. He tells you where his cousin keeps another.}}
      take: {say: Leave with it in the dark, gain: {ball: true, flags: [elder-robbed], hint: a bad name}}
  frog:
    name: A frog
    deck: namek
    picture: frog
    backdrop: namek
    text: A frog is sitting on the ball, striking poses. It looks deep into your eyes and takes a breath.
    choices:
      duck: {say: Duck, gain: {ball: true, text: A beam goes over your head. The frog and a beetle both look disappointed.}}
      stare: {say: Stare back, pay: {hours: 2}, gain: {ball: true, speed: 40, text: You are a frog until teatime. The legs stay with you.}}
  dende:
    name: The little healer
    deck: namek
    who: dende
    backdrop: namek
    text: A child is using it as a stool while he plants trees. He has four hundred to go.
    stage:
      - {who: ball, at: 72}
      - {who: dende, at: 72, up: 30}
      - {who: seedling, at: 50}
      - {who: seedling 2, at: 92}
    choices:
      plant: {say: Help him plant, pay: {hours: 3}, gain: {ball: true, hp: 20, text: "He heals your blisters, and a few things under them."}}
      stool: {say: Buy him a stool, pay: {zeni: 200}, gain: *ball}
  wreck:
    name: Freeza's old ship
    deck: namek
    picture: ship
    backdrop: namek
    text: The ball is in the wreck. So is the safe. The hull is groaning, and the hatch is about one tail too narrow.
    choices:
      out: {say: Take the ball and go, gain: *ball}
      safe: {say: Go back for the safe, pay: {tail: true}, gain: {ball: true, zeni: 900}}
  lake:
    name: The deep lake
    deck: namek
    picture: ball
    backdrop: namek
    text: Somebody has hidden it at the bottom of a lake, under a note that says NOT HERE, VEGETA.
    stage:
      - {who: leaflet, at: 58}
      - {who: ball, at: 74}
    choices:
      dive: {say: Dive, pay: {hours: 1}, gain: *ball}
      boil: {say: Boil off the lake, pay: {hp: 10}, gain: {ball: true, energy: 100, text: "You find reserves that you did not know about, and a great many fish."}}

  boar:
    name: Indigestion
    deck: earth-runners
    picture: boar
    backdrop: forest
    text: The signal is coming from a boar. It has been running from a beeping noise all day, and the noise is inside it.
    stage:
      - {who: boar, do: enter, way: right, at: 70}
    choices:
      wait: {say: Let nature take its course, pay: {hours: 2}, gain: {ball: true, text: You carry this one in a separate bag.}}
      pepper: {say: Buy a great deal of pepper, pay: {zeni: 200}, gain: {ball: true, text: It comes out at the front. You are both relieved.}}
  hat:
    name: A good hat
    deck: earth-runners
    picture: ball
    backdrop: mountains
    text: It is sewn to the hat of a four-year-old, who is lost, and who has just flattened a hill by crying at it.
    stage:
      - {who: goten, at: 70}
      - {who: ball, at: 70, up: 72}
      - {do: shake, cue: flattened}
    choices:
      home: {say: Walk him home, pay: {hours: 3}, gain: {ball: true, int: 10, text: His mother makes you both do an hour of fractions.}}
      swap: {say: Buy him a better hat, pay: {zeni: 250}, gain: *ball}
  clam:
    name: The pearl
    deck: earth-sea
    picture: clam
    backdrop: island
    text: A giant clam has spent eleven years on this pearl, and is not taking notes about the colour.
    choices:
      tickle: {say: Tickle it, pay: {hours: 2}, gain: {ball: true, text: It takes a while to find where a clam is ticklish. It is all of it.}}
      reach: {say: Use your tail, pay: {tail: true}, gain: {ball: true, text: The clam starts work on a new pearl. It is furry.}}
  octopus:
    name: Find the lady
    deck: earth-sea
    picture: octopus
    backdrop: island
    text: An octopus has it under one of eight shells, and would like to make this interesting.
    choices:
      bet: {say: Bet on all eight, pay: {zeni: 240}, gain: {ball: true, text: It was in his other hand.}}
      watch: {say: Hold your breath and watch, pay: {hours: 2}, gain: {ball: true, hp: 10, text: He ties himself in a reef knot. Your lungs are the better for it.}}

  kame-house:
    name: Kame House
    who: roshi
    backdrop: island
    text: Roshi lowers a magazine, which is about fishing, he says. A small yellow cloud is tied to the porch. "It only carries the pure of heart. I haven't been up since the spring. Of some year."
    choices:
      nimbus: {say: Try the cloud, limit: once, about: "It crosses any cell in 8 minutes, for good.", pay: {hours: 1},
        gain: {flags: [nimbus], hint: the Flying Nimbus, text: "You sink to the knees, and then it holds. It is marking you on a curve."}}
      fridge: {say: Clear out his fridge, limit: once, pay: {hours: 1}, gain: {hp: 10, text: What does not kill you was a pufferfish.}}
  korins-tower:
    name: Korin's tower
    who: korin
    backdrop: mountains
    text: There is a bell at the bottom. Eventually a basket comes down, with a cat in it. "From up there I can see everything," he says. "Mostly I watch birds."
    choices:
      bean: {say: Weed the bean patch, limit: once, pay: {hours: 3}, gain: {items: {senzu: 1}, text: Yajirobe counts them before you leave. Then he eats two.}}
      look: {say: Bring him a tuna, limit: weekly, pay: {zeni: 300}, gain: {reveals: 1, text: He points with his stick. He has known for weeks.}}
  capsule-corp:
    name: Capsule Corp
    who: bulma
    backdrop: town
    text: '"What have you done to my radar? Is this soup?" Bulma already has the back off. Behind her, her father is putting a cappuccino machine in something that should have had brakes.'
    choices:
      tune: {say: Have the radar tuned, limit: once, about: "Its rings are one cell narrower, for good.", pay: {zeni: 150},
        gain: {flags: [radar-tuned], hint: a sharper radar, text: It was soup.}}
      dummy: {say: Stand in for a crash dummy, limit: weekly, pay: {hours: 2}, gain: {zeni: 250, text: The car does not survive.}}
  babas-palace:
    name: Baba's palace
    who: baba
    backdrop: desert
    text: '"Ten million zeni," says Baba, "or beat my five fighters." A ghost whispers that four are off sick, and that the invisible one may have left years ago.'
    choices:
      invisible: {say: Fight the invisible one, limit: once, pay: {hours: 1}, gain: {reveals: 1, text: "You punch the air for an hour. Somebody says ow, out of pity."}}
      haggle: {say: Haggle, limit: weekly, pay: {zeni: 600}, gain: {reveals: 2, text: She comes down by all but six hundred. She had foreseen it.}}
  red-ribbon-base:
    name: Red Ribbon base
    who: villager
    backdrop: forest
    text: One small boy destroyed this army in an afternoon. The quartermaster was at lunch, and nobody has told him. He asks whether you are the new colonel.
    choices:
      drill: {say: Say yes. Sign for a drill, limit: once, about: "A hole takes 75 minutes, for good.", pay: {hours: 2},
        gain: {flags: [army-drill], hint: quicker digging, text: It is in triplicate. So is the drill.}}
      pay: {say: Ask about your back pay, limit: once, pay: {hours: 1}, gain: {zeni: 300, text: He salutes. Commander Red's height is deducted at source.}}

characters:
  baba: {name: Baba, roster: false, pl: 5, look: {sprite: elder, clothes: "#2a2a3a", hair: "#e070b0"}}
