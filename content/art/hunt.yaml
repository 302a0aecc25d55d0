# yaml-language-server: $schema=../schema.json
# The hunt's map: people, scenery and landmarks, each in two or three sizes. And Namek's village.
pictures:
  map-hunter-small:
    palette: &hunter {h: "#20202c", s: "#f6c496", c: "#f5821f", t: "#2f55b8", k: "#181820"}
    pixels: |
      hhh
      hsh
      ccc
      .c.
      t.t
  map-hunter:
    palette: *hunter
    pixels: |
      h.h.h
      hhhhh
      hsssh
      .sss.
      scccs
      .ttt.
      .c.c.
      .t.t.
  map-hunter-large:
    palette: *hunter
    pixels: |
      h..h..h
      .hhhhh.
      hhhhhhh
      hsksksh
      .sssss.
      .cctcc.
      scccccs
      s.ttt.s
      .ccCcc.
      .cc.cc.
      .tt.tt.

  map-rival-small:
    palette: &rival {r: "#e04848", s: "#f6c496", k: "#303040"}
    pixels: |
      .r.
      .s.
      rrr
      k.k
  map-rival:
    palette: *rival
    pixels: |
      .rrr.
      .sss.
      .sss.
      rrrrr
      srrrs
      .k.k.
      .k.k.

  map-pilaf-small:
    palette: &pilaf {r: "#e03838", b: "#3040a0", s: "#70c8e0", w: "#ffffff", k: "#181820", y: "#ffd23f"}
    pixels: |
      .r.
      brb
      sss
      bwb
  map-pilaf:
    palette: *pilaf
    pixels: |
      ..r..
      .brb.
      bbrbb
      sksks
      .sss.
      wwwww
      .brb.
  map-pilaf-large:
    palette: *pilaf
    pixels: |
      ...r...
      ..brb..
      .bbrbb.
      .bbrbb.
      sskskss
      .sssss.
      wwwwwww
      .bbrbb.
      sbryrbs
      .k...k.

  map-ginyu-small:
    palette: &ginyu {p: "#a878e0", k: "#282838", w: "#f0f0f8", y: "#d8a838", r: "#e03838"}
    pixels: |
      k.k
      ppp
      ywy
      .k.
      w.w
  map-ginyu:
    palette: *ginyu
    pixels: |
      k...k
      kpppk
      .ppp.
      ywwwy
      pwywp
      .kkk.
      .p.p.
      .w.w.
  map-ginyu-large:
    palette: *ginyu
    pixels: |
      k.....k
      kkpppkk
      .prprp.
      ..ppp..
      yywwwyy
      pkwywkp
      p.www.p
      w.kkk.w
      .pp.pp.
      .p...p.
      ww...ww

  map-ball-small:
    palette: &ball {a: "#ffb020", o: "#e87818", w: "#fff6d8", r: "#e02018"}
    pixels: |
      waa
      ara
      aao
  map-ball:
    palette: *ball
    pixels: |
      .aaa.
      wwaaa
      aarao
      aaaoo
      .ooo.

  map-tree-small:
    palette: &tree {l: "#58c050", g: "#2f8c40", d: "#185028", n: "#5c3c20"}
    pixels: |
      .l.
      lgd
      .d.
  map-tree:
    palette: *tree
    pixels: |
      .llg.
      llggd
      lgggd
      .ddd.
      ..n..
  map-tree-large:
    palette: *tree
    pixels: |
      ..llg..
      .llllg.
      lllgggd
      llggggd
      gggggdd
      .ddddd.
      ...n...
      ..dnd..

  map-peak-small:
    palette: &peak {w: "#ffffff", l: "#b8aca0", m: "#8c8078", d: "#544c54"}
    pixels: |
      .w.
      lmd
      lmd
  map-peak:
    palette: *peak
    pixels: |
      ..w..
      .wwW.
      .lmd.
      llmdd
      lmmdd
  map-peak-large:
    palette: *peak
    pixels: |
      ....w....
      ...wwW...
      ...wwWW..
      ..lwlWd..
      ..llmddd.
      .lllmmdd.
      .llmmdddd
      llmmmmddd

  map-dune-small:
    palette: &dune {l: "#e8cc84", d: "#a4843c"}
    pixels: |
      .l
      d.
  map-dune:
    palette: *dune
    pixels: |
      .ll.
      l.dd
  map-dune-large:
    palette: *dune
    pixels: |
      ..lll..
      .l..dd.
      l....dd

  map-floe-small:
    palette: &floe {w: "#f4fcff", b: "#84acc8"}
    pixels: |
      w.
      .b
  map-floe:
    palette: *floe
    pixels: |
      .ww.
      ..bb
  map-floe-large:
    palette: *floe
    pixels: |
      ..w...
      .wwb..
      wwwbbb

  map-grass-small:
    palette: &grass {l: "#6cb858", d: "#3f8438"}
    pixels: |
      l
  map-grass:
    palette: *grass
    pixels: |
      d.d
      .d.
  map-grass-large:
    palette: *grass
    pixels: |
      l...l
      .d.d.
      ..d..

  map-ajisa-small:
    palette: &ajisa {l: "#88b8ff", b: "#4870e0", d: "#28348c", n: "#e0d0a8"}
    pixels: |
      lb
      bd
      n.
  map-ajisa:
    palette: *ajisa
    pixels: |
      .lb.
      lbbd
      .bd.
      .n..
      .n..
  map-ajisa-large:
    palette: *ajisa
    pixels: |
      .llb.
      llbbd
      lbbbd
      .bdd.
      ..n..
      ..n..
      ..n..
      .dnd.

  map-mesa-small:
    palette: &mesa {g: "#58b8d0", l: "#e0ac88", m: "#b88060", d: "#744838"}
    pixels: |
      ggg
      lmd
      lmd
  map-mesa:
    palette: *mesa
    pixels: |
      .ggg.
      .lmd.
      .lmd.
      llmdd
      lmmdd
  map-mesa-large:
    palette: *mesa
    pixels: |
      .ggggg.
      ggggggG
      .llmdd.
      .lmmmd.
      .llmdd.
      .lmmdd.
      llmmddd
      lmmmmdd

  map-kame-house-small:
    palette: &kame-house {r: "#e03838", p: "#ffa8c0", w: "#ffffff", y: "#f0dca0", g: "#38b048", n: "#8c5c30", b: "#58b8f0"}
    pixels: |
      ..r..
      .rrr.
      .pwp.
      yyyyy
      .YYY.
  map-kame-house:
    palette: *kame-house
    pixels: |
      .......gg
      ...r..gng
      ..rrr..n.
      .rrrrR.n.
      rrrrrRRn.
      .pbpwP.n.
      ypppwPyyy
      yyyyyyyyy
      .YYYYYYY.

  map-korin-small:
    palette: &korin {w: "#fff8e8", r: "#d84838", y: "#e8c880", c: "#ffffff"}
    pixels: |
      .www.
      .rrr.
      ..y..
      ..y..
      ..y..
      ..y..
  map-korin:
    palette: *korin
    pixels: |
      ...www...
      ..wwwwW..
      .rrrrrRR.
      ..wwwWW..
      ....y....
      cc..Y....
      .cccy.cc.
      ....Yccc.
      ....y....
      ....Y....
      ....y....
      ...yyY...

  map-capsule-corp-small:
    palette: &capsule-corp {y: "#fff0b0", b: "#3878e0", k: "#283050", w: "#ffffff"}
    pixels: |
      .yyy.
      ybbbY
      yykyY
  map-capsule-corp:
    palette: *capsule-corp
    pixels: |
      ....w....
      ..yyyyy..
      .ywyyyyY.
      .bbybbyB.
      yyyyyyyYY
      ybbykybBY
      yyyykyyYY

  map-baba-small:
    palette: &baba {p: "#b058d8", w: "#fff0e0", y: "#ffd23f", b: "#48b0f0", k: "#402850"}
    pixels: |
      ..y..
      .ppp.
      .wkw.
      bbbbb
  map-baba:
    palette: *baba
    pixels: |
      ....y....
      ...ppp...
      y.ppppP.y
      p.ppppP.p
      w.wwwwW.w
      wwwwkwWWW
      bwwwkwWWb
      bbbbbbbbb
      .bbbbbbb.

  map-red-ribbon-small:
    palette: &red-ribbon {r: "#f02828", g: "#c0c4cc", k: "#383c48", w: "#ffffff"}
    pixels: |
      rr.rr
      r.w.r
      ggggg
      gkgkG
  map-red-ribbon:
    palette: *red-ribbon
    pixels: |
      .rr...rr.
      .rrrwrrr.
      .rr.k.rr.
      g.g.k.g.g
      ggg.k.ggG
      gkgggggkG
      ggggkgggG
      ggggkgggG

  map-village-small:
    palette: &village {w: "#ffffff", b: "#9058c8", k: "#384060"}
    pixels: |
      .w...
      wbw.w
      wkwww
  map-village:
    palette: *village
    pixels: |
      ..w......
      .www...w.
      wwbwW.www
      wwwwWwwbW
      wkwWWwwwW
      .....wkWW

  map-guru-small:
    palette: &guru {w: "#ffffff", b: "#9058c8", l: "#e0ac88", d: "#744838"}
    pixels: |
      .www.
      .wbw.
      .lld.
      .lld.
      llldd
  map-guru:
    palette: *guru
    pixels: |
      ..w...w..
      ..wwwww..
      .wwbbwwW.
      .wwwwwWW.
      .lllllld.
      ..llldd..
      ..lllld..
      ..llldd..
      .lllllddd

  map-saucer-small:
    palette: &saucer {w: "#f4f4fc", b: "#9058c8", y: "#e8b848", k: "#383c48"}
    pixels: |
      .bbb.
      wwwww
      .k.k.
  map-saucer:
    palette: *saucer
    pixels: |
      ...bbb...
      .wwbbbwW.
      wwwwwwwWW
      ykykykykY
      .wwwwwWW.
      .k..k..k.

