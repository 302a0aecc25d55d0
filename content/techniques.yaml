# yaml-language-server: $schema=schema.json
# `technique` picks the mechanic. In `about`, {braces} quote the move's own figures or the rules'.
moves:
  bukujutsu:
    name: Bukujutsu
    pl: 500
    technique: flight
    word: fly
    aliases: [flight]
    numbers: {upkeep: 100, fall: 300}
    about: >-
      Flight. Free at any time, and a dodge if typed in a count. Your counts start at
      {flying_count} and combos cannot reach you from the ground. {upkeep} energy a turn.
      {paid_takeoff? Taking off costs as much, burned if need be.}
  solar-flare:
    name: Solar Flare
    pl: 3000
    technique: flare
    uses: 3
    aliases: [flare, taiyoken]
    colour: "#ffffd0"
    about: >-
      Blinds: the foe loses a turn and can only block your next attack. Never two turns running.
      A scouter, sense, barrier or absorb stops it.
  saurken:
    name: Saurken
    pl: 3300
    technique: distraction
    uses: 3
    about: >-
      "Look over there!" Distracts: the foe loses a turn and can only block your next attack.
      Nothing stops it.
  energy-sense:
    name: Energy Sense
    pl: 1000
    technique: sense
    word: sense
    about: Type it in a Solar Flare's count and you fight on with your eyes shut.
  fake-moon:
    name: Fake Moon
    pl: 2500
    technique: moon
    aliases: [moon ball, power ball]
    about: >-
      Hangs a moon for both fighters. With a tail you turn Oozaru at once; without one you have
      wasted a turn.
  zanzoken:
    name: Zanzoken
    pl: 3000
    technique: zanzoken
    word: zanzoken
    aliases: [afterimage]
    uses: 2
    numbers: {strikes: 2}
    about: >-
      {uses} charges. In a count, one evades the whole attack. On your turn, one buys an extra
      attack, or `zanzoken combined` adds {strikes} strikes to your combo.
  instant-transmission:
    name: Instant Transmission
    pl: 10000
    technique: zanzoken
    word: teleport
    aliases: [instant transport]
    uses: 2
    numbers: {strikes: 2}
    about: >-
      {uses} charges that work as Zanzoken's do, and pool with them. It also reaches other planets.
  ki-barrier:
    name: Ki Barrier
    pl: 4000
    technique: barrier
    word: barrier
    numbers: {minimum: 50}
    about: >-
      Type it in a count to halve every blast of that turn, or to stop a Solar Flare. It takes
      half your energy, and needs {minimum}.
  multi-attack:
    name: Multi Attack
    pl: 8000
    technique: multi
    word: multi
    uses: 2
    numbers: {times: 2}
    about: "`multi MOVE` fires one ki move {times} times, each with its own count, in real energy."
  shock-wave:
    name: Shock Wave
    pl: 2500
    technique: wave
    uses: 2
    damage: 300
    aliases: [shockwave]
    colour: "#c8d8e8"
    about: >-
      A wall of air that cannot be dodged, deflected or absorbed. Block it, evade it, raise a
      barrier, or cancel it with your own.
  energy-absorption:
    name: Energy Absorption
    pl: 6000
    technique: absorb
    word: absorb
    numbers: {each: 65, capacity: 200000}
    about: >-
      Each `absorb` takes {each} off a ki attack and gives you as much energy. It also stops a
      Solar Flare. Full after {capacity} PL of attacks.
  renzoku:
    name: Renzoku Energy Dan
    pl: 1500
    technique: renzoku
    word: renzoku
    uses: 1
    numbers: {rounds: 3, round_damage: 70}
    colour: "#ffd24a"
    about: >-
      A barrage of {rounds} rounds. The first is an attack. On each of your next turns, call
      `renzoku` for free to add {round_damage} to that turn's attack.
  split-form:
    name: Split Form
    pl: 3000
    technique: split
    word: split
    uses: 1
    numbers: {most: 4, bonus: 20}
    about: >-
      Up to {most} bodies share your stats and attack together, {bonus} harder for each. The foe
      can hit only one at a time. `rejoin` is free, and divides the damage taken.
  self-destruct:
    name: Self-Destruct
    pl: 1000
    technique: self-destruct
    uses: 1
    numbers: {minimum: 1}
    about: >-
      While touching, in a battle: you die, and deal all your remaining HP with no count. If the
      foe dies too, it is a tie.
  fusion:
    name: Fusion
    pl: 1000
    technique: fusion
    word: fuse
    uses: 1
    numbers: {turns: 5}
    about: Adds your partner's PL to yours for {turns} turns.
