# yaml-language-server: $schema=../schema.json
# The shop, spars and tournaments are always listed. Challengers take turns on the board.
encounters:
  tournament-1:
    name: The village fête
    deck: town
    needs: {week: 2, until: 2, weekday: 6}
    backdrop: tournament
    choices:
      enter:
        say: "Tournament: the fête"
        about: Two rounds, for 150 points and 800 zeni.
        limit: once
        fight:
          foe: hercule
          kind: spar
          power: 80
          lost:
            text: You have failed to beat Mr. Satan. Nobody is more frightened by this than he is.
            stage: [&floored {who: you, at: 30, pose: down}, {who: hercule, at: 62, pose: cheer}, {who: hercule, do: move, at: 88, pose: guard, cue: Nobody}]
        gain:
          text: He tells the cameras that he slipped.
          stage: [{who: hercule, do: rise, pose: cheer, cue: cameras}, {who: hercule, do: fall, cue: slipped}]
          then: final-1
  final-1:
    name: The final
    backdrop: tournament
    text: Videl has just watched her father lose, and is the only one here who saw how. She has stopped blinking.
    stage:
      - {who: hercule, at: 92, pose: down}
      - {who: videl, do: enter, at: 66, cue: is the only}
      - {who: videl, do: power, cue: stopped blinking}
    choices:
      fight:
        say: Bow
        fight:
          foe: videl
          kind: spar
          lost:
            zeni: 100
            text: Videl takes the cheque and the marrow. Her father takes the credit. Second prize is your bus fare, and a talk on marrows.
            stage:
              - *floored
              - {who: videl, at: 78, pose: cheer}
              - {who: marrow, do: enter, way: above, at: 96, cue: the marrow}
              - {who: hercule, do: enter, way: right, at: 54, pose: cheer, cue: Her father}
              - {who: videl, do: pose, pose: idle}
        gain:
          points: 150
          zeni: 800
          text: First prize is a cheque and a marrow.
          stage: [{who: marrow, do: enter, way: above, at: 46, cue: a marrow}, {do: shake}, {who: you, do: pose, pose: cheer}]
  tournament-2:
    name: The Galactic Open
    deck: town
    needs: {week: 5, until: 5, weekday: 6}
    backdrop: tournament
    choices:
      enter:
        say: "Tournament: Galactic Open"
        about: Two rounds, for 200 points and a bean.
        limit: once
        fight:
          foe: krillin
          kind: spar
          power: 90
          lost:
            text: '"I am through?" says Krillin. "Something terrible is going to happen."'
            stage: [*floored, {who: krillin, at: 66, pose: cheer}, {who: krillin, do: pose, pose: guard, cue: Something}]
        gain: {text: '"Knocked out in the first round," he sighs happily. "Alive."', then: final-2}
  final-2:
    name: The final
    backdrop: tournament
    text: Tien has entered as a team of four.
    stage:
      - {who: tien, do: enter, at: 56}
      - {who: tien 2, do: enter, way: air, at: 70, cue: a team}
      - {who: tien 3, do: enter, way: air, at: 84, together: true}
      - {who: tien 4, do: enter, way: air, at: 98, together: true}
    choices:
      fight:
        say: Bow four times
        fight:
          foe: tien
          kind: spar
          lost:
            text: Tien comes first, second, third and fourth. There is no prize for fifth.
            stage: [*floored, {who: tien, at: 56, pose: cheer}, {who: tien 2, do: enter, way: air, at: 70, cue: second}, {who: tien 3, do: enter, way: air, at: 84, cue: third}, {who: tien 4, do: enter, way: air, at: 98, cue: fourth}]
        gain: {points: 200, zeni: 600, items: {senzu: 1}, text: He shakes your hand until it is quite late.}
  tournament-3:
    name: The World Tournament
    deck: town
    needs: {week: 8, until: 8, weekday: 6}
    backdrop: tournament
    choices:
      enter:
        say: "Tournament: the Worlds"
        about: Two rounds, for 250 points and the belt.
        limit: once
        fight:
          foe: trunks
          kind: spar
          power: 60
          lost: {text: '"I did warn you," says Trunks. "Next week. You were very nice about it."', stage: [*floored]}
        gain: {text: '"I let you win," says Trunks, from the car park.', then: final-3}
  final-3:
    name: The final
    backdrop: tournament
    text: Piccolo takes off his turban. It cracks a paving stone.
    stage:
      - {who: piccolo, do: enter, way: above, at: 70}
      - {do: shake, cue: It cracks}
      - {who: piccolo, do: power}
    choices:
      fight:
        say: Bow
        fight:
          foe: piccolo
          kind: spar
          power: 105
          lost:
            text: Piccolo is champion of the world. He leaves the belt in the ring, and goes to stand on a rock.
            stage: [*floored, {who: piccolo, at: 70}, {who: champions-belt, do: enter, way: air, at: 56, cue: the belt}, {who: piccolo, do: leave, way: above, cue: and goes}]
        gain:
          points: 250
          zeni: 1000
          flags: [champion]
          text: You are champion of the world. The belt has Mr. Satan's name on it, in pen.
          stage: [{who: you, do: pose, pose: cheer}, {who: champions-belt, do: enter, way: above, at: 46, cue: The belt}]

  sparring:
    name: Sparring
    deck: town
    backdrop: dojo
    choices:
      gohan: {say: Spar with Gohan, about: Safe practice., fight: {foe: gohan, kind: spar}}
      goten: {say: Spar with Goten, about: He has learned Solar Flare., needs: {week: 2}, fight: {foe: goten, kind: spar, power: 85}}

  shop:
    name: Capsule Mart
    deck: town
    who: bulma
    backdrop: town
    choices:
      shirt: {say: Weighted shirt, picture: shop-shirt, limit: once, pay: {zeni: 400}, gain: {garments: 15}}
      boots: {say: Weighted boots, picture: shop-boots, limit: once, needs: {week: 2, pl: 12000}, pay: {zeni: 1200}, gain: {garments: 30}}
      cape: {say: Weighted cape, picture: shop-cape, limit: once, needs: {week: 5, pl: 23000}, pay: {zeni: 3500}, gain: {garments: 50}}
      bean-1: &bean {say: Senzu bean, picture: shop-bean, about: The only one this saga. Oob allows one a match., limit: once, needs: {until: 3}, pay: {zeni: 600}, gain: {items: {senzu: 1}}}
      bean-2: {<<: *bean, needs: {week: 4, until: 6}, pay: {zeni: 1200}}
      bean-3: {<<: *bean, needs: {week: 7}, pay: {zeni: 2500}}
      scouter: {say: Scouter, picture: shop-eyepiece, about: Stops a Solar Flare., limit: once, needs: {day: 19}, pay: {zeni: 700}, gain: {items: {scouter: 1}}}
      baba: {say: Baba's fortune, picture: shop-fortune, limit: weekly, needs: {day: 12}, pay: {zeni: 500}, gain: {reveals: 1}}
      feast: {say: All you can eat, picture: lunch-table, about: They will not make that offer again., limit: weekly, needs: {day: 34}, pay: {zeni: 900}, gain: {energy: 150}}
      radar: {say: Radar manual, picture: shop-manual, about: It turns out that there is a second button., limit: once, needs: {day: 10}, pay: {zeni: 450}, gain: {int: 60}}
      shoes: {say: Burter's old shoes, picture: shop-shoes, about: Each has been to the moon., limit: once, needs: {day: 46}, pay: {zeni: 1000}, gain: {speed: 160}}
      gravity: {say: Gravity room hire, picture: shop-weight, about: Bulma charges by the g., limit: weekly, needs: {day: 48}, pay: {zeni: 1500, days: 1}, gain: {points: 100}}
      battery: {say: Gero's spare battery, picture: shop-battery, about: Do not ask where it goes., limit: once, needs: {day: 53}, pay: {zeni: 1600}, gain: {energy: 800}}
      insurance: {say: Baba's life insurance, picture: shop-policy, about: She knows a man at the check-in., limit: once, needs: {day: 55}, pay: {zeni: 1200}, gain: {lives: 1}}
      water: {say: Korin's other water, picture: shop-flask, about: This one is not from the tap., limit: once, needs: {day: 60}, pay: {zeni: 2000, hp: 60}, gain: {pl: 3000}}

  giran:
    name: Giran
    deck: challengers
    needs: {until: 3}
    backdrop: town
    choices:
      fight: {say: "Challenge: Giran", about: He is eating the bus shelter., fight: {foe: giran, power: 95, spared: {points: 20, text: He shows you where he was ticklish.}}, gain: {zeni: 350}}
  nam:
    name: Nam
    deck: challengers
    needs: {until: 3}
    backdrop: town
    choices:
      fight: {say: "Challenge: Nam", about: He is very sorry but he needs the purse., fight: {foe: nam, power: 95, spared: {reveals: 1, text: His village saw something orange fall.}}, gain: {zeni: 350}}
  spopovich:
    name: Spopovich
    deck: challengers
    needs: {until: 4}
    backdrop: town
    choices:
      fight: {say: "Challenge: Spopovich", about: His challenge is a dent in the noticeboard., fight: {foe: spopovich}, gain: {zeni: 400}}
  murasaki:
    name: Murasaki
    deck: challengers
    needs: {week: 2, until: 5}
    backdrop: forest
    choices:
      fight: {say: "Challenge: Murasaki", about: He is hiding behind his own poster., fight: {foe: murasaki}, gain: {zeni: 400}}
  cui:
    name: Cui
    deck: challengers
    needs: {week: 3, until: 6}
    backdrop: town
    choices:
      fight: {say: "Challenge: Cui", about: Whatever he points at is not there., fight: {foe: cui}, gain: {zeni: 500}}
  recoome:
    name: Recoome
    deck: challengers
    needs: {week: 4}
    backdrop: city-ruins
    choices:
      fight: {say: "Challenge: Recoome", about: He has been announcing himself since dawn., fight: {foe: recoome, spared: {speed: 40, text: He teaches you the pose. It is good for the hamstrings.}}, gain: {zeni: 600}}
  jeice:
    name: Jeice
    deck: challengers
    needs: {week: 4}
    backdrop: island
    choices:
      fight: {say: "Challenge: Jeice", about: He has lost the rest of his pose., fight: {foe: jeice, spared: {reveals: 1, text: He is touched. He draws you a map on a beer mat.}}, gain: {zeni: 600}}
  gero:
    name: Dr. Gero
    deck: challengers
    needs: {week: 6}
    backdrop: mountains
    choices:
      fight: {say: "Challenge: Dr. Gero", about: He calls it a survey., fight: {foe: gero}, gain: {zeni: 700}}
  android-16:
    name: Android 16
    deck: challengers
    needs: {week: 7}
    backdrop: forest
    choices:
      fight: {say: "Challenge: Android 16", about: He has mistaken you for Goku. It is the hair., fight: {foe: android-16, spared: {reveals: 1, text: A bird has told him something. He passes it on.}}, gain: {zeni: 800}}
  cell-junior:
    name: Cell Junior
    deck: challengers
    needs: {week: 7}
    backdrop: desert
    choices:
      fight: {say: "Challenge: Cell Junior", about: It is somebody's homework., fight: {foe: cell-junior}, gain: {zeni: 800}}
