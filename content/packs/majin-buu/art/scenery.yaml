# yaml-language-server: $schema=../../../schema.json
backdrops:
  buu-dig:
    name: The Clay Pit
    sky: ["#38486c", "#787c94", "#c8ac90"]
    ground: ["#7c6858", "#483c38"]
    palette: {a: "#786878", b: "#68585c", n: "#584438", y: "#d8b850", e: "#f0a850"}
    motes: e
    layers:
      - {shape: peaks, colour: a, height: 52, every: 90, haze: 0.55}
      - {shape: hills, colour: b, height: 26, every: 110, haze: 0.3}
      - {drawing: ["box n -0.6,0 1.2,12", "poly y -6,10 6,10 0,20", "box n -0.5,13.5 1,3.5", "box n -0.5,11.4 1,1"], height: 36, at: [6, 46], haze: 0.3}
  buu-rooftops:
    name: The Town Hall Roof
    sky: ["#283050", "#485880", "#8898b0"]
    ground: ["#8c5448", "#50302c"]
    floor: tiles
    palette: {a: "#687498", b: "#485070", e: "#f0d888", n: "#805048", z: "#e8f8ff"}
    layers:
      - {drawing: ["poly z 1,30 -4,17 0,17 -4,3 5,20 1,20 5,30"], height: 52, base: 34, at: [50], haze: 0.35}
      - {shape: clouds, colour: a, height: 26, base: 72, every: 60, drift: 3}
      - {drawing: ["box b -7,0 14,7", "poly B -9,7 0,14 9,7", "box B 4,9 2,5", "box e -3,2 1.6,2.4"], height: 30, every: 38, haze: 0.35}
      - {drawing: ["box n -4,0 8,12", "box N -5,12 10,2", "box n -3,14 2,4", "box n 1,14 2,3"], height: 52, base: -3, at: [3, 97], haze: 0.15}
  buu-candy-town:
    name: Pepper Town
    sky: ["#5888a8", "#90b8c0", "#e0d8c0"]
    ground: ["#9c7450", "#5c4030"]
    floor: tiles
    palette: {n: "#a87040", w: "#f8f0e8", r: "#d85050", g: "#78c0a0", e: "#f0c858"}
    layers:
      - {shape: hills, colour: g, height: 34, every: 120, haze: 0.5}
      - drawing: ["box n -7,0 14,9", "poly w -9,9 0,16 9,9", "oval w -5,9 2,1.6", "oval w 4,9 2,2", "oval r 0,16 1.4,1.4", "box e -4,3 3,3", "box N 2,0 3,6"]
        height: 44
        every: 58
        haze: 0.4
      - drawing: ["box w -1,0 2,20", "box r -1,2 2,2", "box r -1,7 2,2", "box r -1,12 2,2", "oval r 0,22 5,5", "oval w 0,22 3.4,3.4", "oval r 0,22 1.7,1.7"]
        height: 76
        base: -2
        at: [4, 96]
        haze: 0.2
  buu-shop:
    name: The Sweet Shop
    sky: ["#503c48", "#70545c", "#8c6c68"]
    ground: ["#907050", "#503828"]
    floor: boards
    palette: {n: "#a07848", c: "#a0c0c8", r: "#d86060", e: "#e8c058", g: "#70b878"}
    layers:
      - drawing: &shelf
          - box n -15,0 30,1.4
          - box c -13,1.4 6,7
          - box r -12.4,1.4 4.8,5
          - box n -12.4,8.4 4.8,1.4
          - box c -3,1.4 6,7
          - box e -2.4,1.4 4.8,3
          - box n -2.4,8.4 4.8,1.4
          - box c 7,1.4 6,7
          - box g 7.6,1.4 4.8,6
          - box n 7.6,8.4 4.8,1.4
        height: 26
        base: 62
        every: 90
        haze: 0.55
      - {drawing: *shelf, height: 26, base: 22, every: 80, haze: 0.62}
  buu-flood:
    name: The Toffee Tide
    sky: ["#48303c", "#905040", "#e09858"]
    ground: ["#787068", "#484040"]
    motes: e
    palette: {o: "#d88828", n: "#a05820", b: "#584050", e: "#ffd070"}
    layers:
      - {drawing: ["box b -4,0 8,16", "poly b -5,16 0,21 5,16", "box e -2,11 1.6,2"], height: 54, every: 40, haze: 0.35}
      - {shape: hills, colour: n, height: 34, every: 70, haze: 0.15}
      - {shape: hills, colour: o, height: 18, every: 45}

pictures:
  buu-shell:
    palette: {c: "#c0784c", o: "#ff8828", y: "#ffe070", w: "#f0e4c8", k: "#48302c"}
    pixels: |
      .....kk.....
      ...cccccC...
      ..kkkkkkkk..
      .ccccccccCC.
      ccwwwwwwwcCC
      ccwkkwkkwcCC
      ccwwwwwwwcCC
      cccccccccCCC
      .cccccccCCC.
      ..occoCCoC..
      .oyooyooyoo.
  buu-smoke:
    palette: {c: "#585070", o: "#7c7498", y: "#58e0b0"}
    pixels: |
      ...oo.oo..
      .ooccoccc.
      occcccyycc
      .ccccccccC
      ..CCccCCC.
      ....cC....
      ...cC.....
  buu-breeze:
    palette: {w: "#f0faff", b: "#a8d8f8"}
    pixels: |
      ....bwwwb...
      ..bww...wb..
      .bw..bwb.wb.
      .w..w...b.w.
      .wb.wb...bw.
      ..wb.wwwwb..
      bb.bww......
  buu-sparrow:
    palette: {n: "#a07848", w: "#e8dcc8", k: "#201820", y: "#f0b040"}
    pixels: |
      ....nn.
      N..nnky
      .NNnww.
      ..nww..
      ...y...
