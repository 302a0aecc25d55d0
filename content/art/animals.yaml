# yaml-language-server: $schema=../schema.json
# The wildlife that has got to a dragon ball first. Each faces left, toward the player.
pictures:
  boar:
    palette: {b: "#8a5c40", d: "#40281c", p: "#e8a090", w: "#fff6e0", k: "#181018", a: "#ffb020", r: "#e02018"}
    pixels: |
      ........d.d.d.d.......
      ....dd.ddddddddddd....
      ...dpdddbbbbbbbbbddd..
      ...dbbbbbbbbbbbbbbbbd.d
      ..dbwkbbbbbbbbbbbbbbBd.
      .dbbbbbbbbbbaaabbbbbBd.
      ppbbbbbbbbbaaraabbbbBd.
      pkbwbbbbbbbaaaaabbbBBd.
      ppdwbbBbbbbbaaabbbBBd..
      ..wwdBBBBBBBBBBBBBBBd..
      .....dBBd.dBd..dBdBBd..
      .....dBd..dBd..dBddBd..
      .....kkk..kkk..kkkkkk..
  clam:
    palette: {s: "#b090d0", l: "#e8d8f8", d: "#503870", p: "#f090a8", a: "#ffb020", r: "#e02018", w: "#fff6d8", k: "#181018"}
    pixels: |
      .....dd.ddd.dd.........
      ...ddlldlssdssdd.......
      ..dllsslssSsSsSSdd.....
      .dlsslsssSssSsSSSSd....
      ..dddddddddddSSSSSSd...
      .........wk.wkdddSSSd..
      .......aaa.PPPPPPdSSd..
      ......wwaaaPPPPPPPdSSd.
      ......aaraaPPPPPPPdSSd.
      ...pppaaaaapppppPPdSSd.
      .ddppppaaapppppppdSSSd.
      dllddddddddddddddSSSd..
      .dlslsslssSssSsSSSSd...
      ..ddsslssSssSsSSSdd....
      ....ddddddddddddd......
  octopus:
    palette: {o: "#e0607c", l: "#ffa8b8", d: "#702848", w: "#ffffff", k: "#181018", s: "#f4e8d0"}
    pixels: |
      ...............dddddd......
      ..............dllooood.....
      .............dllooooood....
      .............dlooooooOd....
      .............dddoodddOd....
      .............dkwookwoOd....
      .........dd..dwwoowwoOd..dd
      ........dood..dooooOOd..dod
      .........dood.doooOOOd.doOd
      ..........doodooooooOOdoOd.
      ...........doooOooOooOOOd..
      .s...s...s..dodOodOodOOd...
      ssS.ssS.ssSdoddoddOddOdOd..
      ssS.ssS.ssSoddod.dOd.dddOO.
  frog:
    palette: {g: "#f0d040", d: "#705818", w: "#ffffff", k: "#181018", l: "#fff4b0", a: "#ffb020", o: "#e87818", r: "#e02018"}
    pixels: |
      g..dd.dd...
      gddkwdkwd..
      .gdggggggd.
      .dggkkkgGd.
      ..dlllggGGg
      .gdlllgGd.g
      ggG.aaaGGG.
      ...wwaaa...
      ..awaraao..
      ..arrrrro..
      ..aarrrao..
      ...araro...
      ....ooo....
  round-frog:
    palette: {g: "#f0d040", d: "#705818", w: "#ffffff", k: "#181018", l: "#fff4b0", r: "#f0a040"}
    pixels: |
      ...ddd..ddd....
      ..dkwwddkwwd...
      ..dwwwggwwwgd..
      .dgggggggggggd.
      dgkkkkkkkkgggGd
      dgllllllgggggGd
      dllllrlllggggGd
      dllrrrrrlgggGGd
      dlllrrrllgggGGd
      .dllrlrlgggGGd.
      g.dlllllgGGGd.g
      .gGddddddddd.G.
      ggg.........GGG
  crab:
    palette: {c: "#e85838", l: "#ff9870", d: "#702018", w: "#ffffff", k: "#181018", e: "#f8e0b8", a: "#ffb020", r: "#e02018"}
    pixels: |
      ..dd..d.................d..dd..
      .dlcd.dd...............dd.dcCd.
      dlccd.dcd...ww...ww...dcd.dcCCd
      dlccddccd...kw...kw...dccddcCCd
      dlccccCd.....d....d....dccccCCd
      .dcccCd....dddddddddd...dccCCd.
      ..ddcd...ddllllcccccCdd..dCdd..
      ....dcd.dlllccccccccCCCd.dCd...
      .....dcdlccccccccccccCCCdCd....
      ......ddcccckkkkkkcccCCCdd.....
      ....dcccdcccccccccccCCCdCCCd...
      ...dcd.dcdCCCCCCCCCCCCdCd.dCd..
      ..dcd.dcd.dddddddddddd.dCd.dCd.
      ..dd..dd..ee..aaa..ee...dd..dd.
      ..d...d..eeeEaaraaeeeE...d...d.
      ..d...d..eeEE.aaa.eeEE...d...d.
  sea-turtle:
    palette: {s: "#3888a0", l: "#78c8d0", d: "#183848", f: "#a8c8a0", k: "#181018", a: "#ffb020", r: "#e02018", w: "#fff6d8"}
    pixels: |
      ..........aaa.......
      .........wwaaa......
      .........aaraa......
      ........ddaaadd.....
      ......ddllsdlssdd...
      .fff.dllssdlsssSSd..
      fkfffdddddddddddddd.
      fffffdlssdlssdsSSSd.
      .FFFffddddddddddddff
      ....fffF......ffF...
      ..fffF.......ffF....
  nest:
    palette: {t: "#a07840", e: "#e8f0e0", g: "#78a878", a: "#ffb020", r: "#e02018", w: "#fff6d8"}
    pixels: |
      ..ee.........
      .eege..aaa...
      .geeE.wwaaa..
      teeeEtaaraatt
      tTttTttTttTtT
      .TtTTtTTtTTT.
