# yaml-language-server: $schema=../schema.json
# The signatures of the duel roster, bosses aside. Of a fighter's openings and feints, the first
# that holds is the count's. Nobody whom the campaign meets before Zarbon feints.
abilities:
  # Saibaman
  acid-spit:
    name: Acid Spit
    about: Its head opens. Nobody asked it to.
    when: hits
    if: {attack: ki}
    do: {to: foe, give: acid, turns: 2}
  acid: {name: Acid, when: turn, do: {hp: -30}}
  big-hug:
    name: Big Hug
    about: Shove it off before it goes bang.
    if: {attack: combo}
    cue: It opens its arms.
    opening: {word: shove, do: [{energy: -40}, {to: foe, stagger: true}]}

  # Yamcha
  wolf-fang-fist:
    name: Wolf Fang Fist
    about: All hands. He has never once guarded his legs.
    if: {attack: combo}
    modify: {damage_dealt: 70}
    cue: He howls, and forgets his feet.
    opening: {word: sweep, do: {give: harder-hit, turns: 1}}
  up-from-below:
    name: Up From Below
    about: The ball goes underground, and brings the ground with it.
    if: {every: 2}
    feint: heavy
    cue: Two fingers point at the ground.

  # Goten
  kamekameha:
    name: Kamekameha
    about: He has the words wrong, and makes up for it in volume.
    modify: {shout: 10}
  beetle-spotter:
    name: Beetle Spotter
    about: He is seven.
    if: {every: 2}
    cue: Something in the grass catches his eye.
    opening: {word: bug, do: {to: foe, give: short-count, turns: 0}}

  # Gohan
  hidden-power:
    name: Hidden Power
    about: He does not like to lose his temper. Nor will you.
    if: {hp_at_most: 70%}
    modify: {damage_dealt: 70, struggle: 60}
  top-of-the-class:
    name: Top of the Class
    about: He cannot leave a question unanswered.
    if: {every: 2}
    cue: He is muttering his times tables.
    opening: {word: quiz, do: {give: longer-count, turns: 2}}

  # Oob
  home-referee:
    name: Home Referee
    about: He does count a little slower for himself.
    modify: {beat: 115}
  strictly-fair:
    name: Strictly Fair
    about: He hears every appeal, even against himself.
    if: {every: 3}
    cue: He steps over the line, and winces.
    opening: {word: foul, do: {give: free-blast, turns: 1}}
  past-life:
    name: Past Life
    about: He used to be somebody dreadful.
    if: {round_at_least: 2, every: 3}
    feint: wide
    cue: Steam whistles out of his ears.

  # Krillin
  been-dead-before:
    name: Been Dead Before
    about: Nobody moves like a man who knows what the queue is like.
    if: {hp_at_most: 80%}
    modify: {dodge: 15}
  scatter-shot:
    name: Scatter Shot
    about: One slow blast, and then rather a lot of them.
    if: {every: 2}
    feint: wide
    cue: He aims well over your head.
  no-nose:
    name: No Nose
    about: It surprises him every time.
    if: {round_at_least: 2, every: 2}
    cue: He takes a deep sniff.
    opening: {word: nose, do: {to: foe, hp: -45, give: hoarse, turns: 2}}

  # Master Roshi
  he-invented-it:
    name: He Invented It
    about: It took him fifty years. Do not meet it with your own.
    modify: {struggle: 110}
  drunken-style:
    name: Drunken Style
    about: Not even he knows where it is going.
    if: {every: 2}
    feint: homing
    cue: He sways, and hiccups.
  light-reading:
    name: Light Reading
    about: He takes it for the articles.
    if: {round_at_least: 2, every: 4}
    cue: A magazine slips from his sleeve.
    opening: {word: page, do: {to: foe, hp: -45}}
  stagger-step:
    name: Stagger Step
    about: He meant to fall that way.
    feint: southpaw
    cue: He trips over his own feet.

  # Tien
  life-on-the-line:
    name: Life on the Line
    about: The Tri-Beam is paid for in years.
    when: hits
    if: {attack: heavy}
    do: {hp: -40}
    modify: {damage_dealt: 80}
  square-hole:
    name: Square Hole
    about: He frames you, and then a good deal of the landscape.
    if: {every: 2}
    feint: wide
    cue: His fingers draw slowly apart.
  third-eye:
    name: Third Eye
    about: Half as easy again to poke.
    if: {round_at_least: 2, every: 2}
    cue: All three eyes open wide.
    opening: {word: poke, do: {give: better-dodges, turns: 2}}
  four-arms:
    name: Four Arms
    about: The other pair takes over.
    feint: southpaw
    cue: His shoulder blades bulge.

  # Trunks
  new-rule:
    name: New Rule
    about: It is his house, so they are his rules.
    when: hurt
    if: {hp_at_most: 65%}
    uses: 1
    do: {hp: 150, say: "That one didn't count."}
  other-arm:
    name: The Other Arm
    about: He did say that he would only use one.
    if: {round_at_least: 2, every: 2}
    feint: homing
    cue: One hand stays behind his back.
  double-dare:
    name: Double Dare
    about: He has never turned one down.
    if: {every: 4}
    cue: He checks that Goten is watching.
    opening: {word: dare, do: {to: foe, give: reckless, turns: 1}}

  # Piccolo
  weighted-cape:
    name: Weighted Cape
    about: He has been fighting you in a piano.
    when: hurt
    if: {hp_at_most: 75%}
    uses: 1
    do: {give: longer-count, say: "Hold my turban. Mind your foot."}
  missed-on-purpose:
    name: Missed on Purpose
    about: Look behind you.
    if: {every: 2}
    feint: homing
    cue: He aims badly, and smirks.
  namekian-ears:
    name: Namekian Ears
    about: He can hear a pin drop. He cannot bear whistling.
    if: {round_at_least: 2, every: 2}
    cue: His ears twitch.
    opening: {word: tweet, do: [{energy: -120}, {to: foe, stagger: true}]}

  # Goku
  bending-beam:
    name: Bending Beam
    about: He learned to steer it when he was twelve.
    if: {every: 2}
    feint: homing
    cue: His wrists turn as he cups his hands.
  empty-stomach:
    name: Empty Stomach
    about: Mention lunch, and his mind wanders.
    if: {round_at_least: 2, every: 4}
    cue: His stomach growls.
    opening: {word: lunch, do: [{energy: 120}, {to: foe, energy: -120}]}
  times-three:
    name: Times Three
    about: King Kai said never to go past two.
    if: {has: [kaioken]}
    modify: {shout: 10, struggle: 50}

  # Bardock
  foresight:
    name: Foresight
    about: He has seen this one already.
    modify: {dodge: 15, block: 15}
  bad-vision:
    name: Bad Vision
    about: They come at the worst moments, and they are catching.
    if: {has: [foresight], round_at_least: 2, every: 2}
    cue: He clutches his headband.
    opening: {word: peek, do: [{to: foe, remove: foresight}, {give: foresight, turns: 1}]}
  changing-fate:
    name: Changing Fate
    about: He knows where you will be.
    if: {every: 2}
    feint: piercing
    cue: He shuts his eyes to aim.
