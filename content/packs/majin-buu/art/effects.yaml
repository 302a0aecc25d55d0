# yaml-language-server: $schema=../../../schema.json
effects:
  buu-hot-toffee:
    moves: [buu-hot-toffee]
    pieces:
      - {shape: beam, to: foe, size: 1, arc: 6, weave: 1}
      - {shape: orb, to: foe, size: 3.4, arc: 6}
    impact:
      - {shape: orb, at: foe-body, size: 5, grow: 1.6, end: 0.3}
      - {shape: debris, at: foe-body, size: 15, count: 18, colour: "#f0a030"}
      - {shape: shake, size: 0.8, end: 0.3}
  buu-flue-blast:
    moves: [buu-flue-blast, buu-cinder-toffee]
    charge:
      - {shape: glow, at: body, size: 8, grow: 1.6, behind: true}
      - {shape: rise, at: feet, size: 12, count: 14}
    pieces:
      - {shape: smoke, at: body, to: foe, size: 4, grow: 2, count: 8}
      - {shape: volley, at: body, to: foe, size: 1.2, count: 8, colour: "#ffe070"}
  buu-candy-beam:
    moves: [buu-candy-beam]
    pose: outstretched
    charge:
      - {shape: star, size: 2, grow: 3, count: 6}
      - {shape: gather, size: 10, count: 10, colour: "#ffffff"}
    pieces:
      - {shape: beam, to: foe, size: 1.2}
      - {shape: spiral, to: foe, size: 2.4, colour: "#f85858"}
      - {shape: star, to: foe, size: 5, count: 6, colour: "#ffffff"}
  buu-smoke-ring:
    moves: [buu-smoke-ring]
    pieces:
      - {shape: smoke, to: foe, size: 3, count: 5, colour: "#585070"}
      - {shape: bubble, to: foe, size: 3, grow: 2.2}
    impact:
      - {shape: ring, at: foe-body, size: 12, grow: 0.3, count: 2, end: 0.5}
      - {shape: smoke, at: foe-body, size: 9, count: 10, start: 0.2, colour: "#7c7498"}
  buu-pick-and-mix:
    moves: [buu-pick-and-mix]
    pose: raised
    pieces:
      - {shape: volley, to: foe, size: 1.2, count: 5}
      - {shape: volley, to: foe, size: 1.2, count: 4, arc: 6, colour: "#f8d848"}
      - {shape: volley, to: foe, size: 1.2, count: 3, arc: -3, colour: "#58e0b0"}
  buu-stone-spit:
    moves: [buu-stone-spit]
    pieces:
      - {shape: beam, at: body, to: foe, size: 0.7, arc: 7}
      - {shape: sparks, at: body, to: foe, size: 4, count: 10, arc: 7}
    impact:
      - {shape: debris, at: foe-body, size: 12, count: 14, colour: "#a0a49c"}
      - {shape: ring, at: foe-feet, size: 4, grow: 3, count: 2, end: 0.6}
  buu-forked-lightning:
    moves: [buu-forked-lightning]
    pose: outstretched
    charge:
      - {shape: lightning, size: 5, grow: 1.6, count: 3}
    pieces:
      - {shape: beam, to: foe, size: 0.5, weave: 3}
      - {shape: beam, to: foe, size: 0.4, weave: 2, arc: 4}
      - {shape: lightning, to: foe, size: 7, count: 4}
    impact:
      - {shape: flash, end: 0.1}
      - {shape: lightning, at: foe-body, size: 14, count: 6, end: 0.7}
      - {shape: shake, size: 1, end: 0.3}

  buu-mending:
    abilities: [buu-running-together, buu-toffee-coat, buu-talent-chewy, buu-relit]
    pieces:
      - {shape: glow, at: body, size: 12, grow: 0.7, colour: "#f0a030", behind: true}
      - {shape: gather, at: body, size: 16, count: 14, colour: "#f0a030"}
      - {shape: rise, at: feet, size: 10, count: 8, start: 0.4, colour: "#ffe070"}
  buu-setting:
    abilities: [buu-damper]
    pieces:
      - {shape: smoke, at: overhead, size: 4, grow: 2, count: 8, colour: "#e0e8f0"}
      - {shape: star, at: body, size: 10, grow: 0.3, count: 6, start: 0.4, colour: "#a8d8f0"}
  buu-candied:
    abilities: [buu-boiled-hard, buu-ground-fine]
    seconds: 1.1
    pieces:
      - {shape: bubble, at: body, size: 12, grow: 0.4, end: 0.6, colour: "#58e0b0"}
      - {shape: sparks, at: body, size: 14, count: 16, start: 0.4, ease: out, colour: "#f85858"}
      - {shape: sparks, at: body, size: 10, count: 12, start: 0.5, ease: out, colour: "#f8d848"}
  buu-absorbing:
    abilities: [buu-swallow-piccolo, buu-swallow-gohan]
    seconds: 1.5
    pieces:
      - {shape: spiral, at: sky, to: body, size: 3, end: 0.7, colour: "#7c7498"}
      - {shape: orb, at: sky, to: body, size: 3, grow: 0.5, end: 0.7, ease: in, colour: "#f8f0e8"}
      - {shape: ring, at: body, size: 16, grow: 0.3, count: 2, start: 0.5, colour: "#a8d8dc"}
      - {shape: shake, size: 0.8, start: 0.7, end: 0.9}
  buu-rescue:
    abilities: [buu-piccolo, buu-gohan]
    seconds: 1.1
    pieces:
      - {shape: orb, at: body, to: sky, size: 2, grow: 2, ease: out, colour: "#f8f0e8"}
      - {shape: star, at: overhead, size: 9, grow: 0.3, count: 6, end: 0.5, colour: "#ffffff"}
  buu-shattering:
    forms: [buu-kid]
    seconds: 1.6
    pieces:
      - {shape: flash, end: 0.1}
      - {shape: shake, size: 1.4, end: 0.4}
      - {shape: debris, at: body, size: 26, count: 30, colour: "#c8f0f4"}
      - {shape: pillar, at: feet, size: 7, grow: 0.2, start: 0.2, ease: in, behind: true}

  buu-super-saiyan-2:
    forms: [buu-super-saiyan-2]
    seconds: 1.8
    charge:
      - {shape: glow, at: body, size: 8, grow: 2, colour: "#ffd93b", behind: true}
      - {shape: lightning, at: sky, size: 18, count: 4, behind: true}
    pieces:
      - {shape: flash, end: 0.1}
      - {shape: shake, size: 1.4, end: 0.4}
      - {shape: pillar, at: feet, size: 9, grow: 0.2, ease: in, colour: "#ffd93b", behind: true}
      - {shape: lightning, at: body, size: 22, grow: 0.5, count: 7}
  buu-super-saiyan-3:
    forms: [buu-super-saiyan-3]
    seconds: 2.4
    charge:
      - {shape: smoke, at: sky, size: 22, count: 16, colour: "#384060", behind: true}
      - {shape: gather, at: body, size: 36, count: 24, colour: "#ffd93b"}
      - {shape: lightning, at: body, size: 14, grow: 2, count: 6, colour: "#ffffff"}
      - {shape: shake, size: 1}
    pieces:
      - {shape: flash, end: 0.12}
      - {shape: shake, size: 2, end: 0.7}
      - {shape: rays, at: body, size: 60, grow: 2, count: 20, behind: true}
      - {shape: pillar, at: feet, size: 15, grow: 0.3, ease: in, colour: "#ffd93b", behind: true}
      - {shape: ring, at: feet, size: 6, grow: 14, count: 3, end: 0.8, ease: out}
      - {shape: lightning, at: body, size: 36, grow: 0.5, count: 10, colour: "#ffffff"}
      - {shape: debris, at: feet, size: 30, count: 26, colour: "#a8907c"}
