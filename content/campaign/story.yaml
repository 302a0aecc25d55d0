# yaml-language-server: $schema=../schema.json
# Beginnings, mornings, wishes and endings.
encounters:
  the-crack:
    name: A crack in the sky
    deck: story
    who: oob
    backdrop: wasteland
    text: |
      There is a crack in the sky, and a boy with a whistle under it.
      "I'm Oob. I referee. That is the border of the next dimension, and every Sunday somebody dreadful is going to climb out. The famous Saiyans are all on a fishing trip. You have a tail, {name}, so you'll do."
    stage:
      - {who: oob, at: 68}
      - {do: shake}
      - {who: crack, do: enter, way: air, at: 50, up: 100, together: true}
      - {who: you, do: enter, way: left, at: 28, cue: with a whistle}
      - {who: oob, do: pose, pose: cheer, cue: That is the border}
      - {do: darken, cue: somebody dreadful}
      - {do: shake, together: true}
      - {do: brighten, cue: The famous}
      - {who: oob, do: move, at: 62, cue: You have a tail}
    gain: {then: the-plan}
  the-plan:
    name: Six days
    who: bulma
    backdrop: town
    text: |
      Bulma throws you a dragon radar. "Raditz is first. You can train or take lessons on weekdays, hunt dragon balls, or pick a fight in town. One win is worth a week of push-ups, but push-ups never killed anybody."
      "You can't do it all. Don't be dead on Sunday."
    stage:
      - {who: bulma, do: enter, at: 68, pose: reach}
      - {who: radar, do: enter, way: above, at: 48, cue: dragon radar}
      - {who: bulma, do: pose, pose: idle}
    gain: {zeni: 200}
  pilaf-declares:
    name: A rival
    deck: story
    needs: {day: 3}
    who: pilaf
    backdrop: desert
    text: |
      A leaflet lands on your head. EMPEROR PILAF IS COLLECTING THE DRAGON BALLS. DO NOT LOOK FOR HIM. HE IS THE LARGE P ON YOUR MAP.
      His radar is better than yours, and he walks in straight lines. Watch where he is heading.
    stage:
      - {who: leaflet, do: enter, way: above, at: 36, up: 30}
      - {who: you, do: pose, pose: guard}
      - {who: leaflet, do: fall, at: 44}
      - {who: pilaf, do: enter, way: left, at: 62, cue: DO NOT LOOK}
      - {who: pilaf, do: move, at: 86, pose: cheer, cue: he walks}
  the-ship:
    name: A ship
    deck: story
    needs: {week: 4}
    picture: ship
    backdrop: town
    text: |
      "Namek has seven more balls and hardly any land to hide them on," says Bulma, from under a spaceship. "Two days out, two days back, and there's a gym aboard. Leave on a Monday and you'll be home for Sunday. Leave on a Thursday and I'll tell the papers why."
    stage:
      - {who: ship, at: 82}
      - {who: bulma, at: 60, pose: down}
      - {who: bulma, do: speak}
      - {who: bulma, do: rise, cue: Leave on a Thursday}
    gain: {flags: [ship], hint: the way to Namek}
  ticking:
    name: No ki at all
    deck: story
    needs: {week: 7}
    who: trunks
    backdrop: city-ruins
    text: |
      A young man with a sword steps out of a time machine. "I bring a terrible warning. Androids are—" He sees the calendar. "Oh. You have it written down."
      He leaves you his packed lunch, so that the trip is not wasted.
    stage:
      - {who: time-machine, do: enter, way: air, at: 86}
      - {who: trunks, do: enter, way: air, at: 80, cue: steps out}
      - {who: trunks, do: move, at: 62, pose: reach}
      - {who: trunks, do: pose, pose: idle, cue: He sees}
      - {who: sandwiches, do: enter, way: air, at: 46, cue: packed lunch}
    gain: {items: {senzu: 1}}

  revenge-turles:
    name: Next of kin
    deck: story
    needs: {killed: [vegeta], day: 24}
    backdrop: wasteland
    text: A Saiyan is sitting on your roof, eating your fruit. "You sent the prince back down. He owed me money."
    stage:
      - {who: turles, at: 70, up: 70, pose: crouch}
      - {who: turles, do: move, up: 0, cue: He owed}
    choices:
      fight: {say: Get him off the roof, fight: {foe: turles, power: 105}}
      pay: {say: Settle the debt, pay: {zeni: 900}, gain: {text: He counts it twice and takes the fruit bowl too.}}
  revenge-cooler:
    name: The older brother
    deck: story
    needs: {killed: [freeza], day: 45}
    backdrop: ice
    text: '"Freeza was spoiled, cruel and short," says the thing on your lawn. "But he was family, and Father is asking questions."'
    stage:
      - {who: cooler, do: enter, way: above, at: 70}
      - {who: cooler, do: power, cue: But he was}
    choices:
      fight: {say: Answer them, fight: {foe: cooler, power: 105}}
      hide: {say: Hide until he gets bored, pay: {ground: true}, gain: {text: He is thorough about being bored.}}
  revenge-tao:
    name: A professional
    deck: story
    needs: {kills: 4}
    backdrop: forest
    text: A man arrives on a thrown pillar. "The families of those you finished have clubbed together. There was a bake sale."
    stage:
      - {who: pillar, do: enter, way: right, at: 72}
      - {who: tao, do: enter, way: right, at: 72, up: 25, together: true}
      - {do: shake}
      - {who: tao, do: move, at: 56, up: 0}
    choices:
      fight: {say: Earn him his fee, fight: {foe: tao, power: 110}}
      pay: {say: Outbid the bake sale, pay: {zeni: 600}, gain: {text: He writes a receipt and throws another pillar.}}
  revenge-bardock:
    name: A class action
    deck: story
    needs: {kills: 13, week: 7}
    backdrop: wasteland
    text: '"It is getting crowded down there," says Bardock, "and they all mention you. I saw a vision of myself punching you, so I thought I had better turn up."'
    stage:
      - {who: bardock, do: enter, way: above, at: 70, halo: true}
      - {who: bardock, do: power, cue: punching you}
    choices:
      fight: {say: Prove the vision wrong, fight: {foe: bardock, power: 70}}
      pay: {say: Settle out of court, pay: {zeni: 1500}, gain: {text: He had not foreseen that. He seems quite cheered.}}
  revenge-eighteen:
    name: The twin
    deck: story
    needs: {killed: [android-17], day: 59}
    backdrop: city-ruins
    text: '"He was an idiot," says Android 18, taking off her earrings. "He was my idiot."'
    stage:
      - {who: android-18, do: enter, at: 74}
      - {who: android-18, do: move, at: 58, cue: He was my}
      - {do: shake}
    choices:
      fight: {say: Put your guard up, fight: {foe: android-18, power: 100}}
      pay: {say: Take her shopping, pay: {zeni: 2000}, gain: {text: You carry the bags. You are not forgiven.}}

  shenron:
    name: Shenron
    picture: dragon
    backdrop: wasteland
    text: Noon goes black. Something very long unrolls across the sky, and yawns. "ONE WISH. I HAVE HEARD THE ONE ABOUT MORE WISHES."
    choices: &wishes
      body: {say: A body that will not break, gain: {hp: 100, text: '"DONE. YOU WILL NEED NEW TROUSERS."'}}
      power: {say: Unlock my power, gain: {pl: 3000, energy: 300, text: '"DONE. IT WAS NOT LOCKED, ONLY STIFF."', stage: [{who: you, do: power}]}}
      move:
        say: A move that nobody teaches
        limit: once
        gain: {moves: [solar-kamehameha, final-flash], text: '"HAVE TWO. POINT THEM AWAY FROM THE PLANET."'}
      life: {say: A life in reserve, gain: {lives: 1, hp: 40, text: '"DONE. KEEP IT SOMEWHERE DRY."'}}
      yamcha:
        say: Bring Yamcha back
        needs: {flags: [yamcha-dead], without: [yamcha-back]}
        gain:
          flags: [yamcha-back]
          speed: 200
          items: {senzu: 2}
          text: '"HIM? IF YOU ARE SURE." Yamcha weeps, and teaches you everything he knows about running.'
          stage:
            - {who: yamcha, do: enter, way: air, at: 30, pose: down, halo: true, cue: IF YOU}
            - {who: yamcha, do: rise, halo: false, cue: Yamcha weeps}
            - {who: yamcha, do: leave, way: left, cue: running}
            - {who: yamcha, do: enter, way: right, at: 28, pose: cheer}
      krillin:
        say: Bring Krillin back
        needs: {flags: [krillin-dead], without: [krillin-back]}
        gain:
          flags: [krillin-back]
          hp: 50
          items: {senzu: 2}
          text: '"HE HAS A LOYALTY CARD." Krillin hugs you so hard that it counts as training.'
          stage:
            - {who: krillin, do: enter, way: above, at: 36, halo: true}
            - {who: krillin, do: pose, pose: cheer, halo: false, cue: Krillin hugs}
            - {who: krillin, do: move, at: 18, pose: reach}
            - {who: you, do: pose, pose: hurt}
            - {do: shake, together: true}
      mend:
        say: Restore what was destroyed
        needs: {losses: 1}
        gain: {mends: true, flags: [mended], text: '"DONE. I MOVED A FEW OF THE BINS."'}
  porunga:
    name: Porunga
    where: namek
    picture: dragon
    backdrop: namek
    text: This dragon has shoulders. He speaks only Namekian, so a small child interprets. "He says one wish. He says the three was a promotion."
    choices: *wishes

  ending-ruins:
    name: What is left
    needs: {losses: 4}
    who: oob
    backdrop: city-ruins
    text: |
      The crack closes over a much quieter world. People come up from the cellars and look for their streets.
      "It goes down as a win," says Oob, and for once he does not blow the whistle. You pick up a brick, {name}, and then another.
    stage:
      - {who: you, at: 40}
      - {who: oob, at: 62}
      - {who: brick, at: 28}
      - {who: brick 2, at: 22}
      - {who: villager, do: enter, way: below, at: 86, cue: come up}
      - {who: villager 2, do: enter, way: below, at: 6, together: true}
      - {who: you, do: pose, pose: crouch, to: brick, cue: You pick up}
      - {who: brick, do: move, at: 22, up: 6, cue: and then another}
  ending-feared:
    name: The one they warn about
    needs: {kills: 18}
    who: oob
    backdrop: wasteland
    text: |
      The crack closes from the other side. You can hear them nailing boards across it.
      The Earth is safe, and very polite to you. In the next dimension, old tyrants frighten young ones with tales of what comes on Sundays. They call it {name}.
    stage:
      - {who: you, at: 45}
      - {who: oob, at: 62}
      - {who: crack, at: 50, up: 95}
      - {who: boards, do: enter, way: air, at: 50, up: 95, cue: nailing}
      - {do: shake}
      - {who: oob, do: move, at: 92, pose: guard, cue: very polite}
      - {do: darken, cue: old tyrants}
      - {who: you, do: transform, form: super-saiyan, cue: They call it}
  ending-friends:
    name: Sunday lunch
    needs: {mercies: 8}
    who: oob
    backdrop: island
    text: |
      The crack closes, with a good many of its villains on the wrong side. They have nowhere to go, and they are used to seeing you on Sundays.
      So there is lunch. There are rules about blasts at the table. Somebody who once blew up a planet asks you, {name}, to pass the salt.
    stage:
      - {who: you, at: 28}
      - {who: lunch-table, do: enter, way: below, at: 52, cue: So there is}
      - {who: oob, do: enter, way: left, at: 8, pose: cheer, cue: There are rules}
      - {who: ally, do: enter, way: right, at: 76, pose: reach, cue: Somebody who}
      - {who: ally 2, do: enter, way: right, at: 94, together: true}
  ending-scarred:
    name: Most of the world
    needs: {losses: 1}
    who: bulma
    backdrop: city-ruins
    text: |
      The crack closes. The maps need a few corrections, and you know each one by heart.
      "You saved most of the world, {name}," says Bulma. "That's better than the usual lot manage." She has already won the contract to rebuild it.
    stage:
      - {who: brick, at: 48}
      - {who: bulma, do: enter, at: 68, cue: and you know}
      - {who: bulma, do: pose, pose: cheer, cue: She has already}
  ending-whole:
    name: Not one window
    who: goku
    backdrop: island
    text: |
      The crack closes without a sound. Not one town was lost.
      That evening the famous Saiyans get back from fishing. "Did we miss anything?" says Goku. Then he looks at you properly, {name}, and starts to grin, and puts down the fish.
    stage:
      - {who: you, at: 25}
      - {do: darken, cue: That evening}
      - {who: goku, do: enter, at: 62, cue: get back}
      - {who: fish, do: enter, way: right, at: 72, up: 25, together: true}
      - {who: gohan, do: enter, at: 92, together: true}
      - {who: goku, do: move, at: 50, cue: Then he looks}
      - {who: fish, do: fall, cue: puts down}
      - {who: goku, do: transform, form: super-saiyan}
      - {who: you, do: transform, form: super-saiyan, together: true}
