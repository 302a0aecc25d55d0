# yaml-language-server: $schema=../schema.json
# What lineup.yaml adds to the town, its board and Earth's guardians, so that every week has its own.
encounters:
  videl-spars:
    name: Sparring
    deck: later-spars
    needs: {week: 3, until: 4}
    backdrop: dojo
    choices:
      spar: {say: Spar with Videl, about: She takes notes., fight: {foe: videl, kind: spar}}
  tien-spars:
    name: Sparring
    deck: later-spars
    needs: {week: 5}
    backdrop: dojo
    choices:
      spar: {say: Spar with Tien, about: He counts as a class., fight: {foe: tien, kind: spar}}
  piccolo-spars:
    name: Sparring
    deck: later-spars
    needs: {week: 7}
    backdrop: dojo
    choices:
      spar: {say: Spar with Piccolo, about: He calls this babysitting., fight: {foe: piccolo, kind: spar}}

  king-chappa:
    name: King Chappa
    deck: later-challengers
    needs: {week: 3}
    backdrop: tournament
    choices:
      fight: {say: "Challenge: King Chappa", about: He has signed it eight times., fight: {foe: king-chappa, spared: {speed: 30, text: He shows you where the other six arms come from. It is all in the elbows.}}, gain: {zeni: 500}}
  salza:
    name: Salza
    deck: later-challengers
    needs: {week: 6}
    backdrop: forest
    choices:
      fight: {say: "Challenge: Salza", about: The card is scented., fight: {foe: salza, spared: {reveals: 1, text: He has been sitting on a clue. It is the only thing here that he finds comfortable.}}, gain: {zeni: 700}}
  android-14:
    name: Android 14
    deck: later-challengers
    needs: {week: 8}
    backdrop: ice
    choices:
      fight: {say: "Challenge: Android 14", about: It says SON GOKU. Oob says that it means you., fight: {foe: android-14}, gain: {zeni: 800}}
  bojack:
    name: Bojack
    deck: later-challengers
    needs: {week: 9}
    backdrop: city-ruins
    choices:
      fight: {say: "Challenge: Bojack", about: He has nailed it to the mayor., fight: {foe: bojack, spared: {energy: 150, text: He has never been let off before. He gives you his rum.}}, gain: {zeni: 900}}

  heavy-hole:
    name: A heavy hole
    deck: later-guardians
    needs: {week: 6}
    backdrop: mountains
    text: The spade weighs ten times what it did. Somebody at the bottom has had the gravity done, and would love to show you round.
    choices:
      fight: {say: Go down lightly, fight: {foe: pui-pui}, gain: {ball: true, zeni: 300}}
  night-light:
    name: A night light
    deck: later-guardians
    needs: {week: 8}
    backdrop: forest
    text: It is very dark in this hole. The ball is the only light, and something is saving it for pudding.
    choices:
      fight: {say: Clear the table, fight: {foe: yakon}, gain: {ball: true}}
