# A two-week campaign. It borrows the built-in origins, town, masters, challengers and economy.
campaigns:
  lighthouse:
    name: The Lighthouse
    about: Two weeks, one island, and a keeper who wants her lamp back.
    worlds: [gull-island]
    origins: origins
    first_moves: [lantern-ray, kamehameha, finger-blast, masenko]
    story: lighthouse-story
    town: town
    masters: masters
    challengers: challengers
    places: [the jetty, the boathouse, the gift shop]
    bosses:
      - foe: yamcha
        scene: the-wrecker
        trick: Homing shots. Four dodges cancel one, and three do nothing.
        pl: 5,500
        hp: 1,000
        energy: 500
        usual_pl: 4,500
        usual_hp: 900
        usual_energy: 400
      - foe: mustard
        scene: the-keeper
        trick: Her ray is wide and swift, so block, and start early.
        pl: 7,000
        hp: 1,100
        energy: 600
        usual_pl: 6,000
        usual_hp: 950
        usual_energy: 500
    endings: [lamp-lit]
    epilogue:
      gull-fed: A gull follows you everywhere now.

worlds:
  gull-island:
    name: Gull Island
    backdrop: island
    balls: 3
    deck: gull-island
    rival: pilaf
    rival_steps: 1
    dragon: shenron
    terrain:
      g: {name: turf, colour: "#4f9a45", minutes: 15}
      r: {name: rocks, colour: "#7d7268", marks: "^ ", minutes: 30}
      w: {name: sea, colour: "#27508f", marks: "~  ", minutes: 40, water: true}
    map: |
      wwwwrrwwwwwwww
      wwgrrrggwwrrww
      wgggrgggggggrw
      wggggg@gggggww
      wwgggggggrgggw
      wwwggwwggrrgww
      wwwwwwwwggwwww

encounters:
  lamp-out:
    name: The lamp is out
    deck: lighthouse-story
    who: mustard
    backdrop: island
    text: |
      The ferry drops you on Gull Island, slightly faster than it meant to. The lighthouse is dark.
      "Somebody has had my lamp," says the keeper. "You have two Sundays to prove that it wasn't you, {name}."
    gain: {zeni: 200}
  gull-nest:
    name: A nest
    deck: gull-island
    backdrop: island
    text: A gull is sitting on the dragon ball, and has high hopes for it.
    choices:
      trade:
        say: Offer it your chips
        pay: {zeni: 50}
        gain: {ball: true, flags: [gull-fed]}
      wait:
        say: Wait for it to lose heart
        gain: {ball: true, text: It takes a long look at you first.}
  the-wrecker:
    name: The wrecker
    backdrop: island
    text: Yamcha comes up the beach with a lamp-shaped bulge under his coat. "It's for night games," he says.
    choices:
      fight: {say: Ask for it back, fight: {foe: yamcha}, gain: {zeni: 300}}
  the-keeper:
    name: The keeper
    backdrop: island
    text: You climb three hundred stairs with the lamp. Mustard looks at it, then at you. "Caught with it in your hands."
    choices:
      fight: {say: Explain firmly, fight: {foe: mustard}, gain: {forms: [full-beam]}}
  lamp-lit:
    name: The lamp is lit
    who: mustard
    backdrop: island
    text: That night the ferry stops at the jetty, on purpose. Mustard nearly apologises.
