# yaml-language-server: $schema=../schema.json
# What is seen when an ally is called. Those who fire a ki move look like that move.
effects:
  assist-drop:
    moves: [raditz-drop, raditz-plummet]
    seconds: 1.5
    pieces:
      - {shape: streaks, at: foe-body, size: 12, start: 0.15, end: 0.55, colour: "#ff8ad8"}
      - {shape: shake, size: 1.4, start: 0.5, end: 0.8}
      - {shape: ring, at: foe-feet, size: 4, grow: 5, count: 1, start: 0.5, ease: out, colour: "#e8d8b8"}
      - {shape: debris, at: foe-feet, size: 14, count: 14, start: 0.5, colour: "#a8907c"}
  assist-hold:
    moves: [raditz-hold]
    seconds: 1.5
    pieces:
      - {shape: spiral, to: foe-body, size: 1.5, start: 0.15, end: 0.6, colour: "#ff8ad8"}
      - {shape: ring, at: foe-body, size: 14, grow: 0.4, count: 2, start: 0.45, colour: "#ff8ad8"}
  assist-delivery:
    moves: [burter-delivery, burter-express, burter-stroll]
    seconds: 1.3
    pieces:
      - {shape: streaks, at: body, size: 24, count: 16, end: 0.6, colour: "#6fb8ff"}
      - {shape: rise, at: feet, size: 12, count: 12, start: 0.35, colour: "#62e07a"}
  assist-death-beam:
    moves: [freeza-favour, freeza-courtesy, freeza-clause]
    seconds: 1.3
    pieces:
      - {shape: beam, to: foe, size: 0.8, start: 0.25, end: 0.6, ease: out, colour: "#ff5ad0"}
      - {shape: star, at: foe, size: 9, start: 0.45, end: 0.75, colour: "#ff5ad0"}
      - {shape: sparks, at: foe, size: 14, count: 12, start: 0.5, ease: out, colour: "#ff5ad0"}
  assist-barrier:
    moves: [seventeen-shield, seventeen-watch, seventeen-jump-start]
    seconds: 1.6
    pieces:
      - {shape: bubble, at: body, size: 5, grow: 2.6, start: 0.15, ease: out, colour: "#7fe8d0"}
      - {shape: lightning, at: body, size: 12, count: 3, start: 0.3, end: 0.8, colour: "#7fe8d0"}