backdrops:
  namek-village:
    name: A Namekian village
    sky: ["#388068", "#60a868", "#c0d078"]
    ground: ["#4888b0", "#2c5478"]
    palette: {a: "#4c88c0", b: "#7858b0", d: "#389880", e: "#a89880", g: "#eef0e4", i: "#f0f8b0"}
    layers:
      - {drawing: ["oval i 0,5 5,5"], height: 11, base: 78, at: [22, 50, 77], haze: 0.3}
      - {shape: sea, colour: d, height: 14, haze: 0.1, drift: 1.5}
      - {drawing: ["box e -0.4,0 0.9,18", "oval A 0,21 4.5,4.5", "oval a -0.8,22 3.3,3.2"], height: 58, base: 4, every: 55, haze: 0.3}
      - drawing: &house
          - poly g -11,0 -10,6 -5,11 5,11 10,6 11,0
          - poly G 4,11 10,6 11,0 5,0
          - poly g -6,9 -6,15 -2,10
          - poly G 2,10 6,15 6,9
          - oval b -5,5 2.2,2.2
          - oval b 0,8.5 1.2,1.2
          - box B 0,0 3.5,5
        height: 24
        base: 8
        every: 60
        haze: 0.4
      - {drawing: *house, height: 44, base: -2, at: [22, 76], haze: 0.15}
