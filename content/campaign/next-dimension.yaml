# yaml-language-server: $schema=../schema.json
# Being dead, who is met there, and being wished back.
afterlives:
  next-dimension:
    name: The next dimension
    picture: yemma
    wish: friends-wish
    stone: The balls are still stone. Bulma has tried boiling one.
    gathered: They have the lot, and are arguing about the wording.
    searching:
      - Goten found one in a nest, and has been adopted.
      - Bulma is draining a lake. She says that she will put it back.
      - Roshi is searching the beach, very thoroughly.
      - Oob has shown a crab a red card, and it has let go.
      - Gohan has worked out where they are, and drawn a graph.
      - Korin was sitting on one.
      - Trunks has bought the desert, to save time.
    strangers:
      - '{foe} is in the queue, holding ticket nine billion and four. "You," they say. "I was having such a good week."'
      - '{foe} is telling some clouds how the fight went. In this version there were six of you.'
      - '"No hard feelings," says {foe}. "No feelings at all below the neck, in fact. They say that it wears off."'
      - '{foe} has been given a mop and a small lake of blood. "Do not walk there, {name}. I have just done there."'
    meetings:
      yamcha:
        needs: {flags: [yamcha-dead], without: [yamcha-back]}
        text: '"They have a plaque here with my name on," says Yamcha. "It is a parking space." He lowers his voice. "Has anybody mentioned a wish? No rush. Has anybody, though?"'
      krillin:
        needs: {flags: [krillin-dead], without: [krillin-back]}
        text: 'Krillin has his own mug here. "Don''t feel bad, {name}. Did the hair go gold? It always goes gold. Just once I would like to see it."'
      raditz: {text: '"Twice," says Raditz. "Twice I have been the first one. Does anybody ever ask what I might have become by week five?"'}
      nappa: {text: 'Nappa has an allotment. "Just radishes. They don''t explode, they don''t scream." He pats the soil. "I miss the screaming."'}
      vegeta: {text: '"I am not dead," says Vegeta, under his halo. "I am training somewhere that you cannot follow." He notices that you have. He does another press-up.'}
      zarbon: {text: 'Zarbon has tilted his halo. "Overhead lighting, for eternity. I assume that this is the punishment."'}
      burter: {text: '"Fastest in the next dimension!" says Burter. He has been round the queue nine times, and lost his place each time.'}
      freeza: {text: 'Freeza hangs from a tree in a cocoon, while teddy bears sing to him. "When I get out," he says, "I shall start with the one on the tambourine."'}
      android-19: {text: '"They cannot decide whether I have a soul," says Android 19. "I am in Lost Property until Thursday."'}
      android-17: {text: '"It''s all right here," says Android 17. "No trees, though." He has stolen the sweeper''s lorry twice. "Has my sister been round? She will."'}
      cell: {text: '"I contain the cells of five great warriors," says Cell, "and have been given five forms to fill in."'}
      king-piccolo: {text: '"Three hundred years in a rice cooker," says King Piccolo, "and it had more leg room than this."'}
      king-cold: {text: 'King Cold has asked for the manager. The manager is forty feet tall. King Cold is being charming.'}
      android-13: {text: '"They took my hat," says Android 13. "Said I already had one." He flicks the halo. "It don''t keep off nothing."'}
      saibaman: {text: 'The Saibaman sees you, and opens its arms. An ogre gently lowers them. They have been working on this.'}
      pilaf: {text: '"I have annexed this bench," says Emperor Pilaf. An old lady''s soul asks him to move up. "I have annexed half of this bench."'}
      ginyu: {text: '"Change now!" cries Ginyu, at a passing cloud. Nobody here has a body. He holds the pose anyway.'}
      recoome: {text: '"Recoome," says Recoome, "is having a think." The ogres have roped off the area.'}
      guldo: {text: 'Guldo holds his breath to stop time. It is eternity. Nobody notices.'}
      jeice: {text: 'Jeice is doing one fifth of a pose. "It makes sense when the others are here, mate. Send them down, would you?"'}
      dodoria: {text: '"I told you everything, and you blew me up anyway," says Dodoria. "Or was that the other one? You all have the hair."'}
      cooler: {text: '"I lasted longer than my brother," says Cooler. "I have asked the ogre to write that down."'}
      tao: {text: 'Tao hands you a card. It says DEAD, BUT AVAILABLE. His rates have gone up, because of the commute.'}
      gero: {text: '"I have years of data on you now," says Dr. Gero. "Well. Four minutes. But I go over them a great deal."'}
      turles: {text: 'Turles has been barred from King Yemma''s orchard. "They keep calling me Goku," he says. "That is the worst of it."'}
      bardock: {text: '"I saw this coming," says Bardock. "I see everything coming. It has never once helped."'}

encounters:
  check-in:
    name: The next dimension
    picture: yemma
    backdrop: snake-way
    text: |
      "{name}," booms King Yemma. "Mind the desk, it's mahogany." He stamps your hand and issues you a halo, slightly used. "You stay until somebody wishes otherwise. The calendar won't wait."
      A voice in your head says, "Since you're here, there's a road."
    stage: [{who: yemma, at: 68}, {who: you, do: enter, way: above, at: 25}, {do: shake, cue: booms}, {do: shake, cue: stamps}]
  friends-wish:
    name: Somebody else's wish
    picture: dragon
    backdrop: wasteland
    text: |
      On Earth, noon goes black. "ONE WISH. WEALTH? ETERNAL YOUTH?" There is a longer pause than you would like.
      "Bring back {name}," says Bulma, through her teeth. Seven stones fly off over the horizon.
  wished-back:
    name: Wished back
    who: goten
    backdrop: island
    text: |
      The halo pops like a soap bubble. Goten is holding a shovel and a very long receipt.
      "We were going to ask for a water slide. Did you bring me anything?"
