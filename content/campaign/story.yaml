# yaml-language-server: $schema=../schema.json
# Beginnings, mornings, deaths, wishes and endings.
encounters:
  the-crack:
    name: A crack in the sky
    deck: story
    who: oob
    backdrop: wasteland
    text: |
      There is a crack in the sky, and a boy with a whistle under it.
      "I'm Oob. I referee. That is the border of the next dimension, and every Sunday somebody dreadful is going to climb out. The famous Saiyans are all on a fishing trip. You have a tail, {name}, so you'll do."
    gain: {then: the-plan}
  the-plan:
    name: Six days
    who: bulma
    backdrop: town
    text: |
      Bulma throws you a dragon radar. "Raditz is first. You can train or take lessons on weekdays, hunt dragon balls, or pick a fight in town. One win is worth a week of push-ups, but push-ups never killed anybody."
      "You can't do it all. Don't be dead on Sunday."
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
  the-ship:
    name: A ship
    deck: story
    needs: {week: 4}
    picture: ship
    backdrop: town
    text: |
      "Namek has seven more balls and hardly any land to hide them on," says Bulma, from under a spaceship. "Two days out, two days back, and there's a gym aboard. Leave on a Monday and you'll be home for Sunday. Leave on a Thursday and I'll tell the papers why."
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
    gain: {items: {senzu: 1}}

  revenge-turles:
    name: Next of kin
    deck: story
    needs: {killed: [vegeta], day: 24}
    backdrop: wasteland
    text: A Saiyan is sitting on your roof, eating your fruit. "You sent the prince back down. He owed me money."
    choices:
      fight: {say: Get him off the roof, fight: {foe: turles, power: 105}}
      pay: {say: Settle the debt, pay: {zeni: 900}, gain: {text: He counts it twice and takes the fruit bowl too.}}
  revenge-cooler:
    name: The older brother
    deck: story
    needs: {killed: [freeza], day: 45}
    backdrop: ice
    text: '"Freeza was spoiled, cruel and short," says the thing on your lawn. "But he was family, and Father is asking questions."'
    choices:
      fight: {say: Answer them, fight: {foe: cooler, power: 105}}
      hide: {say: Hide until he gets bored, pay: {ground: true}, gain: {text: He is thorough about being bored.}}
  revenge-tao:
    name: A professional
    deck: story
    needs: {kills: 4}
    backdrop: forest
    text: A man arrives on a thrown pillar. "The families of those you finished have clubbed together. There was a bake sale."
    choices:
      fight: {say: Earn him his fee, fight: {foe: tao, power: 110}}
      pay: {say: Outbid the bake sale, pay: {zeni: 600}, gain: {text: He writes a receipt and throws another pillar.}}
  revenge-bardock:
    name: A class action
    deck: story
    needs: {kills: 13, week: 7}
    backdrop: wasteland
    text: '"It is getting crowded down there," says Bardock, "and they all mention you. I saw a vision of myself punching you, so I thought I had better turn up."'
    choices:
      fight: {say: Prove the vision wrong, fight: {foe: bardock, power: 70}}
      pay: {say: Settle out of court, pay: {zeni: 1500}, gain: {text: He had not foreseen that. He seems quite cheered.}}
  revenge-eighteen:
    name: The twin
    deck: story
    needs: {killed: [android-17], day: 59}
    backdrop: city-ruins
    text: '"He was an idiot," says Android 18, taking off her earrings. "He was my idiot."'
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
      power: {say: Unlock my power, gain: {pl: 3000, energy: 300, text: '"DONE. IT WAS NOT LOCKED, ONLY STIFF."'}}
      move:
        say: A move that nobody teaches
        limit: once
        gain: {moves: [solar-kamehameha, final-flash], text: '"HAVE TWO. POINT THEM AWAY FROM THE PLANET."'}
      life: {say: A life in reserve, gain: {lives: 1, hp: 40, text: '"DONE. KEEP IT SOMEWHERE DRY."'}}
      yamcha:
        say: Bring Yamcha back
        needs: {flags: [yamcha-dead], without: [yamcha-back]}
        gain: {flags: [yamcha-back], speed: 200, items: {senzu: 2}, text: '"HIM? IF YOU ARE SURE." Yamcha weeps, and teaches you everything he knows about running.'}
      krillin:
        say: Bring Krillin back
        needs: {flags: [krillin-dead], without: [krillin-back]}
        gain: {flags: [krillin-back], hp: 50, items: {senzu: 2}, text: '"HE HAS A LOYALTY CARD." Krillin hugs you so hard that it counts as training.'}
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
  ending-feared:
    name: The one they warn about
    needs: {kills: 18}
    who: oob
    backdrop: wasteland
    text: |
      The crack closes from the other side. You can hear them nailing boards across it.
      The Earth is safe, and very polite to you. In the next dimension, old tyrants frighten young ones with tales of what comes on Sundays. They call it {name}.
  ending-friends:
    name: Sunday lunch
    needs: {mercies: 8}
    who: vegeta
    backdrop: island
    text: |
      The crack closes, with a good many of its villains on the wrong side. They have nowhere to go, and they are used to seeing you on Sundays.
      So there is lunch. There are rules about blasts at the table. Somebody who once blew up a planet asks you, {name}, to pass the salt.
  ending-scarred:
    name: Most of the world
    needs: {losses: 1}
    who: bulma
    backdrop: city-ruins
    text: |
      The crack closes. The maps need a few corrections, and you know each one by heart.
      "You saved most of the world, {name}," says Bulma. "That's better than the usual lot manage." She has already won the contract to rebuild it.
  ending-whole:
    name: Not one window
    who: goku
    backdrop: island
    text: |
      The crack closes without a sound. Not one town was lost.
      That evening the famous Saiyans get back from fishing. "Did we miss anything?" says Goku. Then he looks at you properly, {name}, and starts to grin, and puts down the fish.
