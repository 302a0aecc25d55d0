# yaml-language-server: $schema=../schema.json
# Title art, props and the count numerals.
pictures:
  logo:
    palette: {w: "#fff6c0", y: "#ffe040", a: "#ffb020", o: "#ff7c18", r: "#f04020", d: "#681420", e: "#d01010"}
    pixels: |
      .......or..or..or...or......or........or..............or..or..or...or.....or
      ..wwwwww..ww..ww...ww..wwwwww.....wwwww....aaaaa.....ww..ww..ww...ww.wwwwww.
      ..yyyyyy..yy..yy...yy..yyyyyy....yyyyyy...awwaaaa....yy..yy..yyy..yy.yyyyyy.
      ..yydddd..yy..yy...yy..yydddd....yydddd..awaaeaaaa...yy..yy..yyy..yy.ddyydd.
      ..yy......yy..yy...yy..yy........yy.....awaaaaaaaao..yy..yy..yyyy.yy...yy...
      .aaaaa...aad.aad..aad.aaaaa.....aad.....aaeaaaaaeao.aad.aad.aaaadaad..aad...
      .aaaaa...aa..daa.aad..aaaaa.....aa......aaaaaaaaaao.aa..aa..aadaaaa...aa....
      .ooddd...oo...oo.oo...ooddd.....oo......aaaaaaaaaoo.oo..oo..oo.oooo...oo....
      .oo......oo...oo.oo...oo........oo......aaaeaaaeaoo.oo..oo..oo.dooo...oo....
      rrd.....rrd...rrrrd..rrrrrr....rrrrrr....oaaaaaaoo.rrrrrrd.rrd.rrrd..rrd....
      rr......rr....rrrd...rrrrrr....drrrrr.....ooaaooo..drrrrd..rr..drr...rr.....
      dd......dd....ddd....dddddd.....ddddd......ooooo....dddd...dd...dd...dd.....

  dragon:
    palette: {g: "#30a848", l: "#70dc68", f: "#1c7c50", b: "#f0dc90", n: "#c08c50", r: "#ff2828", k: "#0c2c1c", m: "#801828", w: "#ffffff", y: "#fff070", a: "#ffb020", o: "#e87818"}
    pixels: |
      .....................n..n...........n..n....................
      .....................nn.n...........n.nn.................y..
      ..............y.......nnn...........nnn....bBbbBbb..........
      ..y....................nnn...f.f...nnn..bBbbBbGgbbbB........
      .....................f..nnf.fffff.fnnkkfkBggGgggGggBbb......
      ............f........fffglllllllllllgfffkgGgggGgggGggbB.....
      ......ffllllll..f.....fgGkglllllllgkGgfkkgglllllllggGgbb....
      ......flggGgggllff..fffgGrrkglllgkrrGgfffkl..ff.f.llggGbb...
      ......lgGgggGgggll....fgGwrrkglgkrrwGgfk..f........llgggB...
      .....lGgBbBbbgGggl.....fgggggglggggggfkf............lgGgb...
      ...flggbb...bbbgGgl.bb..GGglklllklgGG..bb...w.w....fflggb...
      ...flgGb......Bbgglbf.bbbbglllllllgbbbb..b...gg......lGgb...
      ....lgbb.......bGggb.f..fGwmwmmmwmwGf....b..wggg...fllggB...
      ....ggb........BBgGlbf..kGmmmmmmmmmG....b......gg.f.lgGgb...
      ....lgb.........bgggllllkfGwmmmmmwGf...........fg.fllggbb...
      ....lgGb........bbGgggGggkkGbbbbbG.kf..f...ff..flllgggGB....
      ....flggb........BBgGgggGggkGgggGklllllllllllllllgggGgbB....
      ....f.lggBB.......BbbBbgggGgggGgggGgggGgggGgggGgggGgBbb.....
      .......lGggbB........BbbBbbBbbBgGgggGgggGgggGgggGgbbB.......
      ........lgGgggbBbbBbbB.....BbbBbbBbbBbbBbgGgbBbbBBb.........
      .......ff.llGgggGgggGgyyyyy.........BbbBbbBbbbbb............
      .y..........ff.........yyyyyyyy.y.........................y.
      ............................yyyy............................
      ......aaa....aaa....aaa......aaa......aaa....aaa....aaa.....
      .....awaao..awaao..awaao....awaao....awaao..awaao..awaao....
      .....aarao..aarao..aarao....aarao....aarao..aarao..aarao....
      .....aaaoo..aaaoo..aaaoo....aaaoo....aaaoo..aaaoo..aaaoo....
      ......ooo....ooo....ooo......ooo......ooo....ooo....ooo.....

  ball:
    palette: {a: "#ffb020", o: "#e87818", w: "#fff6d8", r: "#e02018"}
    pixels: |
      ..aaa..
      .wwaaa.
      awaraao
      arrrrro
      aarrrao
      .araro.
      ..ooo..

  runner:
    palette: {h: "#3c3c54", s: "#f6c496", c: "#f5821f"}
    pixels: |
      h.hh.
      hhss.
      sccc.
      ..ccs
      .cCc.
      c...c

  halo:
    palette: {y: "#ffe870"}
    pixels: |
      yYYYYYy
      .yyyyy.

  moon:
    palette: {w: "#fff8dc", g: "#d4ccb0"}
    pixels: |
      .www.
      wgwww
      wwwgw
      wwgww
      .www.

  ship:
    palette: {w: "#eef0f6", g: "#b0b8cc", b: "#48b0f0", k: "#303850", r: "#e04848"}
    pixels: |
      ....wwww....
      ..wwwwwwwg..
      .wwwkkkwwwg.
      .wwkbwbkwwg.
      .rrkbbbkrrR.
      .wwwkkkwwgg.
      ..wwwwwwgg..
      ..G.gggg.G..
      .G...GG...G.
      gg........gg

  digit-1:
    palette: {a: "#ffd83c"}
    pixels: |
      ..aaA..
      .aaaA..
      aaaaA..
      ..aaA..
      ..aaA..
      ..aaA..
      aaaaaaA
      AAAAAAA

  digit-2:
    palette: {a: "#ffd83c"}
    pixels: |
      .aaaaA.
      aa..aaA
      ....aaA
      ..aaaA.
      .aaA...
      aaA....
      aaaaaaA
      AAAAAAA

  digit-3:
    palette: {a: "#ffd83c"}
    pixels: |
      aaaaaA.
      ....aaA
      ....aaA
      .aaaaA.
      ....aaA
      ....aaA
      aaaaaA.
      AAAAAA.

  digit-4:
    palette: {a: "#ffd83c"}
    pixels: |
      aa..aa.
      aa..aa.
      aa..aa.
      aaaaaaA
      aaaaaaA
      ....aa.
      ....aa.
      ....AA.

  digit-5:
    palette: {a: "#ffd83c"}
    pixels: |
      aaaaaaA
      aaA....
      aaaaaA.
      ....aaA
      ....aaA
      aa..aaA
      .aaaaA.
      .AAAAA.

  digit-6:
    palette: {a: "#ffd83c"}
    pixels: |
      .aaaaA.
      aaA....
      aaaaaA.
      aaA..aa
      aaA..aa
      aaA..aa
      .aaaaA.
      .AAAAA.
