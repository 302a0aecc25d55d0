# yaml-language-server: $schema=../schema.json
# How blasts look. Lengths are sixteenths of a fighter's height, and times run from 0 to 1.
effects:
  # For a move with no effect of its own, by its traits. The most traits win, and then the last.
  blast:
    charge:
      - {shape: gather, size: 9}
      - {shape: orb, size: 0.8, grow: 3.2}
    pieces:
      - {shape: orb, to: foe, size: 2.4}
    impact:
      - {shape: shake, size: 1, start: 0.12, end: 0.4}
      - {shape: smoke, at: foe-feet, size: 9, start: 0.3, colour: "#9a8c8c", behind: true}
      - {shape: dome, at: foe, size: 3, grow: 2.4, start: 0.08, end: 0.55, ease: out}
      - {shape: star, at: foe, size: 9, end: 0.14}
      - {shape: sparks, at: foe, size: 16, count: 12, start: 0.12, end: 0.7, ease: out}
      - {shape: debris, at: foe-feet, size: 10, start: 0.12, colour: "#a8907c", behind: true}
  swift-blast:
    traits: [swift]
    pieces:
      - {shape: streaks, to: foe, size: 5, count: 4}
      - {shape: beam, to: foe, size: 1.3}
  heavy-blast:
    traits: [heavy]
    pieces:
      - {shape: beam, to: foe, size: 2.6}
    impact: &heavy-impact
      - {shape: flash, end: 0.12}
      - {shape: shake, size: 1.4, start: 0.12, end: 0.5}
      - {shape: smoke, at: foe-feet, size: 13, count: 10, start: 0.3, colour: "#9a8c8c", behind: true}
      - {shape: ring, at: foe-feet, size: 5, grow: 5, count: 1, start: 0.1, end: 0.8, ease: out, behind: true}
      - {shape: dome, at: foe, size: 4, grow: 2.8, start: 0.08, end: 0.65, ease: out}
      - {shape: star, at: foe, size: 12, end: 0.14}
      - {shape: sparks, at: foe, size: 22, count: 14, start: 0.12, end: 0.8, ease: out}
      - {shape: debris, at: foe-feet, size: 14, count: 14, start: 0.12, colour: "#a8907c", behind: true}
  charged-blast:
    traits: [charged]
    pose: raised
    charge: &overhead
      - {shape: gather, at: overhead, size: 14, count: 12}
      - {shape: orb, at: overhead, size: 1.5, grow: 3}
    pieces:
      - {shape: orb, at: overhead, to: foe, size: 4}
    impact: *heavy-impact
  wide-blast:
    traits: [wide]
    pieces:
      - {shape: wave, to: foe, size: 6, grow: 1.4, count: 3}
      - {shape: orb, to: foe, size: 2.8}
  piercing-blast:
    traits: [piercing]
    pose: outstretched
    pieces:
      - {shape: beam, to: foe, size: 0.6}
      - {shape: star, to: foe, size: 4, count: 4}
    impact: &pierced
      - {shape: beam, at: foe, to: foe-body, size: 0.6, end: 0.2}
      - {shape: star, at: foe, size: 11, count: 4, grow: 0.3, end: 0.4}
      - {shape: ring, at: foe, size: 2, grow: 4, start: 0.12, end: 0.6, ease: out}
      - {shape: sparks, at: foe-body, size: 14, start: 0.12, end: 0.7, ease: out}
      - {shape: shake, size: 0.8, start: 0.12, end: 0.3}
  homing-blast:
    traits: [homing]
    pieces:
      - {shape: orb, to: foe, size: 2, weave: 4}
  cutting-blast:
    traits: [cutting]
    pose: raised
    charge: &disc-overhead
      - {shape: gather, at: overhead, size: 8}
      - {shape: disc, at: overhead, size: 2, grow: 3, lift: -2}
    pieces:
      - {shape: disc, to: foe, size: 5}
    impact: &sliced
      - {shape: streaks, at: foe-body, size: 9, count: 3, end: 0.4}
      - {shape: disc, at: foe-body, size: 6, grow: 2, end: 0.25}
      - {shape: sparks, at: foe-body, size: 15, count: 12, start: 0.1, end: 0.7, ease: out}
      - {shape: shake, size: 0.8, start: 0.12, end: 0.3}
  homing-disc:
    moves: [death-saucer]
    traits: [homing, cutting]
    pose: raised
    charge: *disc-overhead
    pieces:
      - {shape: disc, to: foe, size: 5, weave: 4}
    impact: *sliced
  many-discs:
    moves: [scatter-blades]
    traits: [wide, cutting]
    pose: raised
    charge: *disc-overhead
    pieces:
      - {shape: disc, to: foe, size: 3, arc: 6}
      - {shape: disc, to: foe, size: 3, arc: -4}
      - {shape: disc, to: foe, size: 2.4, arc: 3, start: 0.15}
      - {shape: disc, to: foe, size: 2.4, arc: -2, start: 0.25}
      - {shape: disc, to: foe, size: 3, ease: in-out}
    impact: *sliced

  # The moves' own.
  finger-blast:
    moves: [finger-blast]
    pose: outstretched
    charge: &fingertip
      - {shape: glow, size: 2, grow: 2.5}
      - {shape: star, size: 2, grow: 2.4, count: 4}
    pieces:
      - {shape: orb, to: foe, size: 1.8}
  destructo-disc:
    moves: [destructo-disc]
    pose: raised
    charge: *disc-overhead
    pieces:
      - {shape: sparks, to: foe, size: 7, count: 5}
      - {shape: disc, to: foe, size: 6.5, arc: 2}
    impact: *sliced
  tail-reaper:
    moves: [tail-reaper]
    pose: outstretched
    charge: *fingertip
    pieces:
      - {shape: wave, to: foe, size: 4.5, count: 2, arc: -3}
      - {shape: disc, to: foe, size: 3.5, arc: -3}
    impact: *sliced
  dodon-ray:
    moves: [dodon-ray]
    pose: outstretched
    charge: *fingertip
    pieces:
      - {shape: beam, to: foe, size: 0.9}
      - {shape: ring, size: 2, grow: 2}
    impact: *pierced
  death-beam:
    moves: [death-beam]
    pose: outstretched
    charge: *fingertip
    pieces:
      - {shape: beam, to: foe, size: 0.4}
      - {shape: star, size: 5, count: 4}
      - {shape: star, to: foe, size: 3.5, count: 4}
    impact: *pierced
  masenko:
    moves: [masenko]
    pose: raised
    charge:
      - {shape: rays, at: overhead, size: 4, grow: 2.5, lift: -3}
      - {shape: orb, at: overhead, size: 1, grow: 2.6, lift: -3}
    pieces:
      - {shape: beam, to: foe, size: 1.7}
      - {shape: star, to: foe, size: 6.5}
  spirit-ball:
    moves: [spirit-ball]
    pose: outstretched
    pieces:
      - {shape: orb, to: foe, size: 2.2, weave: 4.5, arc: 1}
      - {shape: ring, to: foe, size: 4.2, weave: 4.5, arc: 1}
  chasing-bullet:
    moves: [chasing-bullet]
    pieces:
      - {shape: beam, to: foe, size: 0.7, weave: 3.5}
      - {shape: orb, to: foe, size: 2, weave: 3.5}
  tri-beam:
    moves: [tri-beam]
    pose: outstretched
    charge:
      - {shape: gather, size: 9}
      - {shape: square, size: 1, grow: 3}
    pieces:
      - {shape: square, to: foe, size: 3, grow: 2.2}
    impact:
      - {shape: flash, end: 0.12}
      - {shape: shake, size: 1.4, start: 0.12, end: 0.5}
      - {shape: smoke, at: foe-feet, size: 12, start: 0.3, colour: "#9a8c8c", behind: true}
      - {shape: square, at: foe-body, size: 7, grow: 1.4, end: 0.35}
      - {shape: debris, at: foe-feet, size: 14, count: 14, start: 0.12, colour: "#a8907c", behind: true}
  double-sunday:
    moves: [double-sunday]
    pose: outstretched
    charge:
      - {shape: orb, size: 0.6, grow: 3, lift: 3}
      - {shape: orb, size: 0.6, grow: 3, lift: -3}
    pieces:
      - {shape: beam, to: foe, size: 1.1, lift: 3, arc: 1.5}
      - {shape: beam, to: foe, size: 1.1, lift: -3, arc: -1}
  special-beam-cannon:
    moves: [special-beam-cannon]
    charge:
      - {shape: lightning, at: eyes, size: 5, grow: 1.8, count: 4, lift: 1}
      - {shape: star, at: eyes, size: 2, grow: 2.4, count: 4, lift: 1, colour: "#ffe860"}
    pieces:
      - {shape: beam, to: foe, size: 0.8, colour: "#ffe860"}
      - {shape: spiral, to: foe, size: 3.2}
    impact: *pierced
  kamehameha:
    moves: [kamehameha]
    charge: &cupped
      - {shape: rays, size: 6, grow: 3, count: 7}
      - {shape: gather, size: 11}
      - {shape: orb, size: 0.8, grow: 3.6}
    pieces:
      - {shape: rays, size: 9, count: 7}
      - {shape: beam, to: foe, size: 2.7}
    impact: *heavy-impact
  solar-kamehameha:
    moves: [solar-kamehameha]
    charge: *cupped
    pieces:
      - {shape: rays, to: foe, size: 14, count: 12, colour: "#ffd860"}
      - {shape: beam, to: foe, size: 3.8}
      - {shape: lightning, size: 10, count: 3}
    impact: *heavy-impact
  galick-gun:
    moves: [galick-gun]
    charge:
      - {shape: glow, at: body, size: 8, grow: 1.6, behind: true}
      - {shape: lightning, at: body, size: 12, count: 4}
      - {shape: orb, size: 0.8, grow: 3.4}
    pieces:
      - {shape: beam, to: foe, size: 2.4}
      - {shape: lightning, to: foe, size: 9, count: 4}
      - {shape: lightning, size: 8, count: 2}
    impact: *heavy-impact
  final-flash:
    moves: [final-flash]
    pose: outstretched
    charge:
      - {shape: lightning, size: 8, grow: 2.2, count: 6}
      - {shape: rise, at: feet, size: 14, colour: "#a8907c"}
      - {shape: orb, size: 1, grow: 3.6}
    pieces:
      - {shape: rays, size: 14, count: 10}
      - {shape: beam, to: foe, size: 4}
      - {shape: lightning, to: foe, size: 13, count: 5}
    impact: *heavy-impact
  bomber-dx:
    moves: [bomber-dx]
    charge:
      - {shape: rise, at: feet, size: 12, count: 12}
      - {shape: lightning, size: 7, count: 3}
      - {shape: orb, size: 1, grow: 3}
    pieces:
      - {shape: smoke, at: feet, to: foe-feet, size: 8, colour: "#9a8c8c", behind: true}
      - {shape: wave, to: foe, size: 8, count: 4}
      - {shape: beam, to: foe, size: 2}
    impact:
      - {shape: flash, end: 0.12}
      - {shape: shake, size: 1.4, start: 0.12, end: 0.5}
      - {shape: pillar, at: foe-feet, size: 8, grow: 0.1, end: 0.6, ease: in}
      - {shape: ring, at: foe-feet, size: 6, grow: 5, count: 1, ease: out}
      - {shape: debris, at: foe-feet, size: 16, count: 16, start: 0.12, colour: "#a8907c", behind: true}
  crusher-ball:
    moves: [crusher-ball]
    pose: raised
    charge: *overhead
    pieces:
      - {shape: sparks, at: overhead, to: foe, size: 9, arc: 3}
      - {shape: orb, at: overhead, to: foe, size: 3.2, arc: 3}
  hellzone-grenade:
    moves: [hellzone-grenade]
    pose: outstretched
    pieces:
      - {shape: swarm, to: foe-body, size: 1.2, count: 11}
    impact: *heavy-impact
  death-ball:
    moves: [death-ball]
    pose: raised
    charge:
      - {shape: lightning, at: overhead, size: 6, grow: 2.4, count: 4, colour: "#ff4a3a"}
      - {shape: orb, at: overhead, size: 1, grow: 6, behind: true}
    pieces:
      - {shape: orb, at: overhead, to: foe, size: 6, weave: 1}
      - {shape: bubble, at: overhead, to: foe, size: 6.6, weave: 1, colour: "#b01830"}
      - {shape: lightning, at: overhead, to: foe, size: 12, count: 5, weave: 1, colour: "#ff4a3a"}
    impact: *heavy-impact
  spirit-bomb:
    moves: [spirit-bomb]
    pose: raised
    charge:
      - {shape: gather, at: overhead, size: 50, count: 28}
      - {shape: orb, at: overhead, size: 2, grow: 3.8, lift: 1, count: 12, behind: true}
    pieces:
      - {shape: rise, at: feet, to: foe-feet, size: 12, colour: "#a8907c"}
      - {shape: gather, at: overhead, to: foe, size: 20, count: 14, arc: 3}
      - {shape: orb, at: overhead, to: foe, size: 7.5, count: 12, arc: 3}
    impact:
      - {shape: flash, end: 0.12}
      - {shape: shake, size: 1.6, start: 0.12, end: 0.6}
      - {shape: dome, at: foe-body, size: 8, grow: 2, end: 0.7, ease: out}
      - {shape: pillar, at: foe-feet, size: 7, grow: 0.1, start: 0.25, end: 0.8}
      - {shape: debris, at: foe-feet, size: 18, count: 18, start: 0.12, colour: "#a8907c", behind: true}
  big-bang-attack:
    moves: [big-bang-attack]
    pose: outstretched
    pieces:
      - {shape: rays, to: foe, size: 11, count: 10}
      - {shape: orb, to: foe, size: 4.4}
      - {shape: ring, to: foe, size: 8, count: 1}
    impact: *heavy-impact
  photon-flash:
    moves: [photon-flash]
    pose: outstretched
    pieces:
      - {shape: beam, to: foe, size: 1.9, weave: 2}
      - {shape: star, to: foe, size: 8, count: 4, weave: 2}
    impact: *heavy-impact
  eraser-cannon:
    moves: [eraser-cannon]
    charge:
      - {shape: gather, at: mouth, size: 12}
      - {shape: orb, at: mouth, size: 0.6, grow: 3}
    pieces:
      - {shape: beam, at: mouth, to: foe, size: 2, grow: 1.8}
      - {shape: wave, at: mouth, to: foe, size: 8, count: 2}
    impact: *heavy-impact

  demon-wave:
    moves: [demon-wave]
    pose: outstretched
    charge:
      - {shape: lightning, size: 6, grow: 2, count: 5, colour: "#b8ff7a"}
      - {shape: orb, size: 0.8, grow: 3.4}
    pieces:
      - {shape: smoke, at: feet, to: foe-feet, size: 7, colour: "#9a8c8c", behind: true}
      - {shape: beam, to: foe, size: 1.6, grow: 2.2}
      - {shape: wave, to: foe, size: 7, count: 2}
    impact: *heavy-impact
  borrowed-sword:
    moves: [borrowed-sword]
    pose: raised
    charge:
      - {shape: star, at: overhead, size: 3, grow: 2.4, count: 4}
    pieces:
      - {shape: streaks, to: foe, size: 6, count: 4}
      - {shape: wave, to: foe, size: 7, count: 1}
    impact: *sliced
  deadly-bomber:
    moves: [deadly-bomber]
    pieces:
      - {shape: orb, to: foe, size: 3, weave: 2.5}
      - {shape: bubble, to: foe, size: 5.4, weave: 2.5}
    impact: *heavy-impact

  # Techniques that attack. Each is named after its `technique`.
  renzoku:
    pose: outstretched
    pieces:
      - {shape: volley, to: foe, size: 1, count: 9, arc: 8}
  wave:
    pose: outstretched
    charge:
      - {shape: ring, size: 8, grow: 0.2}
    pieces:
      - {shape: smoke, at: feet, to: foe-feet, size: 6, colour: "#9a8c8c", behind: true}
      - {shape: wave, to: foe, size: 5, grow: 1.8}
    impact:
      - {shape: shake, size: 1.2, start: 0.12, end: 0.4}
      - {shape: ring, at: foe, size: 3, grow: 4, end: 0.6, ease: out}
      - {shape: streaks, at: foe-body, size: 10, end: 0.6}
  flare:
    pose: raised
    charge:
      - {shape: star, at: eyes, size: 2, grow: 2.5, count: 4}
    pieces:
      - {shape: rays, at: eyes, size: 14, grow: 5, count: 14}
      - {shape: glow, at: eyes, size: 8, grow: 5}
      - {shape: star, at: eyes, size: 5, grow: 3.5}
    impact:
      - {shape: flash, end: 0.3}
      - {shape: rays, at: eyes, size: 90, count: 18, end: 0.5}
      - {shape: glow, at: eyes, size: 70, grow: 0.1}
      - {shape: star, at: eyes, size: 20, grow: 0.1, end: 0.7}
  distraction:
    pieces:
      - {shape: star, at: sky, size: 3, grow: 1.6, count: 4}
      - {shape: ring, at: sky, size: 2, grow: 4}
    impact:
      - {shape: star, at: sky, size: 5, grow: 0.2, count: 4}
