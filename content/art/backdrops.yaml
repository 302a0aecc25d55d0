# yaml-language-server: $schema=../schema.json
# Arenas at dusk. The sky runs from top to horizon; the skyline stands on the ground and tiles sideways.
backdrops:
  wasteland:
    name: The Wasteland
    sky: ["#45467c", "#7a5684", "#b26c68"]
    ground: ["#86603f", "#5c402e"]
    palette: {a: "#835560", b: "#6c4858", c: "#a06c60", d: "#8e5e70", e: "#d4946c"}
    skyline: |
      cccccc.........................................................................c
      aaaabbb.......................................................................aa
      aaaabbb.......................................................................aa
      bbbbbb........................................................................ab
      aaabb....................................................................ccc...a
      aaabb........................cccc.......................................aaab...a
      aaaabb.......................aaaab........eee...........................aaab...a
      bbbbbb.............ddddd.....aaab.......eeeeeee..........................abb...a
      aaabbb............ddddddd.....abb.......eeeeeee....ccc..dddddddd........aaab..aa
      aaabbb............dddddddddddaaab......eeeeeeeee..aaab.dddddddddd.......aaab..aa
      aaaabbbd.........ddddddddddddaaaabdddddeeeeeeeedddaaabddddddddddd.......aaaabaaa
      bbbbbbbbbddddddddddddddddddaaaaabbbddddddeeeeddddabbbbbddddddddddd...ddabbbbbbbb

  tournament:
    name: The Tournament Ring
    sky: ["#3e4c84", "#62629a", "#a0748c"]
    ground: ["#98949c", "#605c6c"]
    palette: {a: "#7c4c58", b: "#94625c", c: "#85747a", d: "#54425a", e: "#ae8c5c", f: "#66587a", g: "#8c7090", i: "#5c7c8c"}
    skyline: |
      ..e........................................................................e....
      ..cbbb.....................................................................cbbb.
      ..cbbb.....................................................................cbbb.
      ..cbb......................................................................cbb..
      ..cb............................e..............e...........................cb...
      ..c.............................abbbbbbbbbbbbbba...........................c....
      g.c...g.....i.....g.....i.e...aabababababababababa...ei.....g.....g.....i..c..g.
      ffcfifffgfgfffifgfffgfifffgaaaaaaaaaaaaaaaaaaaaaaaaaafffgfgfffififffgfgffficgfff
      fgcifbfififbfifgfifbfififbfifdddddddeeeeeeeedddddddifbfifgfifbfififbfifgfifcfifi
      aacaaaaaaaaaaaaaaaaaaaaaaaaaaacccaccaddddddaccacccaaaaaaaaaaaaaaaaaaaaaaaaacaaaa
      cccccccccccccccccccccccccccccacdcaccaddddddaccacdcaccccccccccccccccccccccccccccc
      cccccccccccccccccccccccccccccacccaccaddddddaccacccaccccccccccccccccccccccccccccc

  town:
    name: Town
    sky: ["#40487e", "#69609a", "#b07888"]
    ground: ["#74707c", "#4c4858"]
    palette: {a: "#6c628e", b: "#847898", c: "#685c80", e: "#c8a470", f: "#4e7068", g: "#94607a"}
    skyline: |
      ...c............................................................................
      .bbbbc..........................................................................
      bebebec.........................................................................
      .bbbcc..........................................................................
      ..bbc.........................................................aaaa..............
      ...b..................aaaaa...................................aaaa.........bbc..
      ...b....aaaaa.........aaaaa............................aaaaa..aaaa........bbbbc.
      ...b....aaaaa.........aaaaa......bbbbbb................aaaaa..aaaa........bebec.
      ...b....aaaaa..aaaa...aaaaa....bbbbbbbbcc....aaaa......aaaaa..aaaa..aaaaa.bbbbc.
      ...b....aaaaa..aaaa...aaaaa...bebebebebecc...aaaaggg...aaaaa..aaaa..aaaaa.bebbc.
      ..bbc...aaaaaffaaaa...aaaaff..ggggggggggcc..ffaaggggg..aaaaa..aaaa.ffaaaa.bbbbc.
      ..bbc...aaaaffffaaa...aaaffffbbbbbcccbbbbccffffbbbbbcc.aaaaa..aaaaffffaaa.bbbec.
      .bbbcc..aaaaac.aaaa...aaaac..bbebbcecbbebcc.caabebbecc.aaaaa..aaaa.caaaaa.bbbbc.

  forest:
    name: The Forest
    sky: ["#38547a", "#50788a", "#829c84"]
    ground: ["#4c7440", "#34482e"]
    palette: {a: "#527872", b: "#406656", c: "#4e7a58", d: "#5a4c44", e: "#b4bc70"}
    skyline: |
      ccccc...........................................................................
      cccccbb.......................................................................cc
      cbcccbbb.....................................................................ccc
      bbbcbbbbb....................................................................ccc
      bbbbbbbb.e....................................................................bb
      bbdbbbb...............a.......c.....................c.................a........b
      .ddd.d....a...........a......ccb.............e.....ccb....a...........a.........
      .dddd.....a..........aaa.....cbb...e...............cbb....a..........aaa........
      .ddd.....aaa....a....aaa....cccbb..............a..cccbb..aaa....a....aaa..e.....
      .ddd.....aaa....a...aaaaa....cbb....a..........a...cbb...aaa....a...aaaaa.......
      .ddd....aaaaa..aaa..aaaaa...cccbb...a.....a...aaa.cccbb.aaaaa..aaa..aaaaa.......
      .dddaaaaaaaaaaaaaa.aaaaaaa.cccbbbb.aaa....a.aaaaacccbbbbaaaaa..aaa.aaaaaaa......
      dddddaaaaccbaaaaaaaaaaaaaa....d....aaaccbaaaaaaaaaaadaaaaaaaaccbaaaaaaaccb...aaa
      daddddaaccbbbaaaaaaaaaaaaaaaaadaaaaaaccbbbaaaaaaaaaadaaaaaaaccbbbaaaaaccbbbaaaad

  mountains:
    name: The Mountains
    sky: ["#404c86", "#6870a0", "#a88c9c"]
    ground: ["#62705a", "#424a42"]
    palette: {a: "#74749c", b: "#62648c", c: "#9c9cbc", d: "#566478", e: "#8880a4"}
    skyline: |
      .c..............................................................................
      ccc.............................................................................
      ccaa...........................................................................c
      cbaba........................c................................................ca
      aaaabb......................ccc.....................c........................aaa
      aaabbbb.......e............cccaa...................ccc.........e............aaaa
      aaabbbbb.....eee..........cacbaba.................cccaa.......eee..........aaaaa
      aaabbbbbb..eeeeeee.......aaaaaaabb........e......cacbaba....eeeeeee.......aaaaaa
      aaaabbbbbbeeeeeeeee.....aaaaaaabbbb......eee....aaaaaaabb..eeeeeeeee.....aaaaaaa
      aaaabbbbbbbeeeeeeeeee..aaaaaaaabbbbb...eeeeeee.aaaaaaabbbbeeeeeeeeeeee..aaaaaaaa
      dddaabbbbbbbbeeeeeeeedddaaaaaaabbbbbb.eeeeeeeeaaadddddbbbbbeeeeeeeeeeeaaaaaaaaad
      ddddbbbbbbbbbbeeeeeddddddddddddddbbbbbeeeeeeeaadddddddddbbbddeeeeeeeeadddddddddd
      ddddddddddddddbeeddddddddddddddddddbbbbdddddddddddddddddddddddddeeeedddddddddddd

  desert:
    name: The Desert
    sky: ["#504478", "#905c78", "#c48060"]
    ground: ["#a07c4c", "#745434"]
    palette: {a: "#a0705c", b: "#86604e", c: "#56684c", d: "#dca468", e: "#b08058"}
    skyline: |
      ...c.............................e..............................................
      ...c.c..........................eee...........ddd...............................
      .c.c.c.........................eeebb.........ddddd...........................c..
      .c.ccc..................e.....eeebbbb.......ddddddd........................c.c..
      .cccaa.................eee...eeeeeeebb......ddddddd..c.....................ccc..
      aaacaaaaaa............eeebb.eeeeeeeaaaaaaaaaaaaaaaaaacc......................cca
      aaacaaaaaaaaaaaaaaabbbbebbbbeeeeaaaaaaaaaaaaaabbbbaaccaaa...........aaaaabbbacaa
      bbacaaaaaaaaaabbbbbbbbbbbbbbaaaaaaaaaaaaabbbbbbbbbbbbcbaaaaa...aaaabbbbbbbbbbcbb

  island:
    name: The Island
    sky: ["#3e4c88", "#7c6498", "#c48480"]
    ground: ["#ac9468", "#7c684c"]
    palette: {a: "#486c98", b: "#6c88ac", c: "#4a7860", d: "#7c5c4c", e: "#dca880", f: "#b07c94", g: "#94485c", i: "#585880"}
    skyline: |
      cc..ccc.........................................................................
      cccccccc.......................................................................c
      ..ccdc.cc.....................................................................cc
      .ccdd.c.c.....................................................................c.
      .c.d..c.........................................................................
      ...d..........................................eee...............................
      ..dd.............................g...........eeeee..............................
      ..d............................ggggg........eeeeeee.............................
      ..d..........................ggggigggg......eeeeeee.............................
      aadaaaaaaaaaaaaaaaaaabbbbaaagggggggggggaaaaaaaaaaaaaaaaaaaaaaabbbbaaaaaaaaaaaaaa
      addaaaaabbbbaaaaaaaaaaaaaaaaafffffffffaaaaaaaeeeeeaaaaaaaaaaaaaaaaaaaaaaaabbbbaa
      addaaaaaaaaaaaaaaaaaaaaaaaaaafeffiffefabbbbaaaaaaaaaaaabbbbaaaaaaaaaaaaaaaaaaaaa
      addaaaaaaaaaaaabbbbaaaaaaaaaaffffiffffaaaaaaaafffaaaaaaaaaaaaaaaaaaabbbbaaaaaaaa

  ice:
    name: The Ice Field
    sky: ["#384c7c", "#4c7098", "#7898b0"]
    ground: ["#a4bcd0", "#6884a4"]
    palette: {a: "#7498b8", b: "#587ca4", c: "#9cbcd4", d: "#6888ac", e: "#4c9098", f: "#487c94"}
    skyline: |
      ...ff.ffff.ffff.ff.........................ff.ffff.ffff.ff......................
      .ffeeeeeeeeeeeeeeeff.ff...............ff.ffeeeeeeeeeeeeeeeff.ff...............ff
      eec...............eeeeeff.ffff.ffff.ffeeeee...............eeeeeff.ffff.ffff.ffee
      ..c....................eeeeeeeeeeeeeee.........................eeeeeeeeeeeeeee..
      ..a.............................................................................
      .abb............................................................................
      .aaa..........................c.................................................
      aaaab.........................c...................c..........................c..
      aaaab..c.....................caa..................c..........................c..
      aaaab..c.....................abb..c...............a.........................caa.
      aaaaabcaa...................aaaaa.c......dddd.c..abb..................ddd...abba
      aaaaababb..................daaaabcaaddddddddddc..aaa...............ddddddddaaaaa
      aaaaaaaaaa...dddddddd....ddaaaaababbdddddddddcaaaaaabdddddddd....ddddddddddaaaab
      baaabaaaabdddddddddddddddddaaaaaaaaaadddddddaabbbaaabdddddddddddddddddddddaaaaab

  namek:
    name: Namek
    sky: ["#38706c", "#58906c", "#94ac6c"]
    ground: ["#407c98", "#2c5470"]
    palette: {a: "#4c78a0", b: "#406488", c: "#8c9880", d: "#448078", e: "#8a8068", f: "#706c60", g: "#a4b4a0", i: "#c0cc88"}
    skyline: |
      .............................ii......................i..........................
      .aaa.........................ii.................................................
      aaaab...........................................................................
      aaabb...........................................................................
      .bbb..............................................aaa......................aaa..
      ..c...........................aaa................aaaab....................aaaab.
      ..c..........................aaaab...............aaabb....................aaabb.
      ..c..........................aaabb................bbb......................bbb..
      ..c...........aaaaaaaaa.......bbb....g.....g.......c........................c...
      ..c...........eeeeeefff........c......ggggc........c......aaaaaaaaaaa.......c...
      ..c...........eeeeefff.........c.....gggggcc.......c......eeeeeeeffff.......c...
      ddcdddddddddddeffffffffddddddddcddddggbggbgccddddddcddddddeeeeeeefffddddddddcddd
      ddcddddddddddeeeeeeefffddddddddcddddgggbbggccddddddcdddddefffffffffffdddddddcddd

  snake-way:
    name: Snake Way
    sky: ["#6c4c8c", "#a06490", "#c08890"]
    ground: ["#8c9498", "#a88c50"]
    palette: {a: "#b8986c", b: "#a4845c", c: "#78808c", d: "#626878", e: "#c8ac78"}
    skyline: |
      ...d................................d..d........................................
      dcccccd..........................d.ccccc..d...................................d.
      cdddddcc.........................ccdddddccc..d..d..d.................d..d..d..cc
      d.....ddcd....................d.cdd.....dddcccccccccc.d...........dcccccccccccdd
      ........dcc.d..d..d.cd..d..d..ccd..........ddddddddddcc..........ccddddddddddd..
      .........ddcccccccccdcccccccccdd.....................ddccd..d..dcdd.............
      ..ee.....eeddddddddd.ddddddddd...eee...................ddcccccccd...............
      .eeeee.eeeeee.....e......eeee..eeeeee....eee......ee....edddddddeeee......e.....
      aaaeeeeaaaaaaeeeeaaaaaa.eeeaaaaaaeeeeaaaaaaee..aaaaaaeeeeaaaaaaeeeeaaaaaaeeeeaaa
      bbbaaaabbbbaaaabbbbaaaabbbbaaaabbbbaaaabbbbaaaabbbbaaaabbbbaaaabbbbaaaabbbbaaaab

  king-kai:
    name: King Kai's Planet
    sky: ["#6c508c", "#9c6898", "#b8889c"]
    ground: ["#5c9450", "#3c683c"]
    palette: {a: "#b49870", b: "#a89ca4", c: "#887c94", d: "#4c8058", e: "#406c50", f: "#745444", r: "#a84c58", g: "#6888ac"}
    skyline: |
      dddd............................................................................
      ddddde........................................................................dd
      ddddeee......................................................................ddr
      dddreee...........................c..........................................ddd
      deeeee..........................bbbbc.........................................ed
      effee.........................bbbbbbbcc........................................e
      .ff..........................bbgbbgbbbcc.......ggb..............................
      .ff.......................a..bbbbbbbbbcc.....rrrrrrr......a.....................
      affaa...aaaa......a.....aaaabbbbffbbgbcc..a.rrrrrrrrb...aaaaa....aa......aaa....
      ffffaaaaaaaaa...aaaaaaaaaaaabbbbffbbbbccaaaaaF.aaaFaaaaaaaaaaaaaaaaaa...aaaaaaaa

  city-ruins:
    name: The Ruined City
    sky: ["#504468", "#7c5468", "#b06858"]
    ground: ["#68606a", "#443e4a"]
    palette: {a: "#765468", b: "#66586e", c: "#504458", d: "#d08850", e: "#7e6c7c"}
    skyline: |
      e...............................................................................
      ee..b...........................................................................
      ebb.b...........................................................................
      ecbcb...........................................................................
      ebbbbb..........aa......................................aa......................
      ecbcbcb.........aaaa............eb......................aaaaa........aa.........
      ebbbbbb..aa.....aaaa...........ebbb.b...............e...aaaaa........aaaa.......
      ecbdb....aaaaa..aaaa...........ecbcbb............b.eb...aaaaa..aa....aaaa.......
      ebbbbb...aaaaa..aaaa..aa......ebbbbb.....aa.....ebbbb...aaaaa..aaaa..aaaa..e....
      ecbcbcb..aaaaa..aaaa..aaaa....ecbdbb....daaaa...ecbcb...aaaaa..aaaa..aaaa..eb.b.
      ebbbbbb..aaaaa..aaaa..aaaa...ebbbbb....ddaaaa...ebbbb...aaaaa..aaaa..aaaa..ecbb.
      ebbbbcb..aaaaa..aaabbbaaaa...ecbcbb...bdddaaa...edbcb...aaaaa..bbba..aaaa..ebbb.
      bbbbbbb..abbba..aabbbbbbaa.bbbbbbbbbbbbbbbbbbbbbbbbbb..bbbbaabbbbbb..aaaabbbbcbb

  dojo:
    name: The Dojo
    sky: ["#54444c", "#78625c", "#806860"]
    ground: ["#94683e", "#64442c"]
    palette: {a: "#8c7c6c", b: "#6c5850", c: "#5c4440", d: "#c08858", e: "#a89878", r: "#984848", f: "#7e6c60"}
    skyline: |
      cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc
      caacafaaaafaaaafaaaafaaaafaaaccbbbbbbbbbbbbbbbbbbccaaaafaaaafaaaafaaaafaaaafcaac
      cardrfaaaafaaaafaaaafaaaafaaaccbbbbbbbbbbbbbbbbbbccaaaafaaaafaaaafaaaafaaaardrac
      cadddfaaaafaaaafaaaafaaaafaaaccbbbbbbbbbbbbbbbbbbccaaaafaaaafaaaafaaaafaaaadddac
      cfrdrffffffffffffffffffffffffccbbbbbbbbbbbbbbbbbbccffffffffffffffffffffffffrdrfc
      caaaafaaaafaaaafaaaafaaaafaaaccbbbbbbbbbbbbbbbbbbccaaaafaaaafaaaafaaaafaaaafaaac
      caaaafaaaafaaaafaaaafaaaafaaaccbbbbbbbbbbbbbbbbbbccaaaafaaaafaaaafaaaafaaaafaaac
      caaaafaaaafaaaafaaaafaaaafaaaccbbbbbbbbbbbbbbbbbbccaaaafaaaafaaaafaaaafaaaafaaac
      cffffffffffffffffffffffffffffccbbbbbbbbbbbbbbbbbbccffffffffffffffffffffffffffffc
      caaaafaaaafaaaafaaaafaaaafaaaccbbbbcbbbbbbbbcbbbbccaaaafaaaafaaaafaaaafaaaafaaac
      caaaafaaaafaaaafaaaafaaaafaaaccbbbeeeeeeeecrrrbbbccaaaafaaaafaaaafaaaafaaaafaaac
      caaaafaaaafaaaafaaaafaaaafaaaccbbbbcbbbbbbbbcbbbbccaaaafaaaafaaaafaaaafaaaafaaac
      cbbbbbbbbbbbbbbbbbbbbbbbbbbbbccbbbbcbbbbbbbbcbbbbccbbbbbbbbbbbbbbbbbbbbbbbbbbbbc
      cbbbbbbbbbbbbbbbbbbbbbbbbbbbbccbbbccccccccccccbbbccbbbbbbbbbbbbbbbbbbbbbbbbbbbbc
