# yaml-language-server: $schema=../schema.json
# Things that scenes mention, and so must show.
pictures:
  sandwiches:
    palette: {b: "#f0d8a0", g: "#58b848", r: "#e05048", w: "#f4f4f8"}
    pixels: |
      ..b..b.
      .bgbbrb
      bbbBbbB
      wwwwwwW
  fish:
    palette: {b: "#4890d8", w: "#d8ecf8", k: "#101828"}
    pixels: |
      ...bbbb....b
      .bbbbbbbb.bb
      bkbbbbbbbbbB
      bwwwwwwBB.BB
      ..wwwwW....B
  lunch-table:
    palette: {w: "#f4f0e8", r: "#d84840", b: "#805030", m: "#b86838", y: "#f0d060", g: "#58b848"}
    pixels: |
      ..mmm.....w.....gg...
      .wmmMw.yy.W.yy.gggG..
      wrwrwrwrwrwrwrwrwrwrw
      rwrwrwrwrwrwrwrwrwrwr
      .b.................b.
      .B.................B.
  van:
    palette: {p: "#f090b8", b: "#a8e0f8", k: "#282838", w: "#f4f4f8", y: "#ffe066"}
    pixels: |
      .....ppppppppppppppp
      ....pbbbpppppppppppP
      ...pbbbbppwwwwwwwppP
      ..pbbbbbppwPwPwPwppP
      .pppppppppwwwwwwwppP
      yppppppPpppppppppppP
      pppppppppppppppppppP
      wPPkkkPPPPPPPPkkkPPw
      ...kwk........kwk...
      ...kkk........kkk...
  time-machine:
    palette: {b: "#b8e8f8", y: "#f0c838", k: "#383848", g: "#a8b0c0"}
    pixels: |
      ....bbbb....
      ...bbbbbB...
      ...bbkkbB...
      g..kkkkkk..g
      gg.yyyyyY.gg
      ggyykykyyYgg
      GgyyyyyyyYgG
      ..yyyyyyYY..
      ...yyyyYY...
      ..g.YYYY.g..
      .g........g.
      gg........gg
  leaflet:
    palette: {w: "#f8f4e0", r: "#d03838", k: "#707080"}
    pixels: |
      wrrrw
      wrwrw
      wrrww
      wrwkw
      wwwwW
  pillar:
    palette: {p: "#e8b8c0"}
    pixels: |
      pp............pp
      pppppppppppppppp
      PPPPPPPPPPPPPPPP
      PP............PP
  marrow:
    palette: {g: "#3f9b4f", y: "#c8e078", r: "#e04848"}
    pixels: |
      ..ggrrggg..
      .gyyrryyggG
      ggggrgrgGG.
      .GGGGGGGG..
  champions-belt:
    palette: {k: "#402820", y: "#ffd23f", r: "#e04848"}
    pixels: |
      ...yyy...
      kkyyryykk
      kkyyyyYkk
      ...YYY...
  boards:
    palette: {b: "#b88848", k: "#404050"}
    pixels: |
      bb...............bb
      Bkbbb.........bbbkB
      .BBBbbbb...bbbbBBB.
      ....BBBbbbbbBBB....
      ....bbbbBkBbbbb....
      .bbbbBBB...BBBbbbb.
      bkBBB.........BBBkb
      BB...............BB
  brick:
    palette: {r: "#c06048"}
    pixels: |
      .rrR.
      rRrrR
  radar:
    palette: {w: "#e8ecf4", g: "#30a858", y: "#ffd23f"}
    pixels: |
      ..w..
      .www.
      wgygW
      wgggW
      .WWW.
  seedling:
    palette: {g: "#58c048", b: "#a86040"}
    pixels: |
      gg.g.
      .ggG.
      ..G..
      bbbbB
      .bbB.
  pink-shirt:
    palette: {p: "#ff9cc8", k: "#383040"}
    pixels: |
      ppp.ppP
      ppppppP
      .pkkkP.
      .ppppP.
      .ppppP.
