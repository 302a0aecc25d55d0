# yaml-language-server: $schema=../schema.json
# The effects that the arena asks for by id, as words are typed and things happen.
effects:
  # Words in a count. `foe` is the attacker.
  dodge:
    seconds: 0.35
    pieces:
      - {shape: streaks, at: body, size: 7, count: 5, colour: "#8fa8ff"}
      - {shape: smoke, at: feet, size: 4, count: 4, colour: "#b0a49c"}
  block:
    seconds: 0.35
    pieces:
      - {shape: wave, size: 6, count: 1, end: 0.7, colour: "#c8f0ff"}
      - {shape: star, size: 5, grow: 0.3, count: 4, end: 0.5, colour: "#ffe890"}
      - {shape: sparks, size: 10, ease: out, colour: "#ffd040"}
  deflect:
    seconds: 0.5
    pieces:
      - {shape: star, size: 6, grow: 0.3, end: 0.4}
      - {shape: orb, to: sky, size: 1.5, grow: 0.4, lift: 2, ease: out}
  parry:
    seconds: 0.3
    pieces:
      - {shape: ring, size: 2, grow: 3.5, ease: out, colour: "#9fe8ff"}
      - {shape: star, size: 5.5, grow: 0.4, count: 4, end: 0.7, colour: "#9fe8ff"}
  struck:
    seconds: 0.3
    pieces:
      - {shape: star, at: body, size: 6, grow: 0.4, colour: "#ff5a3a"}
  fumble:
    seconds: 0.35
    pieces:
      - {shape: smoke, size: 3.5, count: 4, colour: "#8c8c98"}
  counter:
    seconds: 0.5
    pieces:
      - {shape: star, at: eyes, size: 6, grow: 0.3, count: 4, colour: "#ff6a4a"}
      - {shape: ring, at: body, size: 12, grow: 0.4, colour: "#ff6a4a"}
  word:
    seconds: 0.4
    pieces:
      - {shape: ring, at: body, size: 4, grow: 2.6, ease: out, colour: "#8fffa0"}
      - {shape: sparks, size: 8, colour: "#8fffa0"}
  opening:
    seconds: 0.5
    pieces:
      - {shape: streaks, at: body, to: foe, size: 4, count: 3, end: 0.4, colour: "#8fffa0"}
      - {shape: star, at: foe-body, size: 9, grow: 0.3, start: 0.25, colour: "#8fffa0"}
      - {shape: sparks, at: foe-body, size: 13, start: 0.25, colour: "#8fffa0"}
  feint:
    seconds: 0.6
    pieces:
      - {shape: star, at: eyes, size: 5, grow: 0.5, count: 4, colour: "#ff5a5a"}

  # Attacks that are no move. `foe` is the defender.
  combo:
    pieces:
      - {shape: streaks, at: body, size: 8, count: 5, colour: "#d8d8e8", behind: true}
    impact:
      - {shape: shake, size: 1, start: 0.12, end: 0.35}
      - {shape: star, at: foe, size: 10, grow: 0.5, end: 0.25, colour: "#ffb040"}
      - {shape: ring, at: foe, size: 3, grow: 3.5, start: 0.1, end: 0.5, ease: out, colour: "#ffe8c0"}
      - {shape: smoke, at: foe-feet, size: 7, start: 0.2, colour: "#b0a49c"}
  fall:
    pieces:
      - {shape: rise, at: foe-feet, size: 6, colour: "#d8d8e8"}
    impact:
      - {shape: shake, size: 1.4, end: 0.4}
      - {shape: smoke, at: foe-feet, size: 11, colour: "#b0a49c"}
      - {shape: debris, at: foe-feet, size: 11, count: 12, colour: "#a8907c", behind: true}
  stopped:
    pieces:
      - {shape: ring, at: foe, size: 2, grow: 4, end: 0.5, ease: out}
      - {shape: sparks, at: foe, size: 10, end: 0.6, ease: out}

  # Techniques, each named after its `technique`, and items.
  flight:
    seconds: 0.6
    pieces:
      - {shape: ring, at: feet, size: 3, grow: 4, count: 1, ease: out, colour: "#e8e0d8", behind: true}
      - {shape: smoke, at: feet, size: 7, count: 6, colour: "#b0a49c", behind: true}
  sense:
    pieces: &sensing
      - {shape: ring, at: eyes, size: 2, grow: 6, end: 0.7, colour: "#8fffc8"}
      - {shape: ring, at: eyes, size: 2, grow: 6, start: 0.3, colour: "#8fffc8"}
  scouter: {pieces: *sensing}
  moon:
    pieces:
      - {shape: orb, to: sky, size: 1.5, grow: 2, end: 0.6, ease: out, colour: "#e8f0ff"}
      - {shape: rays, at: sky, size: 8, grow: 4, count: 12, start: 0.55, colour: "#e8f0ff"}
      - {shape: ring, at: sky, size: 4, grow: 4, start: 0.55, colour: "#e8f0ff"}
  zanzoken:
    seconds: 0.5
    pieces:
      - {shape: streaks, at: body, size: 9, count: 12, colour: "#8fa8ff"}
  instant-transmission:
    moves: [instant-transmission]
    seconds: 0.5
    pieces:
      - {shape: streaks, at: body, size: 9, count: 14, colour: "#ffffff"}
      - {shape: star, at: eyes, size: 6, grow: 0.2, count: 4, colour: "#bfeaff"}
  barrier:
    seconds: 0.4
    pieces:
      - {shape: ring, at: body, size: 3, grow: 5, ease: out, colour: "#7ff0e0"}
  multi:
    pieces:
      - {shape: orb, size: 1, grow: 2, lift: 4}
      - {shape: orb, size: 1, grow: 2, lift: -4}
  absorb:
    seconds: 0.5
    pieces:
      - {shape: gather, size: 14, count: 14}
      - {shape: ring, size: 8, grow: 0.1, colour: "#ff5a4a"}
  split:
    pieces:
      - {shape: streaks, at: body, size: 12, count: 12, end: 0.6, colour: "#d8d8ff"}
      - {shape: smoke, at: feet, size: 12, colour: "#d8d0d8"}
  self-destruct:
    seconds: 2
    pieces:
      - {shape: rays, at: body, size: 8, grow: 6, count: 14, end: 0.35, colour: "#fff0b0"}
      - {shape: orb, at: body, size: 1, grow: 5, end: 0.3, ease: in, colour: "#ffd060"}
      - {shape: flash, start: 0.3, end: 0.4, colour: "#ffffff"}
      - {shape: shake, size: 1.6, start: 0.3, end: 0.7}
      - {shape: smoke, at: feet, size: 22, count: 12, start: 0.55, colour: "#8c8080"}
      - {shape: dome, at: body, size: 8, grow: 6, count: 12, start: 0.3, end: 0.85, ease: out, colour: "#ffa040"}
      - {shape: debris, at: feet, size: 26, count: 24, start: 0.35, colour: "#a8907c"}
  fusion:
    seconds: 0.9
    pieces:
      - {shape: orb, at: sky, to: body, size: 3, end: 0.35, ease: in, colour: "#ffb040"}
      - {shape: orb, at: overhead, to: body, size: 3, end: 0.35, ease: in, colour: "#6fa8ff"}
      - {shape: flash, start: 0.35, end: 0.5, colour: "#ffffff"}
      - {shape: rays, at: body, size: 30, count: 14, start: 0.35, colour: "#ffb040", behind: true}
      - {shape: pillar, at: feet, size: 7, grow: 0.1, start: 0.35, colour: "#8fa8ff", behind: true}
      - {shape: ring, at: body, size: 4, grow: 6, start: 0.35, ease: out, colour: "#ffb040"}
  effect:
    pieces:
      - {shape: glow, at: body, size: 8, grow: 1.5, behind: true}
      - {shape: rise, at: feet, size: 8, count: 12}
  assist:
    seconds: 1.5
    pieces:
      - {shape: streaks, at: body, size: 12, end: 0.2}
      - {shape: ring, at: feet, size: 5, grow: 4, count: 1, start: 0.1, end: 0.5, ease: out, behind: true}
  item:
    pieces: &healing
      - {shape: glow, at: body, size: 9, grow: 1.4, colour: "#70ff90", behind: true}
      - {shape: ring, at: feet, to: overhead, size: 8, grow: 0.6, count: 1, colour: "#70ff90"}
      - {shape: rise, at: feet, size: 8, count: 12, colour: "#70ff90"}

  # Abilities: one for each kind of change, and `ability` for any other.
  ability:
    pieces:
      - {shape: ring, at: feet, size: 3, grow: 4, count: 1, ease: out, colour: "#ffd860", behind: true}
      - {shape: rise, at: feet, size: 8, colour: "#ffd860"}
  gain-hp: {pieces: *healing}
  lose-hp:
    pieces:
      - {shape: smoke, at: body, size: 6, count: 5, colour: "#a050b0"}
      - {shape: sparks, at: body, size: 10, ease: out, colour: "#ff5a5a"}
  gain-energy:
    pieces:
      - {shape: gather, at: body, size: 16, count: 14, colour: "#6fd3ff"}
  lose-energy:
    pieces:
      - {shape: volley, at: body, to: foe, size: 0.6, count: 5, arc: 6, colour: "#6fd3ff"}
  gain-pl:
    pieces:
      - {shape: pillar, at: feet, size: 5, grow: 0.1, colour: "#ff9a4a", behind: true}
      - {shape: rise, at: feet, size: 10, colour: "#ff9a4a"}
  stagger:
    pieces: &dazed
      - {shape: ring, at: eyes, size: 5, count: 1, lift: 5, colour: "#ffe066"}
      - {shape: star, at: eyes, size: 2.5, count: 4, lift: 5, weave: 1.5, colour: "#ffe066"}
  stun: {pieces: *dazed}

  # What stays on a fighter.
  shielded:
    pieces:
      - {shape: bubble, at: body, size: 10.5, colour: "#7ff0e0"}
  aura:
    pieces:
      - {shape: rise, at: feet, size: 8, count: 6}

  tell:
    pieces:
      - {shape: orb, size: 1.2}

  # Beam struggles. `struggle` plays where the beams meet.
  struggle:
    pieces:
      - {shape: rays, size: 26, count: 9, behind: true}
      - {shape: rise, at: feet, size: 16, count: 10, colour: "#a8907c", behind: true}
      - {shape: lightning, size: 15, count: 4, behind: true}
  even-struggle:
    seconds: 1.3
    pieces:
      - {shape: flash, end: 0.1}
      - {shape: shake, size: 1.4, end: 0.4}
      - {shape: dome, at: between, size: 7, grow: 2.6, count: 12, end: 0.7, ease: out}
      - {shape: sparks, at: between, size: 34, count: 18, ease: out}
  engulf:
    pieces:
      - {shape: shake, size: 1.4}
      - {shape: beam, to: foe, size: 5, end: 0.3, behind: true}
      - {shape: shaft, to: foe, size: 6, grow: 1.4, start: 0.3, behind: true}
      - {shape: orb, size: 3.5}

  # Changes of form, and the end.
  transform:
    seconds: 1.8
    charge:
      - {shape: glow, at: body, size: 8, grow: 1.8, behind: true}
      - {shape: rise, at: feet, size: 18, count: 14, colour: "#a8907c"}
      - {shape: gather, at: body, size: 22, count: 12}
    pieces:
      - {shape: flash, end: 0.1}
      - {shape: shake, size: 1, end: 0.3}
      - {shape: rays, at: body, size: 30, grow: 2, count: 12, end: 0.7, behind: true}
      - {shape: pillar, at: feet, size: 9, grow: 0.1, end: 0.8, ease: in, behind: true}
      - {shape: ring, at: feet, size: 6, grow: 8, count: 1, end: 0.6, ease: out}
      - {shape: debris, at: feet, size: 16, count: 14, end: 0.7, colour: "#a8907c"}
  super-saiyan:
    forms: [super-saiyan, golden-oozaru, super-perfect]
    seconds: 1.8
    charge:
      - {shape: glow, at: body, size: 8, grow: 2, behind: true}
      - {shape: rise, at: feet, size: 30, count: 24, colour: "#a8907c"}
      - {shape: lightning, at: sky, size: 16, count: 3, start: 0.3, colour: "#bfeaff", behind: true}
      - {shape: lightning, at: body, size: 10, grow: 1.8, count: 4}
      - {shape: shake, size: 0.6, start: 0.7}
    pieces:
      - {shape: flash, end: 0.1}
      - {shape: shake, size: 1.4, end: 0.35}
      - {shape: rays, at: body, size: 50, grow: 2, count: 16, end: 0.9, behind: true}
      - {shape: pillar, at: feet, size: 11, grow: 0.2, end: 0.95, ease: in, behind: true}
      - {shape: ring, at: feet, size: 6, grow: 12, count: 1, end: 0.6, ease: out}
      - {shape: ring, at: body, size: 8, grow: 7, end: 0.4, ease: out}
      - {shape: lightning, at: body, size: 18, count: 5, colour: "#bfeaff"}
      - {shape: rise, at: feet, size: 30, count: 20, colour: "#a8907c"}
  kaioken:
    forms: [kaioken]
    seconds: 1.2
    pieces:
      - {shape: shake, size: 1, end: 0.3}
      - {shape: glow, at: body, size: 30, grow: 0.4, behind: true}
      - {shape: star, at: body, size: 22, grow: 0.4, count: 14, behind: true}
      - {shape: ring, at: body, size: 6, grow: 5, end: 0.5, ease: out}
      - {shape: rise, at: feet, size: 10, count: 14}
  beast:
    forms: [oozaru, monster]
    seconds: 1.8
    pieces:
      - {shape: shake, size: 1.6, end: 0.5}
      - {shape: rays, at: body, size: 50, count: 12, end: 0.7, colour: "#ff3030", behind: true}
      - {shape: wave, at: eyes, to: foe, size: 5, grow: 2.5, start: 0.2, end: 0.7, colour: "#e8e0d8"}
      - {shape: smoke, at: feet, size: 16, count: 12, end: 0.7, colour: "#9a8c8c"}
      - {shape: debris, at: feet, size: 20, count: 16, end: 0.7, colour: "#a8907c"}
  revert:
    pieces:
      - {shape: smoke, at: body, size: 9, colour: "#c8c0c8", behind: true}
  finisher:
    seconds: 1.3
    pieces:
      - {shape: flash, end: 0.1}
      - {shape: shake, size: 1.6, end: 0.6}
      - {shape: rays, at: foe-body, size: 70, count: 16, end: 0.6, behind: true}
      - {shape: smoke, at: foe-feet, size: 18, count: 12, start: 0.4, colour: "#8c8080", behind: true}
      - {shape: pillar, at: foe-feet, size: 11, grow: 0.05, start: 0.15, end: 0.9, ease: in}
      - {shape: dome, at: foe-body, size: 8, grow: 2.8, count: 12, end: 0.6, ease: out}
      - {shape: ring, at: foe-feet, size: 8, grow: 9, count: 1, ease: out}
      - {shape: debris, at: foe-feet, size: 22, count: 22, colour: "#a8907c", behind: true}
