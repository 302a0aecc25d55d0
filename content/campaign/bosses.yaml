# yaml-language-server: $schema=../schema.json
# Who comes on Sunday. Their PL, HP and energy are in campaign.yaml.
encounters:
  raditz:
    name: Raditz
    backdrop: island
    text: |
      A great deal of hair squeezes through the crack, followed by Raditz. He does not land.
      "Years in the queue, and they send a child. Do you know what I liked best about being alive? Dropping things."
    choices:
      fight:
        say: Fight
        fight:
          foe: raditz
          spared: {reveals: 2, text: 'He wakes up astonished. "Nobody has ever not killed me." He shows you two orange things that he saw from the air.'}
          killed: {items: {scouter: 1}, text: He goes back through the crack much faster than he came. His scouter stays.}
        gain: {hp: 20, zeni: 300}

  nappa:
    name: Gardening
    who: nappa
    backdrop: wasteland
    text: |
      Nappa kneels, pokes two holes in the soil, and waters them. Two green things climb out.
      "Leave one to me," says Yamcha. It hugs him. There is a bang, and a crater with Yamcha in it.
      The other one turns to you and opens its arms.
    gain: {flags: [yamcha-dead], then: saibaman}
  saibaman:
    name: The Saibaman
    backdrop: wasteland
    text: If one strike of its combo lands, it has hold of you, and can explode for all the HP that it has left. Match every strike, or hurt it fast.
    choices:
      fight: {say: Weed the garden, fight: {foe: saibaman, power: 65}, gain: {then: nappa-himself}}
  nappa-himself:
    name: Nappa
    backdrop: city-ruins
    text: |
      "That was my favourite vegetable," says Nappa. You need fifteen minutes to heal.
      "Take them! I'll find something to do." He is looking at the nearest city.
    choices:
      now:
        say: Fight him now, hurt
        fight: &nappa
          foe: nappa
          at_once: true
          spared: {hint: a master, text: He comes round asking who hit him and whether they would like lessons.}
          killed: {zeni: 300, text: His shoulder pads sell to a man who is building a boat.}
        gain: &nappa-won {hp: 20, zeni: 300}
      bean: {say: Eat a bean first, pay: {items: {senzu: 1}}, fight: {<<: *nappa, at_once: false}, gain: *nappa-won}
      wait: {say: Wait and heal, pay: {ground: true}, fight: {<<: *nappa, at_once: false}, gain: *nappa-won}

  vegeta:
    name: Vegeta
    backdrop: mountains
    text: |
      This is Vegeta as he was the first time: young, dead, and furious about both.
      "I hear that some version of me lives here and owns a pink shirt. I shall destroy the planet before it gets about." He is carrying his own moon.
    choices:
      fight:
        say: Fight
        fight:
          foe: vegeta
          spared: {hint: a master, text: '"Mercy. How disgusting." He stays on, purely to criticise your moon technique.'}
          killed: {zeni: 400, items: {senzu: 1}, text: He is still explaining who he is as the crack swallows him.}
        gain: {hp: 20, zeni: 400}

  zarbon:
    name: Zarbon
    backdrop: forest
    text: |
      Zarbon steps through and checks his reflection in your eyes.
      "Lord Freeza sent me ahead to see whether the planet is worth keeping. I have another face, for emergencies. Let us both hope that you are not one."
    choices:
      fight:
        say: Be an emergency
        fight:
          foe: zarbon
          spared: {hint: a master, text: '"You saw the face, and you let me live. Would you like to know how it is done?"'}
          killed: {zeni: 700, text: The earrings were real.}
        gain: {hp: 20, zeni: 400}

  burter:
    name: Burter
    backdrop: desert
    text: |
      Nothing comes through the crack. Then someone taps your shoulder.
      "Fastest in the universe," says Burter. "I have been here since Friday. I did your washing up. Shall we?"
    choices:
      fight:
        say: Fight
        fight:
          foe: burter
          spared: {reveals: 2, speed: 60, text: "He laps the planet to cheer himself up, and mentions what he tripped over."}
          killed: {zeni: 300, items: {senzu: 1}, text: He is back in the next dimension in record time. He would have wanted that.}
        gain: {hp: 20, zeni: 500}

  freeza:
    name: The legend
    who: freeza
    backdrop: namek
    text: |
      Freeza has brought a piece of Namek to stand on. Krillin has brought sandwiches.
      "Oh, the bald one. For old times' sake." One finger lifts. The sandwiches come down on their own.
      Something goes very quiet in you, {name}.
    gain: {energy: 200, flags: [krillin-dead], then: freeza-himself}
  freeza-himself:
    name: Freeza
    backdrop: namek
    text: |
      "You have gone a funny colour," says Freeza. "The last monkey did that. I am sure that it is nothing."
      Something gold is trying to get out of you. Stay on your feet until it does.
    choices:
      fight:
        say: For Krillin
        fight:
          foe: freeza
          lends: [super-saiyan]
          spared: {hint: a master, text: '"I shall betray you, naturally. But not before Thursday. Stand up straight."'}
          killed: {zeni: 1200, text: He is used to it. His hover-chair fetches a good price.}
        gain: {forms: [super-saiyan], hp: 50, zeni: 500}

  android-19:
    name: Android 19
    backdrop: town
    text: |
      Something like a porcelain snowman climbs down and holds out both palms.
      "Androids do not have an afterlife. I was in lost property. Please begin with your largest blast. I have not eaten."
    choices:
      fight:
        say: Roll up your sleeves
        fight:
          foe: android-19
          spared: {energy: 400, text: '"Refund issued." He now works at Capsule Corp, as a battery.'}
          killed: {zeni: 1000, text: "Bulma pays cash for the hands, and will not say why."}
        gain: {hp: 20, zeni: 600}

  android-17:
    name: Android 17
    backdrop: ice
    text: |
      He drives through the crack in a stolen van.
      "I'm from one of the bad futures. I don't want anything, I just never get tired. Do you know how long a Sunday is when you never get tired?"
    choices:
      fight:
        say: Tire him out
        fight:
          foe: android-17
          spared: {partner: android-17, moves: [fusion], text: '"So that was a nap. I liked it." He agrees to do the dance, if nobody watches.'}
          killed: {zeni: 500, items: {senzu: 1}, text: There is a bean in the glovebox.}
        gain: {hp: 20, zeni: 600}

  cell:
    name: Cell
    backdrop: tournament
    text: |
      He has built a ring, and tiled it himself.
      "I made the crack, {name}. Eight Sundays, eight teachers, and I took notes on every move that you made. It closes when one of us falls. Referee, would you count? I do love the counting."
    choices:
      fight:
        say: Finish this
        fight:
          foe: cell
          spared: {text: '"You could have ended me, and chose not to. That was not in my notes."'}
          killed: {text: "Every cell of him, this time. Oob checks."}
