# yaml-language-server: $schema=../../schema.json
# What the player can learn: Old Kai's lessons, two forms, and the talents of these three weeks.
encounters:
  buu-kai-teaches:
    name: Old Kai
    deck: masters
    needs: {flags: [buu-kai]}
    who: buu-kai
    backdrop: buu-rooftops
    choices:
      two:
        say: Super Saiyan 2, with Old Kai
        about: Gold, with lightning in it. It lasts a whole fight.
        limit: once
        pay: {days: 2}
        exercises:
          - {call: "Stand on the chimney and look tall. Here it comes.", answer: super saiyan 2}
          - {call: "Keep it in while I shoot you. Dodge, to be polite.", attack: [dodon-ray], answer: dodge dodge}
          - {call: "Now you may let it out.", answer: finger blast}
        gain:
          forms: [buu-super-saiyan-2]
          text: '"Anybody can be struck by lightning," says Old Kai. "The knack is not giving it back."'
          stage: [{who: you, do: transform, form: buu-super-saiyan-2, cue: struck}]
      three:
        say: Super Saiyan 3, with Old Kai
        about: Entered from 2. Far stronger, for a few turns, and then you have nothing.
        limit: once
        needs: {flags: [buu-majin-beaten]}
        pay: {days: 2}
        exercises:
          - {call: "Two first. Nobody gets upstairs without the middle stair.", answer: super saiyan 2}
          - {call: "That was one bolt. Now have the whole storm.", answer: super saiyan 3}
          - {call: "Feel it draining? Then stop admiring yourself and hit me.", answer: combo}
        gain:
          forms: [buu-super-saiyan-3]
          text: '"It is a bath with no plug," says Old Kai, still spinning. "Get in late, and wash quickly." You sleep for eleven hours.'
          stage:
            - {who: you, at: 30, form: buu-super-saiyan-2}
            - {who: you, do: transform, form: buu-super-saiyan-3}
            - {do: shake, together: true}
            - {who: buu-kai, do: move, at: 84, pose: hurt, cue: still spinning}
      lightning:
        say: Forked Lightning, with Old Kai
        about: A blast that cannot be blocked, and hits harder in either new form.
        limit: once
        pay: {days: 1}
        exercises:
          - {call: "Point at whatever is tallest.", answer: forked lightning}
        gain:
          moves: [buu-forked-lightning]
          text: '"Four thousand and twelve," says Old Kai, smoking gently. "That was one of the nicer ones."'
          stage: [{who: you, do: fire, to: buu-kai, move: buu-forked-lightning}, {who: buu-kai, do: pose, pose: cheer, cue: That was}]
      sitting:
        say: Sit still, with Old Kai
        about: He draws out your hidden power by pointing at it all day.
        limit: once
        pay: {days: 1}
        drill: ["Where am I pointing? = north", "And now? = north by west", "Are you asleep? = certainly not"]
        gain:
          breakthroughs: 1
          flags: [buu-sat]
          text: At dusk he admits that it takes four seconds, and that he likes the company.
          stage: [{who: you, at: 34, pose: crouch}, {do: darken}, {who: you, do: power, cue: four seconds}]
      gale:
        say: Stand in a gale
        about: Two nights on the ridge tiles. It makes room for more ki.
        limit: once
        needs: {flags: [buu-evil-beaten]}
        pay: {days: 2}
        gain:
          energy: 350
          text: You breathe in on Tuesday and have not yet needed to stop.
          stage: [{who: you, at: 34, pose: guard}, {do: shake}, {who: you, do: power, cue: not yet}]

forms:
  buu-super-saiyan-2:
    name: Super Saiyan 2
    aliases: [ssj2]
    multiplier: 2.5
    energy_per_turn: 50
    hair: "#ffe14d"
    aura: "#9fdcff"
    wears: buu-sparks
    about: The legend, with a bolt of lightning kept in it.
  buu-super-saiyan-3:
    name: Super Saiyan 3
    aliases: [ssj3]
    needs: buu-super-saiyan-2
    multiplier: 3.5
    energy_per_turn: 350
    hp_per_turn: 40
    hair: "#ffe14d"
    aura: "#ff8c28"
    wears: buu-storm
    about: The whole storm. When the energy is gone, so is every form.

moves:
  buu-forked-lightning:
    name: Forked Lightning
    pl: 2000
    traits: [piercing, swift]
    shout: [flash, crack, boom]
    colour: "#bfeaff"
    abilities: [buu-one-bolt, buu-every-bolt]
    about: It never strikes twice, unless asked.

talents:
  buu-sugar-rush:
    name: Sugar Rush
    about: You will be sorry by teatime.
    style: cannon
    discipline: speed
    abilities: [buu-talent-sugar-rush]
  buu-live-wire:
    name: Live Wire
    about: People have stopped shaking your hand.
    style: brawler
    discipline: ki
    abilities: [buu-talent-live-wire]
  buu-pilot-light:
    name: Pilot Light
    about: It never quite goes out.
    style: cannon
    discipline: ki
    abilities: [buu-talent-pilot-light]
  buu-hard-centre:
    name: Hard Centre
    about: The outside was only the coating.
    style: wall
    discipline: body
    abilities: [buu-talent-hard-centre]
  buu-chewy:
    name: Chewy
    about: The bigger the dent, the better it comes out.
    style: underdog
    discipline: body
    abilities: [buu-talent-chewy]
  buu-aftertaste:
    name: Aftertaste
    about: They will be thinking about it for some time.
    style: trickster
    discipline: mind
    abilities: [buu-talent-aftertaste]
  buu-weathervane:
    name: Weathervane
    about: Turn edge on, and it all goes by.
    style: ghost
    discipline: speed
    abilities: [buu-talent-weathervane]

abilities:
  buu-one-bolt: {name: One Bolt, if: {has: [buu-super-saiyan-2]}, modify: {damage_dealt: 40}}
  buu-every-bolt: {name: Every Bolt, if: {has: [buu-super-saiyan-3]}, modify: {damage_dealt: 80}}

  buu-talent-sugar-rush:
    name: Sugar Rush
    when: start
    do: {give: buu-talent-buzzing, turns: 4}
  buu-talent-buzzing: {name: Buzzing, modify: {damage_dealt: 90}}
  buu-talent-live-wire:
    name: Live Wire
    when: hits
    if: {attack: combo, energy_at_least: 60}
    do: [{energy: -60}, {to: foe, hp: -100}]
  buu-talent-pilot-light:
    name: Pilot Light
    when: turn
    if: {energy_at_most: 50%}
    do: {energy: 160}
  buu-talent-hard-centre:
    name: Hard Centre
    if: {hp_at_most: 60%}
    modify: {damage_taken: -80}
  buu-talent-chewy:
    name: Chewy
    when: hurt
    if: {damage_at_least: 200}
    do: {hp: 70}
  buu-talent-aftertaste:
    name: Aftertaste
    when: defends
    if: {typed: {opening: 1}}
    do: {to: foe, give: buu-talent-bitter, turns: 2}
  buu-talent-bitter: {name: Bitter Taste, when: turn, do: {hp: -60}}
  buu-talent-weathervane:
    name: Weathervane
    if: {attack: wide}
    words: {veer: 60}
