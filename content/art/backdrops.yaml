# yaml-language-server: $schema=../schema.json
# Each place is drawn afresh for each size. Keep them in middle tones, and hazy where fighters
# stand, so that dark hair and bright beams both show.
backdrops:
  wasteland:
    name: The Wasteland
    sky: ["#45467c", "#7a5684", "#a86478", "#c88478"]
    ground: ["#8c6850", "#5c4034"]
    palette: {a: "#835560", b: "#6c4858", c: "#94605c", d: "#8e5e70", e: "#e0a080", f: "#ffe0a0"}
    layers:
      - {drawing: ["oval e 0,10 10,10", "oval f 0,10 8,8"], height: 48, base: 0, at: [58], haze: 0.5}
      - {shape: clouds, colour: e, height: 9, base: 68, every: 110, haze: 0.62, drift: 0.5}
      - {shape: hills, colour: d, height: 18, every: 130, haze: 0.5}
      - drawing: &mesa
          - poly c -15,0 -10,5 -9,18 -7,20 6,20 8,18 9,6 16,0
          - poly C 2,20 6,20 8,18 9,6 16,0 4,0 3,8
          - box e -7,19.3 10,0.7
          - box C -9,14 9,0.6
          - box C -7,9.5 10,0.6
          - box C -11,4 7,0.6
        height: 38
        every: 85
        haze: 0.55
      - drawing:
          - poly c -7,0 -4,4 -3,15 -5,17 -5,22 -3,24 3,24 5,22 4,17 3,14 4,4 8,0
          - poly C 1,24 3,24 5,22 4,17 3,14 4,4 8,0 1.5,0 0.5,13 2,18
          - box e -3,23.5 4,0.5
          - box C -5,17 7,0.5
          - box C -3,11 4,0.4
          - box C -3.5,6 3,0.4
        height: 84
        base: -3
        at: [2, 97]
        haze: 0.22
      - {drawing: &rock ["poly c -8,0 -5,6 1,8 6,4 8,0", "poly C 1,8 6,4 8,0 0,0"], height: 7, base: -5, every: 70, haze: 0.1}

  tournament:
    name: The Tournament Ring
    sky: ["#3c64a8", "#5c8cc4", "#98b8d0"]
    ground: ["#a8a4a4", "#706c78"]
    floor: tiles
    palette: {a: "#a04848", b: "#94625c", c: "#b8a898", d: "#54425a", e: "#c8a050", f: "#66587a", g: "#b08098", i: "#4c8060", w: "#e8f0f8", s: "#d8a888"}
    layers:
      - {shape: clouds, colour: w, height: 13, base: 66, every: 100, haze: 0.5, drift: 0.5}
      - {drawing: ["oval I 0,8 9,8", "oval i -2,10 6,6"], height: 26, base: 20, every: 24, haze: 0.5}
      - {drawing: ["box f -400,0 800,20", "box F -400,19 800,1"], height: 31, at: [50], haze: 0.3}
      - {drawing: ["box g -3,0 6,5", "oval s 0,7 2.5,2.5", "box d -2,8.5 4,1.5"], height: 9, base: 23, every: 8, haze: 0.45}
      - {drawing: ["box i -3,0 6,5", "oval s 0,7 2.5,2.5", "box e -2,8.5 4,1.5"], height: 10, base: 15, every: 9, haze: 0.4}
      - {drawing: ["box b -400,0 800,10", "box a -400,8 800,2", "box B -400,0 800,1.5"], height: 15, at: [50], haze: 0.25}
      - drawing:
          - box c -16,0 32,13
          - box C -16,10 32,3
          - box d -5,0 10,9
          - box a -16,0 2,12
          - box a -7.5,0 2,12
          - box a 5.5,0 2,12
          - box a 14,0 2,12
          - poly e -24,14 -19,12 19,12 24,14 16,16 11,20 -11,20 -16,16
          - poly E -24,14 -19,12 19,12 24,14 18,13.5 -18,13.5
          - poly e -15,22 -11,19.5 11,19.5 15,22 8,23 0,29 -8,23
          - poly E 0,29 8,23 15,22 11,19.5 2,19.5
          - box a -6,14.5 12,4
          - box e -4,15.5 2,2
          - box e -1,15.5 2,2
          - box e 2,15.5 2,2
        height: 68
        at: [50]
        haze: 0.25
      - {drawing: ["box C 0,0 0.6,24", "poly a 0.6,24 6,23.5 5,19 6,14 0.6,15"], height: 74, at: [3, 92], haze: 0.2}

  town:
    name: Town
    sky: ["#40487e", "#69609a", "#c88890", "#e0a890"]
    ground: ["#84808c", "#4c4858"]
    floor: tiles
    palette: {a: "#6c628e", b: "#a898b0", c: "#685c80", e: "#f0c878", f: "#4e8068", g: "#b06078", h: "#d8c098"}
    layers:
      - {shape: stars, colour: b, height: 30, base: 70, every: 22}
      - {shape: clouds, colour: g, height: 8, base: 62, every: 120, haze: 0.5, drift: 0.5}
      - {drawing: ["box a -3,0 6,22", "oval a 0,22 3,3", "box a -0.3,24 0.6,4"], height: 62, every: 28, haze: 0.55}
      - drawing:
          - box c -2,0 4,14
          - oval c 0,17 6,4
          - box e -4,16.5 2,1
          - box e -1,16.5 2,1
          - box e 2,16.5 2,1
          - box c 6,0 7,10
          - box e 7.5,7 1,1
          - box e 10.5,4 1,1
        height: 58
        every: 75
        haze: 0.35
      - drawing:
          - poly h -16,0 -15,6 -11,12 -4,15 4,15 11,12 15,6 16,0
          - poly H 6,14 11,12 15,6 16,0 9,0 9,7
          - box g -13,8 26,1.6
          - box c -2.5,0 5,6
          - oval e -9,4.5 2,1.6
          - oval e 8,4.5 2,1.6
          - box H -4,15 2,3
        height: 36
        at: [6, 50, 95]
        haze: 0.25
      - {drawing: ["box C -0.5,0 1,6", "oval F 0,9 5,5", "oval f -1,10 3.5,3.5"], height: 24, base: -2, at: [34, 66], haze: 0.25}

  forest:
    name: The Forest
    sky: ["#38647a", "#588c90", "#a8c098"]
    ground: ["#5c8c48", "#34502e"]
    motes: e
    palette: {a: "#527872", b: "#407058", c: "#58905c", d: "#786050", e: "#c4d078"}
    layers:
      - {shape: peaks, colour: a, height: 66, every: 110, haze: 0.6}
      - drawing: &pine
          - box D -0.7,0 1.4,5
          - poly b -7,3 -3,9 -5,9 -2,14 -3.5,14 0,21 3.5,14 2,14 5,9 3,9 7,3
          - poly B 0,21 3.5,14 2,14 5,9 3,9 7,3 1,3
        height: 42
        every: 14
        haze: 0.62
      - {drawing: *pine, height: 62, every: 44, haze: 0.38}
      - {drawing: ["oval B 0,3 9,6", "oval c -2,4 6,4"], height: 11, base: -1, every: 40, haze: 0.25}
      - drawing:
          - poly d -5,0 -2.5,3 -2,20 -6,26 6,26 2,20 2.5,3 5,0
          - poly D 0.5,0 0.5,20 3,26 6,26 2,20 2.5,3 5,0
          - oval B 0,28 17,5
          - oval b -8,28 7,4
          - oval b 8,29 8,4
          - oval c -7,30 5,2.5
          - oval c 6,31 6,2.5
        height: 114
        base: -4
        at: [1, 99]
        haze: 0.12

  mountains:
    name: The Mountains
    sky: ["#40549c", "#7084b8", "#c0a8b8"]
    ground: ["#6c845c", "#424e42"]
    palette: {a: "#8888b4", b: "#62648c", c: "#d8d8ec", d: "#567078", e: "#8880a4"}
    layers:
      - {shape: clouds, colour: c, height: 10, base: 72, every: 130, haze: 0.55, drift: 0.5}
      - {shape: peaks, colour: a, height: 86, every: 95, haze: 0.4}
      - {shape: clouds, colour: c, height: 12, base: 24, every: 80, haze: 0.45, drift: 1}
      - {shape: peaks, colour: b, height: 46, every: 70, haze: 0.25}
      - {shape: hills, colour: d, height: 14, every: 120, haze: 0.2}
      - {drawing: ["poly D -5,0 0,16 5,0", "poly d -5,0 0,16 0,0"], height: 20, base: -2, every: 42}

  desert:
    name: The Desert
    sky: ["#584880", "#a86078", "#e09058", "#f0b868"]
    ground: ["#bc9054", "#80583a"]
    palette: {a: "#b87858", b: "#86604e", c: "#567c50", d: "#ffd890", e: "#c89058", f: "#e0d0b0"}
    layers:
      - {drawing: ["oval d 0,10 10,10"], height: 56, base: 4, at: [42], haze: 0.3}
      - {shape: clouds, colour: a, height: 5, base: 52, every: 90, haze: 0.4, drift: 0.5}
      - drawing:
          - poly b -4,0 -2,3 -1.5,14 1.5,14 2,3 4,0
          - oval b 0,16 7,3
          - oval a -1,17 5,1.6
        height: 52
        every: 80
        haze: 0.5
      - {shape: hills, colour: a, height: 22, every: 170, haze: 0.35}
      - {shape: hills, colour: e, height: 12, every: 110, haze: 0.1}
      - drawing:
          - box c -1.5,0 3,19
          - oval c 0,19 1.5,1.5
          - poly c -1,7 -6,8 -6,15 -4,15 -4,10 -1,9.5
          - poly C 1,10 6,11 6,17 4,17 4,13 1,12.5
          - box C 0.5,0 1,19
        height: 46
        base: -5
        at: [4, 95]
      - {drawing: ["poly f -6,0 -5,6 -2,9 -4,5 -4,0", "poly f -1,0 0,5 3,8 1,4 1,0", "poly f 4,0 5,4 7,6 6,0"], height: 13, base: -4, at: [57], haze: 0.3}

  island:
    name: The Island
    sky: ["#3868b0", "#60a0d0", "#b0d0d8"]
    ground: ["#d0b880", "#98805c"]
    palette: {a: "#3c88b8", b: "#6c88ac", c: "#409058", d: "#8c6848", e: "#f0f0f0", f: "#e898b0", g: "#c04850", i: "#585880"}
    layers:
      - {shape: clouds, colour: e, height: 22, base: 14, every: 130, haze: 0.4, drift: 0.5}
      - {shape: clouds, colour: e, height: 8, base: 76, every: 120, haze: 0.45, drift: 0.5}
      - {shape: sea, colour: a, height: 17, drift: 2}
      - drawing:
          - box f -12,0 24,12
          - poly f -12,12 -4,21 4,12
          - box F 4,0 8,12
          - poly g -4,22 8,22 15,11 4,11
          - poly G -14,11 -4,22 -3,21 -12.5,10.5
          - box e -10,3.5 5,4.5
          - box b -9.3,4.2 3.6,3.1
          - box c -2.5,0 4,7.5
          - box b 6.5,4 3.5,4
          - box g -8,11 1.4,2.5
          - box g -5.8,11 1.4,2.5
          - box g -3.6,11 1.4,2.5
          - box g -1.4,11 1.4,2.5
          - box I 2,22 0.6,3
        height: 58
        base: -2
        at: [50]
        haze: 0.2
      - drawing:
          - poly d -2,0 -1,10 1,20 2.5,20 1,10 1,0
          - poly C 2,20 -5,21 -10,15 -4,18.5
          - poly C 2,20 8,21 13,14 7,18.5
          - poly c 2,20 -3,25 -9,23 -3,22.5
          - poly c 2,20 6,25 12,22 6,22.5
          - poly c 2,21 -2,18 -3,13 1,18
          - oval D 2,19.5 1.5,1.2
        height: 92
        base: -4
        at: [3, 95]
        haze: 0.1

  ice:
    name: The Ice Field
    sky: ["#283c70", "#3c6898", "#78a8c0"]
    ground: ["#a4bcd0", "#6884a4"]
    motes: c
    palette: {a: "#88b0d0", b: "#587ca4", c: "#c8e0f0", d: "#6888ac", e: "#58d0a8", f: "#487c94"}
    layers:
      - {shape: stars, colour: c, height: 45, base: 55, every: 14, haze: 0.3}
      - {drawing: ["poly e -40,6 -20,1 0,5 20,0 44,7 20,6 0,12 -20,6"], height: 26, base: 58, every: 130, haze: 0.68, drift: 0.5}
      - {shape: peaks, colour: a, height: 54, every: 75, haze: 0.45}
      - {shape: sea, colour: f, height: 7, drift: 1}
      - drawing: &berg
          - poly a -10,0 -8,10 -5,8 -2,22 3,14 5,16 10,0
          - poly b -2,22 3,14 5,16 10,0 1,0 0,10
          - poly c -2,22 -4,12 -2,14 -1,11
        height: 26
        every: 90
        haze: 0.25
      - {drawing: *berg, height: 72, base: -4, at: [1, 98], haze: 0.1}

  namek:
    name: Namek
    sky: ["#388068", "#60a868", "#c0d078"]
    ground: ["#4888b0", "#2c5478"]
    palette: {a: "#4c88c0", b: "#406488", c: "#b09878", d: "#389880", e: "#a89880", f: "#706c60", g: "#d8e0d0", i: "#f0f8b0"}
    layers:
      - {drawing: ["oval i 0,5 5,5"], height: 11, base: 76, at: [36, 70], haze: 0.3}
      - {shape: clouds, colour: i, height: 7, base: 58, every: 120, haze: 0.6, drift: 0.5}
      - {shape: sea, colour: d, height: 11, haze: 0.1, drift: 1.5}
      - drawing:
          - poly c -11,0 -9,4 -9,17 9,17 9,5 12,0
          - poly C 3,17 9,17 9,5 12,0 4,0
          - poly a -10,16 -8,19 8,19 10,16 4,15.5 0,16.5 -5,15
          - box C -9,10 9,0.7
        height: 40
        base: 8
        every: 90
        haze: 0.45
      - drawing:
          - poly g -11,0 -10,5 -5,9 5,9 10,5 11,0
          - poly G 4,9 10,5 11,0 5,0
          - poly g -5,8 -4,13 -2,8
          - poly G 2,8 4,13 5,8
          - oval b -5,4 2,2
          - box b -0.5,0 3.5,5
        height: 24
        base: -1
        at: [52]
        haze: 0.25
      - drawing: &ajisa ["box e -0.4,0 0.9,18", "oval A 0,21 4.5,4.5", "oval a -0.8,22 3.3,3.2"]
        height: 36
        every: 60
        haze: 0.35
      - {drawing: *ajisa, height: 82, base: -4, at: [3, 97], haze: 0.08}

  snake-way:
    name: Snake Way
    sky: ["#7c4c98", "#b868a0", "#e098a0"]
    ground: ["#8c9498", "#5c6470"]
    floor: boards
    palette: {a: "#e0b868", b: "#c09858", c: "#8890a0", d: "#626878", e: "#f0d080"}
    layers:
      - {shape: clouds, colour: e, height: 7, base: 72, every: 140, haze: 0.6, drift: 0.5}
      - drawing: &coil
          - poly d -22,0 -16,10 -8,16 0,18 8,16 16,10 22,0 17,0 12,8 6,12.5 0,14 -6,12.5 -12,8 -17,0
          - poly c -22,0 -16,10 -8,16 0,18 8,16 16,10 8,14.5 0,16.3 -8,14.5 -15,9 -20,0
          - poly c -16,10 -16,14 -13,12
          - poly c -9,15 -8,19.5 -6,16
          - poly c -1.5,17 0,21 1.5,17
          - poly c 6,16 8,19.5 9,15
          - poly c 13,12 16,14 16,10
        height: 26
        base: 20
        every: 62
        haze: 0.5
      - {shape: clouds, colour: a, height: 18, base: 12, every: 26, haze: 0.5, drift: 0.5}
      - {drawing: *coil, height: 58, at: [50], haze: 0.2}
      - {shape: hills, colour: b, height: 18, every: 30, haze: 0.25}
      - {shape: clouds, colour: e, height: 16, every: 50, haze: 0.25, drift: 1}
      - {drawing: ["poly c -3,0 0,8 3,0", "poly d 0,8 3,0 0,0"], height: 9, base: -1, at: [5, 15, 25, 35, 45, 55, 65, 75, 85, 95]}

  king-kai:
    name: King Kai's Planet
    sky: ["#7c58a0", "#b070a8", "#e0a0b0"]
    ground: ["#68a858", "#3c703c"]
    palette: {a: "#e0b868", b: "#e0d4c8", c: "#887c94", d: "#509058", e: "#406c50", f: "#845c44", r: "#d04850", g: "#6898c0"}
    layers:
      - {shape: stars, colour: b, height: 40, base: 60, every: 25, haze: 0.3}
      - {shape: clouds, colour: a, height: 20, every: 36, haze: 0.35, drift: 1}
      - {drawing: ["poly d -160,0 -80,6 -30,8 30,8 80,6 160,0"], height: 9, at: [50], haze: 0.15}
      - drawing:
          - poly b -14,0 -13,6 -9,12 -3,14.5 3,14.5 9,12 13,6 14,0
          - poly B 5,14 9,12 13,6 14,0 8,0 8,7
          - box f -2.5,0 5,7
          - oval g -8,6 2,2
          - oval G 9,6 2,2
          - box c -0.3,14 0.6,5
          - oval r 0,19 1,1
          - poly r 17,1.5 17,4 21,5 23,8 29,8 31,5 34,4 34,1.5
          - poly g 22.5,5 24,7.3 28,7.3 29.5,5
          - oval C 21,1.5 1.8,1.8
          - oval C 30,1.5 1.8,1.8
        height: 42
        base: 3
        at: [46]
        haze: 0.2
      - drawing:
          - poly f -3,0 -1.5,2 -1.5,14 1.5,14 1.5,2 3,0
          - oval e 0,19 10,7
          - oval d -1.5,21 7.5,5
          - oval r -5,18 0.9,0.9
          - oval r 4,21 0.9,0.9
          - oval r 5,16 0.9,0.9
        height: 86
        base: -3
        at: [2, 98]
        haze: 0.12

  city-ruins:
    name: The Ruined City
    sky: ["#484060", "#805468", "#d07850"]
    ground: ["#706870", "#443e4a"]
    motes: d
    palette: {a: "#765468", b: "#74667c", c: "#504458", d: "#f09850", e: "#9888a0"}
    layers:
      - {shape: clouds, colour: c, height: 16, base: 72, every: 70, haze: 0.45, drift: 1}
      - {drawing: ["poly a -4,0 -4,20 -1,22 0,18 4,17 4,0", "poly a 5,0 6,12 10,10 10,0"], height: 62, every: 34, haze: 0.45}
      - {drawing: ["poly d -6,0 -4,6 -2,3 0,10 2,4 4,7 6,0"], height: 20, every: 80, haze: 0.2}
      - drawing: &tower
          - poly b -6,0 -6,24 -3,26 -2,22 1,23 2,18 6,16 6,0
          - poly B 2,18 6,16 6,0 2,0
          - box e -4.5,26 0.4,3
          - box c -4.5,19 2,2
          - box c -4.5,14 2,2
          - box d -1.3,14 2,2
          - box c -4.5,9 2,2
          - box c -1.3,9 2,2
          - box c -4.5,4 2,2
          - box c -1.3,4 2,2
        height: 52
        at: [41, 61]
        haze: 0.3
      - {drawing: *tower, height: 104, base: -3, at: [2, 99], haze: 0.1}
      - {drawing: ["poly b -10,0 -6,5 -3,3 1,8 5,3 10,0", "poly c 1,8 5,3 10,0 2,0"], height: 9, base: -4, every: 45}

  dojo:
    name: The Dojo
    sky: ["#54444c", "#78625c", "#8c7464"]
    ground: ["#a87444", "#6c482c"]
    floor: boards
    palette: {a: "#a09078", b: "#6c5850", c: "#5c4440", d: "#f0b868", e: "#c8b890", r: "#b84848", f: "#7e6c60"}
    layers:
      - drawing:
          - box a -400,5 800,13
          - box f -400,9 800,0.4
          - box f -400,13.5 800,0.4
          - box b -400,0 800,5
          - box c -400,4.5 800,0.8
          - box c -400,18 800,1.5
        height: 88
        at: [50]
      - {drawing: ["box f 0,0 0.4,13"], height: 57, base: 24, at: [4, 8, 16, 20, 24, 28, 32, 68, 72, 76, 80, 84, 92, 96]}
      - {drawing: ["box c -0.7,0 1.4,22", "box b -0.7,0 0.4,22"], height: 100, at: [12, 36, 64, 88]}
      - drawing:
          - box c -6,0 12,17
          - box e -5,1 10,15
          - oval r 0,9 4,4
          - oval e 0,9 3,3
          - box c -2,8.5 4,1
          - box c -0.5,7 1,4
        height: 54
        base: 28
        at: [50]
        haze: 0.15
      - {drawing: ["box c -0.3,8 0.6,6", "oval r 0,4 3.5,4", "oval d 0,4 1.6,2.6"], height: 36, base: 64, at: [5, 95]}
