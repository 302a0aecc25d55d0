# yaml-language-server: $schema=../../../schema.json
effects:
  thread-mothball:
    moves: [thread-mothball]
    pieces:
      - {shape: smoke, to: foe, size: 4, count: 5, arc: 5, colour: "#c8c0d8"}
      - {shape: orb, to: foe, size: 3, arc: 5}
  thread-wing-dust:
    moves: [thread-wing-dust]
    pose: raised
    charge:
      - {shape: rise, at: feet, size: 14, count: 16}
      - {shape: glow, at: body, size: 8, grow: 1.6, behind: true}
    pieces:
      - {shape: smoke, to: foe, size: 6, grow: 1.6, count: 8}
      - {shape: sparks, to: foe, size: 12, count: 24, weave: 3}
      - {shape: volley, to: foe, size: 0.8, count: 9}
  thread-snip:
    moves: [thread-short-cut, thread-cross-cut]
    pose: outstretched
    charge:
      - {shape: star, size: 2, grow: 3, count: 4}
    pieces:
      - {shape: beam, to: foe, size: 0.6, arc: 5}
      - {shape: beam, to: foe, size: 0.6, arc: -5}
      - {shape: star, to: foe, size: 6, count: 4}
    impact:
      - {shape: streaks, at: foe-body, size: 12, count: 4, end: 0.4}
      - {shape: star, at: foe, size: 13, grow: 0.3, count: 4, end: 0.35}
      - {shape: debris, at: foe-body, size: 12, count: 10, start: 0.1, colour: "#e8e0d0"}
      - {shape: shake, size: 0.8, start: 0.1, end: 0.3}
  thread-needlepoint:
    moves: [thread-needlepoint]
    pose: outstretched
    pieces:
      - {shape: beam, to: foe, size: 0.5, lift: 2}
      - {shape: beam, to: foe, size: 0.5, lift: -2, start: 0.1}
      - {shape: spiral, to: foe, size: 1.2, colour: "#48c8c8"}
  thread-turn-the-heel:
    moves: [thread-turn-the-heel]
    charge:
      - {shape: gather, size: 12, count: 10}
      - {shape: ring, size: 7, grow: 0.3, count: 2}
    pieces:
      - {shape: spiral, to: foe, size: 3}
      - {shape: orb, to: foe, size: 2.6, colour: "#f4f0e4"}
    impact:
      - {shape: ring, at: foe-body, size: 14, grow: 0.2, count: 3, end: 0.6, colour: "#e8622c"}
      - {shape: smoke, at: foe-body, size: 9, count: 9, start: 0.2, colour: "#f4f0e4"}
  thread-socked:
    abilities: [thread-cast-on]
    seconds: 1.1
    pieces:
      - {shape: ring, at: body, size: 14, grow: 0.2, count: 3, end: 0.6, colour: "#e8622c"}
      - {shape: smoke, at: body, size: 8, count: 9, end: 0.7, colour: "#f4f0e4"}
      - {shape: sparks, at: body, size: 12, start: 0.5, ease: out, colour: "#f4f0e4"}
  thread-darning:
    abilities: [thread-darning, thread-talent-make-do]
    pieces:
      - {shape: glow, at: body, size: 11, grow: 0.6, colour: "#48c8c8", behind: true}
      - {shape: ring, at: body, size: 12, grow: 0.2, count: 2, colour: "#48c8c8"}
      - {shape: star, at: body, size: 7, grow: 0.3, count: 4, start: 0.6, colour: "#dce6f0"}
      - {shape: gather, at: body, size: 14, count: 8, colour: "#e0a830"}
  thread-knitting-in:
    forms: [thread-winged, thread-bladed]
    seconds: 1.8
    pieces:
      - {shape: spiral, at: sky, to: body, size: 3, end: 0.6}
      - {shape: gather, at: body, size: 30, count: 20, end: 0.6}
      - {shape: ring, at: body, size: 24, grow: 0.2, count: 3, end: 0.6}
      - {shape: shake, size: 1, start: 0.55, end: 0.8}
      - {shape: rays, at: body, size: 20, grow: 2, count: 10, start: 0.55, behind: true}
  thread-fleece:
    forms: [thread-fleece, thread-cocoon]
    seconds: 1.6
    charge: &clouding
      - {shape: gather, at: body, size: 24, count: 16, colour: "#fbf8f0"}
      - {shape: smoke, at: feet, size: 9, count: 8, colour: "#fbf8f0", behind: true}
    pieces:
      - {shape: smoke, at: body, size: 8, grow: 2.4, count: 14, end: 0.8, ease: out, colour: "#fbf8f0", behind: true}
      - {shape: ring, at: feet, size: 6, grow: 6, count: 1, end: 0.6, ease: out}
      - {shape: rise, at: feet, size: 16, count: 14, start: 0.2, colour: "#fbf8f0"}
  thread-ramshorn:
    forms: [thread-ramshorn]
    seconds: 1.8
    charge: *clouding
    pieces:
      - {shape: flash, end: 0.1}
      - {shape: shake, size: 1.6, end: 0.5}
      - {shape: smoke, at: body, size: 10, grow: 2.4, count: 14, ease: out, colour: "#585c78", behind: true}
      - {shape: ring, at: eyes, size: 3, grow: 6, count: 2, end: 0.6, ease: out, colour: "#f4c050"}
      - {shape: debris, at: feet, size: 18, count: 16, end: 0.8, colour: "#a8907c"}
  thread-counting-sheep:
    moves: [thread-counting-sheep]
    seconds: 1.6
    pieces:
      - {shape: orb, to: foe, size: 2.4, arc: 9, end: 0.5}
      - {shape: orb, to: foe, size: 2.4, arc: 9, start: 0.2, end: 0.7}
      - {shape: orb, to: foe, size: 2.4, arc: 9, start: 0.4, end: 0.9}
      - {shape: smoke, at: foe, size: 6, start: 0.5}
