# yaml-language-server: $schema=../schema.json
# Who comes on Sunday. Their PL, HP and energy are in campaign.yaml.
encounters:
  raditz:
    name: Raditz
    backdrop: island
    text: |
      A great deal of hair squeezes through the crack, followed by Raditz. He does not land.
      "Years in the queue, and they send a child. Do you know what I liked best about being alive? Dropping things."
    stage:
      - {do: shake}
      - {who: raditz, do: enter, way: above, at: 72, up: 60, cue: followed by}
      - {who: raditz, do: move, at: 58, up: 80, cue: Do you know}
      - {who: you, do: pose, pose: guard, cue: Dropping}
    choices:
      fight:
        say: Fight
        fight:
          foe: raditz
          spared:
            reveals: 2
            text: 'He wakes up astonished. "Nobody has ever not killed me." He shows you two orange things that he saw from the air.'
            stage: [{who: raditz, do: rise, cue: wakes up}, {who: raditz, do: pose, pose: reach, cue: He shows}]
          killed:
            items: {scouter: 1}
            text: He goes back through the crack much faster than he came. His scouter stays.
            stage: [{who: raditz, do: leave, way: above, cue: back through}]
          lost:
            text: '"And that," says Raditz, from a long way up, "is what I liked best."'
            stage: [{who: raditz, at: 60, up: 90}, {who: you, do: enter, way: above, at: 35, pose: down}, {do: shake}]
        gain: {hp: 20, zeni: 300}

  nappa:
    name: Gardening
    who: nappa
    backdrop: wasteland
    text: |
      Nappa kneels, pokes two holes in the soil, and waters them. Two green things climb out.
      "Leave one to me," says Yamcha. It hugs him. There is a bang, and a crater with Yamcha in it.
      The other one turns to you and opens its arms.
    stage:
      - {who: you, at: 6}
      - {who: yamcha, at: 24, to: nappa}
      - {who: nappa, do: enter, way: above, at: 94}
      - {who: nappa, do: pose, pose: crouch, cue: kneels}
      - {who: saibaman, do: enter, way: below, at: 60, cue: Two green}
      - {who: saibaman 2, do: enter, way: below, at: 76, together: true}
      - {who: nappa, do: rise, together: true}
      - {who: yamcha, do: speak, cue: Leave one}
      - {who: yamcha, do: move, at: 40, together: true}
      - {who: saibaman, do: move, at: 45, pose: reach, cue: It hugs}
      - {who: saibaman, do: explode, cue: There is a bang}
      - {who: yamcha, do: explode, at: 43, pose: down, together: true}
      - {who: saibaman 2, do: move, at: 70, pose: reach, cue: turns to you}
      - {who: you, do: pose, pose: guard}
    gain: {flags: [yamcha-dead], then: saibaman}
  saibaman:
    name: The Saibaman
    backdrop: wasteland
    text: If one strike of its combo lands, it has hold of you, and can explode for all the HP that it has left. Match every strike, or hurt it fast.
    stage:
      - {who: you, at: 20, pose: guard}
      - {who: saibaman, at: 62, pose: reach}
      - {who: nappa, at: 92}
    choices:
      fight:
        say: Weed the garden
        fight:
          foe: saibaman
          power: 65
          lost:
            text: '"Beaten by a salad," says Nappa. "I shall be saving the seeds."'
            stage: [{who: saibaman, at: 55, pose: cheer}, {who: nappa, at: 85}, {who: nappa, do: speak}]
        gain: {then: nappa-himself}
  nappa-himself:
    name: Nappa
    backdrop: city-ruins
    text: |
      "That was my favourite vegetable," says Nappa. You need fifteen minutes to heal.
      "Take them! I'll find something to do." He is looking at the nearest city.
    stage:
      - {who: you, at: 25, pose: hurt}
      - {who: nappa, do: move, at: 82, cue: He is looking}
      - {who: nappa, do: power}
    choices:
      now:
        say: Fight him now, hurt
        fight: &nappa
          foe: nappa
          at_once: true
          spared:
            hint: a master
            text: He comes round asking who hit him and whether they would like lessons.
            stage: [{who: nappa, do: rise, cue: round}]
          killed:
            zeni: 300
            text: His shoulder pads sell to a man who is building a boat.
            stage: [{who: nappa, do: leave, way: above}]
          lost:
            text: '"Oh, it broke," says Nappa. "Can I have another one?"'
            stage: [{who: nappa, do: move, at: 52, pose: crouch}]
        gain: &nappa-won {hp: 20, zeni: 300}
      bean: {say: Eat a bean first, pay: {items: {senzu: 1}}, fight: {<<: *nappa, at_once: false}, gain: *nappa-won}
      wait: {say: Wait and heal, pay: {ground: true}, fight: {<<: *nappa, at_once: false}, gain: *nappa-won}

  vegeta:
    name: Vegeta
    backdrop: mountains
    text: |
      This is Vegeta as he was the first time: young, dead, and furious about both.
      "I hear that some version of me lives here and owns a pink shirt. I shall destroy the planet before it gets about." He is carrying his own moon.
    stage:
      - {who: vegeta, do: enter, way: above, at: 72}
      - {who: vegeta, do: power, cue: furious}
      - {do: shake, cue: destroy the planet}
      - {do: darken, cue: He is carrying}
      - {who: moon, do: enter, way: air, at: 98, up: 60, together: true}
    choices:
      fight:
        say: Fight
        fight:
          foe: vegeta
          spared:
            hint: a master
            text: '"Mercy. How disgusting." He stays on, purely to criticise your moon technique.'
            stage: [{who: vegeta, do: rise, cue: He stays}]
          killed:
            zeni: 400
            items: {senzu: 1}
            text: He is still explaining who he is as the crack swallows him.
            stage: [{who: vegeta, do: leave, way: above, cue: the crack}]
          lost:
            text: '"Do get up. I had not finished telling you who I am."'
            stage: [{who: vegeta, do: power}]
        gain: {hp: 20, zeni: 400}

  zarbon:
    name: Zarbon
    backdrop: forest
    text: |
      Zarbon steps through and checks his reflection in your eyes.
      "Lord Freeza sent me ahead to see whether the planet is worth keeping. I have another face, for emergencies. Let us both hope that you are not one."
    stage:
      - {who: zarbon, do: enter, way: above, at: 72}
      - {who: zarbon, do: move, at: 44, cue: checks his}
      - {who: zarbon, do: move, at: 70, cue: Lord Freeza}
      - {do: shake, cue: for emergencies}
    choices:
      fight:
        say: Be an emergency
        fight:
          foe: zarbon
          spared:
            hint: a master
            text: '"You saw the face, and you let me live. Would you like to know how it is done?"'
            stage: [{who: zarbon, do: rise}, {who: zarbon, do: transform, form: monster, cue: Would you}]
          killed:
            zeni: 700
            text: The earrings were real.
            stage: [{who: zarbon, do: leave, way: above}]
          lost:
            text: '"A false alarm," says Zarbon, and starts to redo his braid.'
        gain: {hp: 20, zeni: 400}

  burter:
    name: Burter
    backdrop: desert
    text: |
      Nothing comes through the crack. Then someone taps your shoulder.
      "Fastest in the universe," says Burter. "I have been here since Friday. I did your washing up. Shall we?"
    stage:
      - {who: you, at: 35}
      - {who: burter, do: enter, way: air, at: 18, pose: reach, cue: Then someone}
      - {who: you, do: pose, pose: guard, to: burter}
      - {who: burter, do: leave, way: air, cue: says Burter}
      - {who: burter, do: enter, way: air, at: 74}
      - {who: you, do: pose, pose: idle, cue: I have been}
    choices:
      fight:
        say: Fight
        fight:
          foe: burter
          spared:
            reveals: 2
            speed: 60
            text: "He laps the planet to cheer himself up, and mentions what he tripped over."
            stage:
              - {who: burter, do: rise}
              - {who: burter, do: leave, way: right, cue: the planet}
              - {who: burter, do: enter, way: left, at: 70, cue: and mentions}
          killed:
            zeni: 300
            items: {senzu: 1}
            text: He is back in the next dimension in record time. He would have wanted that.
            stage: [{who: burter, do: leave, way: air}]
          lost:
            text: '"That was over some time ago," says Burter. "I have made you a cup of tea."'
            stage: [{who: burter, do: enter, way: air, at: 58}]
        gain: {hp: 20, zeni: 500}

  freeza:
    name: The legend
    who: freeza
    backdrop: namek
    text: |
      Freeza has brought a piece of Namek to stand on. Krillin has brought sandwiches.
      "Oh, the bald one. For old times' sake." One finger lifts. So does Krillin.
      The sandwiches come down on their own.
      Something goes very quiet in you, {name}.
    stage:
      - {who: you, at: 18}
      - {who: freeza, do: enter, way: above, at: 84, form: first-form}
      - {who: krillin, do: enter, way: left, at: 42, to: freeza, pose: cheer, cue: Krillin has}
      - {who: freeza, do: pose, pose: reach, cue: One finger}
      - {who: krillin, do: move, at: 50, up: 100, pose: hurt, cue: So does}
      - {who: freeza, do: fire, to: krillin, move: death-beam}
      - {who: krillin, do: explode}
      - {who: sandwiches, do: enter, way: above, at: 48, cue: The sandwiches}
      - {do: darken, cue: Something goes}
      - {who: you, do: move, at: 28}
      - {who: you, do: power}
    gain: {energy: 200, flags: [krillin-dead], then: freeza-himself}
  freeza-himself:
    name: Freeza
    backdrop: namek
    text: |
      "You are starting to go a funny colour," says Freeza. "The last monkey did that. I am sure that it is nothing."
      Something gold is trying to get out of you. Stay on your feet until it does.
    stage:
      - {who: sandwiches, at: 48}
      - {who: freeza, at: 76, form: first-form}
      - {do: darken}
      - {who: you, do: power, together: true}
      - {do: shake, cue: Something gold}
      - {who: you, do: power, together: true}
    choices:
      fight:
        say: For Krillin
        fight:
          foe: freeza
          lends: [super-saiyan]
          spared:
            hint: a master
            text: '"I shall betray you, naturally. But not before Thursday. Stand up straight."'
            stage: [&golden {who: you, at: 30, form: super-saiyan}, {who: freeza, do: rise, cue: Stand up}]
          killed:
            zeni: 1200
            text: He is used to it. His hover-chair fetches a good price.
            stage: [*golden, {who: freeza, do: leave, way: above, cue: used to}]
          lost:
            text: '"There. It was nothing." He helps himself to a sandwich.'
            stage: [{who: sandwiches, at: 52}, {who: freeza, do: move, at: 62, cue: He helps}, {who: sandwiches, do: leave, way: air}]
        gain: {forms: [super-saiyan], hp: 50, zeni: 500, text: The gold is yours now. You would rather have had the sandwiches., stage: [*golden, {who: sandwiches, at: 50}]}

  android-19:
    name: Android 19
    backdrop: town
    text: |
      Something like a porcelain snowman climbs down and holds out both palms.
      "Androids do not have an afterlife. I was in lost property. Please begin with your largest blast. I have not eaten."
    stage:
      - {who: android-19, do: enter, way: above, at: 76}
      - {who: android-19, do: pose, pose: reach, cue: holds out}
      - {who: android-19, do: move, at: 62, pose: reach, cue: I have not}
    choices:
      fight:
        say: Roll up your sleeves
        fight:
          foe: android-19
          spared:
            energy: 400
            text: '"Refund issued." He now works at Capsule Corp, as a battery.'
            stage: [{who: android-19, do: rise}, {who: you, do: power}, {who: bulma, do: enter, at: 90, cue: Capsule Corp}]
          killed:
            zeni: 1000
            text: "Bulma pays cash for the hands, and will not say why."
            stage: [{who: android-19, do: explode}, {who: bulma, do: enter, at: 92}]
          lost:
            text: '"Three stars," says Android 19. "Small portions."'
        gain: {hp: 20, zeni: 600}

  android-17:
    name: Android 17
    backdrop: ice
    text: |
      He drives through the crack in a stolen van.
      "I'm from one of the bad futures. I don't want anything, I just never get tired. Do you know how long a Sunday is when you never get tired?"
    stage:
      - {who: van, do: enter, way: above, at: 88}
      - {do: shake}
      - {who: android-17, do: enter, way: air, at: 80}
      - {who: android-17, do: move, at: 62, cue: I'm from}
    choices:
      fight:
        say: Tire him out
        fight:
          foe: android-17
          spared:
            partner: android-17
            moves: [fusion]
            text: '"So that was a nap. I liked it." He agrees to do the dance, if nobody watches.'
            stage: [{who: android-17, do: rise, cue: I liked}]
          killed:
            zeni: 500
            items: {senzu: 1}
            text: There is a bean in the glovebox.
            stage: [{who: van, at: 90}, {who: android-17, do: leave, way: above}, {who: you, do: move, at: 68}]
          lost:
            text: '"Is that being tired? It looks great." He goes to wait in the van.'
            stage: [{who: van, at: 90}, {who: android-17, do: move, at: 80, cue: He goes}]
        gain: {hp: 20, zeni: 600}

  cell:
    name: Cell
    backdrop: tournament
    text: |
      He has built a ring, and tiled it himself.
      "I made the crack, {name}. Eight Sundays, eight teachers, and I took notes on every move that you made. It closes when one of us falls. Referee, would you count? I do love the counting."
    stage:
      - {who: cell, at: 78}
      - {who: you, do: enter, way: left, at: 22}
      - {do: darken, cue: I made}
      - {who: cell, do: power, cue: It closes}
      - {who: you, do: transform, form: super-saiyan}
      - {who: oob, do: enter, way: left, at: 50, pose: cheer, cue: Referee}
    choices:
      fight:
        say: Finish this
        fight:
          foe: cell
          spared:
            text: '"You could have ended me, and chose not to. That was not in my notes."'
            stage: [*golden, {who: cell, do: rise, pose: crouch, cue: That was}]
          killed:
            text: "Every cell of him, this time. Oob checks."
            stage:
              - *golden
              - {who: cell, at: 74, pose: hurt}
              - {who: you, do: fire, to: cell, move: solar-kamehameha}
              - {who: cell, do: explode}
              - {who: oob, do: enter, at: 92, pose: crouch, cue: Oob checks}
          lost:
            text: '"Four. Five. Oh, I did enjoy that. Shall we go again from the top?"'
            stage: [{who: oob, at: 50}, {who: cell, do: power}]

  the-last-count:
    name: The last count
    who: oob
    backdrop: tournament
    text: |
      It is over, and the crack has not been told. It tears from one side of the sky to the other. Everybody who was still in the queue leans out.
      "Five," says Oob, quietly. You put your hands together, {name}. "Four. Three." Nine weeks of it. "Two."
      "One."
      It is the only blast that you ever fired with nobody in the way. The sky heals like a knee.
    stage:
      - {who: you, at: 30, pose: hurt}
      - {who: oob, at: 85}
      - {who: crack, at: 55, up: 100}
      - {do: darken, cue: has not been}
      - {who: crack 2, do: enter, way: air, at: 25, up: 95, cue: It tears}
      - {who: crack 3, do: enter, way: air, at: 85, up: 95, together: true}
      - {do: shake, together: true}
      - {who: you, do: rise, cue: You put}
      - {who: you, do: transform, form: super-saiyan, cue: Nine weeks}
      - {who: you, do: power, cue: '"One'}
      - {who: you, do: fire, to: crack, move: solar-kamehameha, cue: It is the only}
      - {who: crack, do: explode}
      - {who: crack 2, do: explode, together: true}
      - {who: crack 3, do: explode, together: true}
      - {do: brighten, cue: The sky heals}
      - {who: you, do: pose, pose: cheer}
      - {who: oob, do: pose, pose: cheer, together: true}
