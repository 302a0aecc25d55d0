# yaml-language-server: $schema=../../../schema.json
backdrops:
  thread-pasture:
    name: The High Pasture
    sky: ["#4470b0", "#70a0cc", "#b8d0d8"]
    ground: ["#6c9c54", "#3c6038"]
    palette: {a: "#7890b8", b: "#5c8c68", w: "#f0f0ec", d: "#484050", s: "#8c8c90", n: "#7c6048"}
    layers:
      - {shape: peaks, colour: a, height: 58, every: 100, haze: 0.5}
      - drawing: &sheep
          - box d -5,0 1.4,4
          - box d 3,0 1.4,4
          - oval W 0,6 8,4
          - oval w -3,7.5 5,3.5
          - oval w 3,7.5 4.5,3.5
          - oval d 8.5,8 2.6,2
        height: 22
        base: 64
        every: 85
        haze: 0.25
        drift: 1
      - {shape: hills, colour: b, height: 30, every: 150, haze: 0.35}
      - {drawing: *sheep, height: 9, base: 13, every: 60, haze: 0.35}
      - {drawing: ["box S -9,0 18,5", "oval s -5,4 4,2", "oval s 4,4.5 4.5,2", "oval s 0,1.5 4,1.5"], height: 9, every: 16, haze: 0.3}
  thread-fraying:
    name: Under the Hole
    sky: ["#38487c", "#5c70a4", "#a898a8"]
    ground: ["#7c7468", "#4c4444"]
    motes: b
    palette: {k: "#1c1830", b: "#88a8e0", c: "#68608c", e: "#e8c878", w: "#e8e8f8"}
    layers:
      - drawing:
          - poly k -22,30 -24,22 -18,22 -18,17 -9,17 -9,13 5,13 5,17 15,17 15,22 23,22 21,30
          - box b -18,6 1.3,16
          - box b -9,-2 1.3,19
          - box b 4,3 1.3,10
          - box b 14,-4 1.3,21
          - box w -12,24 1,1
          - box w 2,19 1,1
          - box w 11,26 1,1
        height: 72
        base: 30
        at: [50]
        haze: 0.1
      - {drawing: ["box c -4,0 8,14", "poly C -5,14 0,19 5,14", "box e -2,8 1.6,2", "box e 1,4 1.6,2"], height: 36, every: 26, haze: 0.45}
      - drawing: &heap
          - oval B 0,7 9,9
          - oval b -1,8 7.5,7.5
          - poly B -8,5 4,15 5,14 -7,3.5
          - poly B -5,1 7,11 8,9.5 -4,0
        height: 30
        base: -2
        at: [3, 96]
        haze: 0.25
  thread-unravelled:
    name: Where the Sky Was
    sky: ["#201c3c", "#3c3460", "#6c5478"]
    ground: ["#5870a8", "#303c68"]
    floor: boards
    palette: {b: "#7898d8", w: "#e8e8f8", a: "#a8b0c8", r: "#c85048", e: "#e0b060"}
    layers:
      - {shape: stars, colour: w, height: 70, base: 30, every: 26}
      - drawing:
          - poly b -30,20 30,20 30,13 22,13 22,10 8,10 8,7 -10,7 -10,10 -21,10 -21,14 -30,14
          - box B -30,16.5 60,0.9
          - box B -21,13 43,0.9
          - box B -10,9.5 18,0.9
          - oval w -9,15 6,2
          - oval e 14,16 2.6,2.6
          - box b 7,-12 1.2,20
          - box b -21,-4 1.2,15
          - box a -40,19.5 80,1.4
          - oval r -40,20.2 2,2
        height: 52
        base: 46
        at: [50]
        haze: 0.3
      - {drawing: *heap, height: 30, every: 34, haze: 0.55}
      - {drawing: *heap, height: 56, base: -4, at: [0, 100], haze: 0.3}
  thread-new-sky:
    name: The New Sky
    sky: ["#4078c8", "#68a0e0", "#4888d0", "#80b4e8", "#5c98d8", "#a8d0f0"]
    ground: ["#6c9c54", "#3c6038"]
    palette: {b: "#a8d0f8", c: "#3868b8", e: "#f8d060", g: "#5c8c68", r: "#d86858"}
    layers:
      - {drawing: &stitch ["poly b -4,8 0,0 4,8 2,8 0,4 -2,8"], height: 14, base: 82, every: 16, haze: 0.45}
      - {drawing: *stitch, height: 14, base: 62, every: 16, haze: 0.55}
      - {drawing: *stitch, height: 14, base: 42, every: 16, haze: 0.65}
      - {drawing: ["oval E 0,8 8,8", "oval e 0,8 6.5,6.5", "box E -3,9 2,2", "box E 1,9 2,2", "box E -3,5 2,2", "box E 1,5 2,2"], height: 34, base: 60, at: [50]}
      - {drawing: ["poly c -8,30 8,30 7,12 11,3 3,0 -4,11", "poly r 9,7 11,3 3,0 1,4"], height: 62, base: 40, at: [16], haze: 0.2}
      - {shape: hills, colour: g, height: 22, every: 150, haze: 0.3}

pictures:
  thread-end:
    palette: {b: "#b8d8ff", k: "#1c1830"}
    pixels: |
      .kkkk.
      ..kb..
      ...b..
      ....b.
      ....b.
      ...b..
      ..b...
      ..b...
      ...b..
      ...bb.
  thread-wool:
    palette: {b: "#88b0f0", w: "#e8f0ff"}
    pixels: |
      ..bbbb.....
      .bwbBbb....
      bwbBbbBb...
      bbBbbBbB...
      bBbbBbbB...
      .bbBbbB..b.
      ..BBBBbbb.b
  thread-note:
    palette: {w: "#f8f0dc", k: "#485078", a: "#b8d8ff"}
    pixels: |
      ...a...
      ...a...
      wwwawww
      wkkwkkw
      wwwwwww
      wkkkkwW
      wwwwwWW
  thread-needles:
    palette: {a: "#dce6f0", r: "#e03838", b: "#88b0f0"}
    pixels: |
      r.......r
      .a.....a.
      ..a...a..
      ..babab..
      ..bBaBb..
      ..babab..
      ..aBbBa..
      .a.....a.
  thread-lamp:
    palette: {y: "#ffe890", n: "#7c5838", w: "#ffffff"}
    pixels: |
      ..yyy..
      .yywyy.
      yyyyyyY
      ...n...
      ...n...
      ...n...
      ...n...
      ...n...
      ..nnN..
