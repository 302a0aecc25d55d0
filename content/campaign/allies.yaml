# yaml-language-server: $schema=../schema.json
# Those who change sides if spared, and their stories. Their assists are in abilities/assists.yaml.
allies:
  raditz:
    name: Raditz
    who: raditz
    story: [raditz-stays, raditz-writes, raditz-catches]
    wait: 5
    assist: raditz-drop
    epilogue: Raditz still hovers outside your window, at a casual height.
    outcomes:
      raditz-holds: {assist: raditz-hold, epilogue: Raditz went to his brother's for dinner. He has not dropped a plate.}
      raditz-drops: {assist: raditz-plummet, epilogue: Raditz drops children on haystacks for money. There is a queue.}
  nappa:
    name: Nappa
    who: nappa
    story: [nappa-digs, nappa-waits, nappa-shows]
    wait: 5
    assist: nappa-blast
    epilogue: Nappa has an allotment. The neighbours have moved.
    outcomes:
      nappa-gardens: {assist: nappa-compost, epilogue: Nappa's tomato is nine years from ripe. He sits with it.}
      nappa-demolishes: {assist: nappa-demolition, epilogue: "Nappa is in demolition, and now asks which building."}
  vegeta:
    name: Vegeta
    who: vegeta
    story: [vegeta-watches, vegeta-looks-in, vegeta-dresses]
    wait: 5
    assist: vegeta-lesson
    epilogue: Vegeta is staying only until you get it right.
    outcomes:
      vegeta-pink: {assist: vegeta-rescue, epilogue: Vegeta wears the shirt. There are now two of them. Bulma is coping.}
      vegeta-proud: {assist: vegeta-masterclass, epilogue: Vegeta is prince of one Saiyan. He is hard on you.}
  burter:
    name: Burter
    who: burter
    story: [burter-calls, burter-is-timed, burter-sits]
    wait: 4
    assist: burter-delivery
    epilogue: Burter does your washing up, often before you have eaten.
    outcomes:
      burter-fast: {assist: burter-express, epilogue: Burter runs the post. Replies arrive first.}
      burter-slow: {assist: burter-stroll, epilogue: Burter has taken up sunsets. He is the fastest at them.}
  freeza:
    name: Freeza
    who: freeza
    story: [freeza-helps, freeza-betrays, freeza-butters]
    assist: freeza-favour
    epilogue: Freeza still means to betray you. It is in his diary.
    outcomes:
      freeza-trusted: {assist: freeza-courtesy, epilogue: Freeza betrays you every Thursday. You bring a cake.}
      freeza-signed: {assist: freeza-clause, epilogue: Freeza keeps to the contract. It is the worst that he has ever done.}
  android-17:
    name: Android 17
    who: android-17
    story: [seventeen-naps, seventeen-dreams, seventeen-wants]
    wait: 2
    assist: seventeen-shield
    epilogue: Android 17 is asleep in the van. Do not knock.
    outcomes:
      seventeen-ranger: {assist: seventeen-watch, epilogue: "Android 17 guards an island, and comes home nearly tired."}
      seventeen-driver: {assist: seventeen-jump-start, epilogue: Android 17 took the van back to fix his own future. He wrote once.}

encounters:
  raditz-stays:
    name: A casual height
    who: raditz
    backdrop: town
    text: |
      Raditz has not left. He is hovering outside your window.
      "At home I was a unit of measurement. A small one. You are the first who thought me worth waking up." He studies a gutter. "If you ever want anybody dropped."
    stage:
      - {who: raditz, do: enter, way: above, at: 66, up: 55}
      - {who: raditz, do: move, at: 80, up: 80, cue: He studies}
    gain: {hint: Raditz as an ally}
  raditz-writes:
    name: Dear Kakarot
    who: raditz
    backdrop: island
    text: |
      Raditz is writing to his brother. So far there are nine pages of crossing out.
      "When we last met I stole his child, and he held me still to be shot. What does one put?"
    stage: [{who: raditz, at: 68, pose: crouch}, {who: leaflet, at: 54}, {who: leaflet 2, at: 84}]
    choices:
      sorry:
        say: Put "sorry"
        gain: {hp: 10, text: It takes both of you to push the pen. You feel it in the shoulders for days.}
      invoice:
        say: Put an invoice
        gain: {zeni: 300, text: "One suit of armour, holed. Goku's wife pays by return, and you get half."}
  raditz-catches:
    name: The kite
    who: raditz
    backdrop: island
    text: |
      A postcard has come. HI RADISH! WHICH ONE WERE YOU? COME TO DINNER.
      He is reading it for the fortieth time when a kite goes by with Goten on it, and the string snaps. Raditz has caught him before he can think.
      "I have never got this far," he calls down. "What comes next?"
    stage:
      - {who: raditz, at: 78}
      - {who: goten, do: enter, way: left, at: 56, up: 100, pose: cheer, cue: a kite}
      - {who: goten, do: move, at: 52, up: 60, pose: hurt, cue: snaps}
      - {who: raditz, do: move, at: 74, up: 60, pose: reach, together: true}
    choices:
      hold:
        say: Hold on
        gain:
          flags: [raditz-holds]
          text: He holds on all the way down, and for some time afterwards. "It is just dropping," he says, "but not."
          stage: [{who: raditz, at: 68, up: 60, pose: reach}, {who: goten, at: 48, up: 60}, {who: raditz, do: move, up: 0, pose: reach}, {who: goten, do: move, up: 0, together: true}]
      drop:
        say: Aim for the haystack
        gain:
          flags: [raditz-drops]
          text: '"AGAIN!" says the haystack. Raditz has never been asked to before. He goes up much higher, so that nobody sees his face.'
          stage: [{who: raditz, at: 68, up: 60}, {who: goten, at: 50, up: 60}, {who: goten, do: fall}, {who: goten, do: speak, cue: '"AGAIN'}, {who: goten, do: rise, pose: cheer}, {who: raditz, do: move, up: 100, cue: He goes}]

  nappa-digs:
    name: The allotment
    who: nappa
    backdrop: forest
    text: |
      Nappa has taken an allotment. It was somebody's, but they ran.
      "Vegeta always told me who to blow up. Then he blew me up, so I've had nobody to ask." He brightens. "You could point!"
    stage:
      - {who: villager, at: 84}
      - {who: nappa, do: enter, way: above, at: 66}
      - {who: villager, do: leave, way: right, cue: they ran}
      - {who: nappa, do: pose, pose: cheer, cue: He brightens}
    gain: {hint: Nappa as an ally}
  nappa-waits:
    name: A dud
    who: nappa
    backdrop: forest
    text: |
      Nappa has planted an Earth seed, and has been standing over it since yesterday with his guard up.
      "It hasn't screamed or anything. The packet says tomato. Is it a coward?"
    stage: [{who: nappa, at: 72, pose: guard}, {who: seedling, at: 54}]
    choices:
      feed:
        say: Buy it some plant food
        pay: {zeni: 150}
        gain: {hp: 15, text: "He tries it on you first, in case it is poison. It is mostly iron."}
      shout:
        say: Show it how to power up
        gain: {energy: 80, text: You both scream at it until lunch. It puts out a leaf., stage: [{who: seedling, at: 50}, {who: you, do: power}, {who: nappa, do: power, together: true}]}
  nappa-shows:
    name: Highly commended
    who: nappa
    backdrop: town
    text: |
      Nappa's tomato is green, and the size of a pea. At the flower show it comes eleventh. He raises two fingers at the tent, and stops.
      "You haven't pointed." Then, slowly: "I don't think I want you to. Is that allowed? Only the council wants a car park knocked down, too."
    stage:
      - {who: seedling, at: 50}
      - {who: villager, at: 94}
      - {do: darken, cue: eleventh}
      - {who: nappa, do: power, cue: He raises}
      - {who: villager, do: pose, pose: guard, together: true}
      - {do: brighten, cue: and stops}
    choices:
      garden:
        say: There is always next year
        gain: {flags: [nappa-gardens], text: '"Next year," says Nappa, who has never planned past lunch. He pins the card to his armour.'}
      demolish:
        say: Take the car park job
        gain:
          flags: [nappa-demolishes]
          text: It takes a second, and people clap. He has to sit down. Nobody has ever been left to clap.
          stage: [{who: van, at: 94}, {who: nappa, at: 60}, {who: nappa, do: fire, to: van, move: bomber-dx}, {who: van, do: explode}, {who: nappa, do: pose, pose: crouch, cue: sit down}]

  vegeta-watches:
    name: Notes
    who: vegeta
    backdrop: mountains
    text: |
      Vegeta has been watching you train, and making a noise.
      "If somebody else kills you, I shall have lost to a person who lost. It is unthinkable. Call me, and I will show you how it is done. It is not help. It is criticism."
    stage:
      - {who: you, at: 28, pose: guard}
      - {who: vegeta, do: enter, way: above, at: 72}
      - {who: vegeta, do: fire, move: galick-gun, cue: how it is done}
    gain: {hint: Vegeta as an ally}
  vegeta-looks-in:
    name: The other one
    who: vegeta
    backdrop: town
    text: |
      You find him in a hedge at Capsule Corp, looking at the washing line. There is the pink shirt. Beside it are some very small socks.
      "He has a family. He has a peg bag. I died for my pride, and he just went indoors." His voice is not right. "Hit me, or say something."
    stage:
      - {who: pink-shirt, at: 90, up: 35}
      - {who: vegeta, at: 62, pose: crouch, to: pink-shirt}
      - {who: vegeta, do: rise, to: you, cue: His voice}
    choices:
      spar:
        say: Hit him
        fight:
          foe: vegeta
          kind: spar
          power: 90
          lost: {text: He feels enormously better. You are glad to have helped., stage: [{who: you, at: 30, pose: down}, {who: vegeta, do: power}]}
        gain: {hp: 15, text: '"Thank you," says Vegeta, into the lawn. "That was dreadful."'}
      talk:
        say: Say that the other one is shorter
        gain: {int: 15, text: '"He is, isn''t he?" They are the same man. It gets him out of the hedge.'}
  vegeta-dresses:
    name: A parcel
    who: vegeta
    backdrop: mountains
    text: |
      Bulma saw him in the hedge. She has sent a parcel, with a note: WE HAD A SPARE.
      He has carried it to the top of a mountain and is holding it at arm's length, with a blast ready in the other hand. He has been like that since dawn.
      "Well? You have opinions."
    stage:
      - {who: vegeta, at: 72, pose: reach}
      - {who: pink-shirt, do: enter, way: air, at: 54, up: 25, cue: a parcel}
      - {who: vegeta, do: power, cue: a blast ready}
    choices:
      wear:
        say: Try it on
        gain: {flags: [vegeta-pink], text: '"It is salmon," he says at last. "And it is very soft, and if anybody lays a finger on you I shall end them."'}
      burn:
        say: Be your own prince
        gain:
          flags: [vegeta-proud]
          text: '"Yes. Let him have the socks. I shall have a subject." It is you. He keeps one button.'
          stage: [{who: pink-shirt, at: 50, up: 60}, {who: vegeta, do: fire, to: pink-shirt, move: galick-gun}, {who: pink-shirt, do: explode}, {who: vegeta, do: pose, pose: idle, to: you}]

  burter-calls:
    name: Breakfast
    who: burter
    backdrop: town
    text: |
      You wake up dressed, fed, and outside.
      "I don't do well without a team," says Burter. "There's nobody to wait for. Shout if you need anything. Actually I'll have been."
    stage:
      - {who: you, at: 34, pose: down}
      - {who: you, do: rise, cue: dressed}
      - {who: burter, do: enter, way: air, at: 68}
      - {who: burter, do: leave, way: right, cue: Actually}
      - {who: burter, do: enter, way: left, at: 14}
      - {who: sandwiches, do: enter, way: air, at: 48, together: true}
    gain: {hint: Burter as an ally}
  burter-is-timed:
    name: The stopwatch
    who: burter
    backdrop: desert
    text: |
      He has never actually been timed. He gives you a stopwatch and goes round the world.
      It is a wonderful time. According to Oob's book, it is the fourth fastest in the universe.
      "Well?" says Burter, shining.
    stage:
      - {who: burter, do: leave, way: right, cue: goes round}
      - {who: burter, do: enter, way: left, at: 68, cue: According}
      - {who: burter, do: pose, pose: cheer, cue: '"Well'}
    choices:
      truth:
        say: Tell him
        gain: {int: 25, text: '"Fourth," he says. He walks home. You did not know that he could.', stage: [{who: burter, do: move, at: 96, cue: He walks}]}
      lie:
        say: Drop the stopwatch
        gain: {speed: 40, text: '"Too fast for it!" He takes you round for a lap of honour. He saw the dial, of course. He sees everything.'}
  burter-sits:
    name: Fourth
    who: burter
    backdrop: island
    text: |
      Burter is sitting down. He has been doing it for nearly a minute.
      "I always knew, really. But if I'm not the fastest, I'm just blue." Something catches his eye. "Does the sun always do that? I've only ever seen it keep up."
    stage:
      - {who: burter, at: 62, pose: crouch}
      - {do: darken, cue: Something catches}
    choices:
      sit:
        say: Watch it go down
        gain: {flags: [burter-slow], text: It takes twenty minutes. He asks if there is another one on tomorrow., stage: [{who: you, at: 44, pose: crouch}, {who: burter, at: 60, pose: crouch}, {do: darken}]}
      race:
        say: Third is only one better
        gain: {flags: [burter-fast], text: He is gone before the "only". A postcard lands at your feet. It says THIRD., stage: [{who: burter, do: leave, way: air}, {who: leaflet, do: enter, way: above, at: 44, cue: A postcard}]}

  freeza-helps:
    name: At your service
    who: freeza
    backdrop: town
    text: |
      Freeza has moved into the best room. You had not known that there was one.
      "I am in your debt, and it itches. Call, and I shall shoot whoever is behind you. Or in front. You will be roughly on the way."
    stage:
      - {who: leaflet, at: 6, up: 30}
      - {who: freeza, do: enter, way: above, at: 72}
      - {who: freeza, do: fire, to: leaflet, move: death-beam, cue: Or in front}
      - {who: leaflet, do: explode}
      - {who: you, do: pose, pose: hurt, together: true}
    gain: {hint: Freeza as an ally}
  freeza-betrays:
    name: As promised
    who: freeza
    backdrop: wasteland
    text: |
      There is a card on your pillow, edged in gold. LORD FREEZA REQUESTS THE PLEASURE OF YOUR BACK.
      He has hired a wasteland. There are little flags. "You came! Nobody ever comes. Do turn round, and try to look surprised."
    stage:
      - {who: freeza, at: 72}
      - {who: you, do: enter, way: left, at: 30, cue: He has hired}
      - {who: freeza, do: power, cue: Do turn}
    choices:
      fight:
        say: Betray him first
        fight:
          foe: freeza
          kind: spar
          power: 90
          lost: {text: 'He stands over you with one finger lit. "But then who would I do it to next week?" He puts it away, appalled.', stage: [{who: you, at: 40, pose: down}, {who: freeza, at: 60, pose: reach}, {who: freeza, do: pose, pose: idle, cue: He puts}]}
        gain: {zeni: 600, text: '"At my own betrayal," he whispers. "Oh, you are learning."'}
      turn:
        say: Look surprised
        pay: {hp: 10}
        gain:
          energy: 250
          text: It goes through the shoulder. He has never missed a heart before, and is quiet all the way home.
          stage: [{who: freeza, do: fire, to: you, move: death-beam}, {who: you, do: pose, pose: hurt}]
  freeza-butters:
    name: Sandwiches
    who: freeza
    backdrop: island
    text: |
      There is a plate outside your door. The crusts have been removed with a death beam.
      "They are not an apology. I merely noticed that the bald one's were never eaten, and that you look at bread oddly." He has also brought a contract, in case you would rather not discuss it.
    stage:
      - {who: sandwiches, at: 48}
      - {who: freeza, do: enter, at: 74, cue: They are not}
      - {who: leaflet, do: enter, way: air, at: 60, up: 25, cue: a contract}
    choices:
      eat:
        say: Eat one
        gain: {flags: [freeza-trusted], text: It is not poisoned. He seems as shaken as you are., stage: [{who: sandwiches, at: 48}, {who: you, do: move, at: 38}, {who: freeza, do: pose, pose: guard, cue: He seems}]}
      sign:
        say: Not forgiven. Sign the contract
        gain: {flags: [freeza-signed], text: '"Quite right," says Freeza, with what may be respect. You leave the plate where Krillin would have found it.'}

  seventeen-naps:
    name: Again
    who: android-17
    backdrop: ice
    text: |
      The van is parked on your flowerbed.
      "That thing where you hit me and it was later. I want to learn to do it by myself." He switches on a barrier, to keep the light out. "You can borrow this when I'm up."
    stage:
      - {who: van, do: enter, way: right, at: 90}
      - {who: android-17, do: enter, way: air, at: 64}
      - {who: android-17, do: power, cue: switches on}
    gain: {hint: Android 17 as an ally}
  seventeen-dreams:
    name: A fault
    who: android-17
    backdrop: forest
    text: |
      He managed four minutes, and has come to report a fault.
      "There were pictures. I had a different name, and a dog. I think it's left over from before the doctor." He holds out a screwdriver. "I can't reach."
    stage: [{who: android-17, at: 66, pose: down}, {who: android-17, do: rise, cue: and has come}, {who: android-17, do: pose, pose: reach, cue: He holds}]
    choices:
      keep:
        say: Leave it in
        gain: {hp: 15, text: "He goes back for another look. You keep watch, and get the best rest that you have had in weeks."}
      mend:
        say: Turn it down a bit
        gain: {energy: 300, text: A part comes out that you can use. He still gets the dog.}
  seventeen-wants:
    name: Wanting something
    who: android-17
    backdrop: island
    text: |
      "I think I want something. Two things. It's horrible, how do you manage?"
      There is an island here with some animals on it, and nobody to look after them. And there is the future that he came from, which is on fire because he was bored.
    stage:
      - {who: android-17, at: 56}
      - {who: dinosaur, do: enter, way: right, at: 94, cue: some animals}
      - {do: darken, cue: And there is}
    choices:
      stay:
        say: Stay for the animals
        gain: {flags: [seventeen-ranger], text: He counts them twice and gives them all the same name. He says that it was the dog's., stage: [{who: dinosaur, at: 90}, {who: android-17, at: 60, to: dinosaur}]}
      return:
        say: Go back and put it out
        gain: {flags: [seventeen-driver], text: '"After Sunday, then. It will take centuries." He nearly smiles. "I might get tired."', stage: [{who: van, at: 90}]}
