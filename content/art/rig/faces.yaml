# yaml-language-server: $schema=../../schema.json
# A head is 10 in radius, and looks to the right. Small eyes and mouths are set pixel by pixel.
parts:
  colours:
    palette: {h: "#32324e", s: "#f8c89c", c: "#f5821f", t: "#2f55c8", k: "#16121e", w: "#ffffff", e: "#16121e", b: "#16121e", m: "#8c1f30",
      r: "#e03838", g: "#f2c23c", d: "#34344a", a: "#eef0f6", n: "#8a5630", p: "#f08ca8"}
  features:
    uses: colours fierce-eyes
    shapes: |
      shut: dots 2.5,3 in bb.bb @0; dots 2.5,3 in bb.bb @1; dots 2.7,2.5 in bb....b/.bbb.bb @2
        =b line -3.5,1.5,.5 2.5,3.6,.6 -2.5,4.5,.4 @3; =b line 9,1.5,.5 5.6,3.6,.6 8.6,4.5,.4 in @3
      mouth: -s line 3.4,8.6 4.6,8.6 in @2; -s line 2,8.4,.35 5.8,8.2,.35 @3; -s line 5.4,4.8,.3 6,6,.3 5,6.4,.3 @3
      shout: dots 3,8.5 in mm @0; dots 3.4,8 in mm @1; dots 3.6,8.4 in mmm/mpm @2
        =m poly 1,7.2 6.8,7 5.8,10.6 2.4,10.8 @3; =w box 1.6,7.1 6.4,8 @3; =p oval 4,10.2 1.6,.8 @3
  face:
    uses: features
    shapes: |
      head: s oval 0,-1 10,9.6; s poly -8,2 10,0 9.6,6 6.4,10.4 3.4,12 -1,11 -6,7.5; s oval -8.6,3 2.4,3 @123
        S oval -8,3 1,1.6 @23
  square-face:
    uses: features
    shapes: |
      head: s oval 0,-1 9.8,9.6; s poly -8.5,2 10,-1 10,8 8,12.4 0,12.6 -6.5,9; s oval -8.8,3 2.2,2.8
        S oval -8.2,3 1,1.6 @23; S line -3,6 -1.4,9 @3
  round-face:
    uses: features
    shapes: |
      head: s oval 0,-1 10,9.6; s oval 1,4 10.6,7.8; s oval -9,3 2.2,2.8
  fierce-eyes:
    shapes: |
      eyes: dots 1.5,2.8 in we.e @0; dots 2.3,1.4 in bb..b/we.ew @1; dots 2.2,1.6 in bb.....b/.bbb.bb./.wwe.ew./..we.e.. @2
        =w poly -3.8,.4 2.6,2.4 2.4,4.8 -2.6,4.6 @3; =w poly 5.6,2.4 9.4,.6 9,4.4 5.8,4.8 @3; =e oval 1,3.2 1.1,1.5 @3; =e oval 7,3.2 .9,1.5 @3
        =b poly -4.8,-1.8 3.2,1.2 3,2.8 -4.4,.7 @3; =b poly 5.2,1.4 10,-1.6 10,.6 5.3,2.8 in @3
  round-eyes:
    shapes: |
      eyes: dots 1.5,2.8 in we.e @0; dots 2.3,1.4 in we.ew/we.ew @1; dots 2.2,1.6 in .bb...b./......../.wwe.ew./.wwe.ew. @2
        =b oval -.2,1.9 3,3.1 @3; =b oval 7.3,1.9 2.1,3.1 in @3; =w oval -.2,2.6 2.8,2.8 @3; =w oval 7.3,2.6 2,2.8 in @3
        =e oval .8,2.6 1.3,2 @3; =e oval 7,2.6 1.1,2 @3; =b line -3,-3,.4 1.6,-2.8,.4 @3; =b line 6,-2.8,.4 8.6,-3,.4 in @3
  narrow-eyes:
    shapes: |
      eyes: dots 1.5,2.8 in we.e @0; dots 2.3,1.4 in kk.kk/we.ew @1; dots 2.2,2 in kkkk.kkk/.wwe.ew./..we.e.. @2
        =k poly -5,.4 2.8,1.8 2.6,4.6 -2.4,4.4 @3; =k poly 5.4,1.8 10,.4 9,4.2 5.6,4.6 in @3
        =w poly -3.2,1.8 2.4,2.8 2.2,4.2 -2,4 @3; =w poly 5.8,2.8 9.2,1.8 8.6,3.9 5.9,4.2 @3; =e oval .7,3.2 1.2,1.1 @3; =e oval 7.2,3.2 1,1.1 @3
  blank-eyes:
    shapes: |
      eyes: dots 2.5,2.8 in ee.ee @0; dots 2.3,1.4 in kk..k/ee.ee @1; dots 2.2,1.6 in kk.....k/.eek.ke./.eee.ee. @2
        =k poly -5,-1.6 3.2,2 2.6,5.4 -3.2,5 @3; =k poly 5.2,2 10,-1.4 9.6,5 5.4,5.4 in @3
        =e poly -3.8,.4 2.4,3 2,4.8 -2.6,4.4 @3; =e poly 5.9,3 9.4,.6 9,4.4 6,4.8 @3; =w oval -1.2,2.8 .7,.6 @3
  closed-eyes:
    shapes: |
      eyes: dots 2.5,2.8 in kk.kk @01; dots 2.2,2.4 in ..k...k./.k.k.k.k @2; =k line -3,3.4,.4 -.4,1.6,.5 2.2,3.4,.4 @3; =k line 5.4,3.4,.4 7.3,1.6,.5 9,3.4,.4 @3
  dark-glasses:
    shapes: |
      hat: dots 2.5,2.8 kkxkk @0; dots 2.3,1.4 xxxxxxx/.kk.kk. @1; dots 2.2,1.8 xxxxxxxxx/.kwk.kwk./.kkk.kkk. @2
        =x line -8,1,.5 10,1,.5 @3; =x oval -.4,2.4 3.9,3.3 @3; =x oval 7.6,2.4 3.1,3.3 @3; =k oval -.4,2.4 3.1,2.6 @3; =k oval 7.6,2.4 2.4,2.6 @3
        =w line -1.6,2.2 -.4,1 @3; =w line 6.8,2.2 7.8,1 @3
  scouter:
    shapes: |
      hat: a oval -8.2,2.6 3,4; =r oval -8.2,2.6 1.1,1.4 @23; =a line -7,0,.6 -3,-.4,.6 @123
        dots 0,2.8 xx @0; dots -1,1.4 xxx/xXx @1; dots -.8,1.8 xxxx/xwxx/xxXx @2
        =x poly -4.2,-.8 3.4,-.4 3.4,5.2 -3,5.2 @3; -x oval .8,3 1.1,1.4 @3; -x line -3,1,.5 2.6,2,.5 @3; +x line -2.6,4 -1.4,2.6 @3
  smile:
    shapes: |
      mouth: dots 3.4,8 in S @1; dots 3.6,8.2 in m..m/.mm. @2; =m poly 1,7.4 6.8,7.2 5.4,9.6 2.6,9.8 @3; =w box 1.8,7.4 6.2,8.3 @3
  smirk:
    shapes: |
      mouth: dots 3,8 in S @1; dots 2.8,8 in m../.mm @2; -s line .6,7.2,.35 2.6,8.6,.35 6,8.4,.35 @3; -s line 5.4,4.8,.3 6,6,.3 5,6.4,.3 @3
  lips:
    shapes: |
      mouth: dots 3,8.5 in x @0; dots 3.4,8 in xx @1; dots 3.6,8.6 in xxx @2; =x poly .6,7.4 4,7.7 6.6,7.6 5.4,9.6 2.8,9.6 @3; -x line 1,7.6 3,8.5 6,8.3 @3
  fangs:
    shapes: |
      mouth: dots 3,8.5 in ww @0; dots 2.8,8 in wmw @1; dots 3,8.4 in mmmmm/.w.w. @2
        =m poly -1,6.8 8,6.8 6.4,10.2 1,10.2 @3; =w poly -.4,6.8 1,9.6 2.2,7.8 5,7.8 6.2,9.6 7.6,6.8 @3
  pointed-ears:
    shapes: |
      hat: s poly -6,1 -16,-5 -12,4 -7,7; S poly -8,2.4 -13,-1.4 -9,5 @123
  antennae:
    shapes: |
      hat: s line 2,-6,.8 3,-12,.7 7,-14,.6 9,-12,.9 @23; s line 7,-6,.8 10,-10,.7 14,-11,.6 15,-9,.9 @23
        =k line 2,-8 4,-14 8,-14 @01; =k line 8,-7 13,-11 15,-9 @1
  moustache:
    shapes: |
      hat: =x line -1,9.6,.7 0,7,1 4,6.4,.9 8,7,1 8.6,9.6,.7 @123; dots 3,7 xxx @0
  full-beard:
    shapes: |
      beard: x poly -4,5.6 4,5.2 10,5.4 10,12 5,21 1,19 -4,12
      mouth: X line -2,10,.5 4,7.6,.5 9,10,.5 @23

  # Hair. `risen` takes the place of `hair` in a form that changes its colour.
  risen-spikes:
    shapes: |
      risen: h poly -7,5 -16,1 -11,-2 -19,-10 -11,-9 -15,-21 -6,-14 -4,-27 2,-15 9,-24 8,-13 16,-16 11,-6 13,0 8,-4 5,0 3,-5 -1,-1 -3,-4 -6,-1 @123
        dots 0,-6.2 ....h..h...../.h..hh.hh..h./..hhhhhhhhhh./hhHhhhhhhhh../.HHhhhhhhhhh./..HHhhhhhhh../.HHHh..h.h.../...H........./............. @0
        H poly -4,-7 -9,-15 -2,-10 in @23; H poly 2,-7 -2,-19 4,-10 in @23; +h poly 5,-8 8,-19 7,-9 in @23
  palm-hair:
    uses: risen-spikes
    shapes: |
      hair: h poly -7,6 -16,5 -12,1 -22,-3 -13,-6 -21,-14 -8,-12 -9,-22 1,-13 5,-12 16,-13 11,-7 19,-4 11,-2 10,1 7,-4 4,.5 2,-4.5 -1.5,0 -3,-4 -6,0 @123
        dots 0,-6.2 ....h......../....hh......./.hh.hhhh.hh../..hhhhhhhh.../hhhhhhhhhhhh./.Hhhhhhhhh.../...Hh..h.h.../.HHH........./............. @0
        +h poly -2,-9 -6,-17 0,-11 in @23; +h poly -8,-7 -15,-11 -7,-9 in @23
  spiky-hair:
    uses: risen-spikes
    shapes: |
      hair: h poly -7,6 -15,3 -11,-1 -18,-7 -10,-8 -13,-17 -4,-12 0,-21 4,-12 12,-16 10,-8 16,-5 10,-2 9,0 6,-4 3,-.5 1,-4 -2,-1 -4,-4 -6,0 @123
        dots 0,-6.2 ............./...h..h....../...hh.hh.h.../.h.hhhhhhh.../..hhhhhhhhhh./.Hhhhhhhhh.../..HHh..h.h.../...H........./............. @0
        +h poly 0,-9 0,-16 2,-9 in @23; +h poly -5,-8 -10,-13 -4,-10 in @23
  flame-hair:
    shapes: |
      hair: h poly -7,3 -15,-4 -11.6,-6 -17,-17 -11,-15 -10,-26 -5,-22 -1,-31 3,-22 9,-26 9.6,-17 15,-17 11.6,-9 10,-3 8,-7 4,-1.6 0,-7.4 -5,-6 -5.6,0 @123
        dots 0,-6.2 ..h.hh.h...../..hhhhhh.h.../..hhhhhhhh.../.hhhhhhhhhh../..hhhhhhhh.../.HHhh..h.h.../..HH........./............./............. @0
        +h poly -3,-10 -4,-22 -1,-12 in @23; +h poly 4,-8 4,-19 6,-10 in @23; H poly -7,-7 -10,-16 -5,-9 in @23
  swept-hair:
    uses: risen-spikes
    shapes: |
      hair: h poly -7,6 -17,2 -12,-1 -21,-7 -12,-8 -17,-16 -6,-13 -6,-19 4,-14 10,-9 11,-3 7,-5.6 4,-3 0,-6 -5,-4 -6,0 @123
        dots 0,-6.2 ............./..h..h......./...hhhhh...../hh.hhhhhhh.../.hhhhhhhhhh../..Hhhh..h..../.HHHh......../...H........./............. @0
        +h poly 5,-8 -3,-15 3,-8 in @23; +h poly -3,-7 -12,-12 -4,-6 in @23
  neat-hair:
    shapes: |
      hair: h poly -7,5 -11,2 -11.4,-6 -6,-11.6 3,-12 9,-9 11,-3 7,-5 0,-4.6 -5,-3 -6,1; +h line -3,-9 5,-8.6 in @23
  parted-hair:
    uses: risen-spikes
    shapes: |
      hair: h poly -6,3 -12,3 -12.4,-5 -8,-11.6 0,-13 4,-11.4 8,-12 12,-6 12.6,3 9.6,1 7.4,-4 4,-7.4 1,-3.6 -3,-.4 -5,.4
        H line 2,-9 -3,-3 in @23; H line -4,-8 -8,0 in @23; +h line -6,-9 0,-10.6 in @23
  bob-hair:
    shapes: |
      mane: h poly -10,-4 10,-4 13,8 9,10 -10,10
      hair: h poly -4.6,10 -12,10 -13,-3 -9,-11 0,-13 8,-11 12,-5 11.6,2 9,-3 6,-2 4,-5 1,-2 -2,-3.4 -4.8,0
        H line -7,-3 -8,8 in @23; +h line -6,-8.6 0,-10 6,-8.6 in @123
      risen: h poly -5,10 -14,11 -12,5 -19,2 -13,-3 -18,-12 -10,-11 -9,-22 -2,-14 3,-24 6,-13 14,-17 11,-6 13,2 8,-4 5,-1 2,-5 -2,-2 -4.6,0
        H poly -4,-6 -7,-16 -2,-9 in @23; +h poly 2,-8 3,-19 4,-9 in @23
  ponytail-hair:
    uses: risen-spikes
    shapes: |
      mane: h poly -6,-10 -11,-17 -18,-16 -23,-7 -22,4 -25,11 -17,6 -15,-4 -11,-7; H line -16,-12 -20,-4 -20,4 in @23
      hair: h poly -7,5 -11,1 -11,-7 -5,-12 4,-12 10,-8 12,1 8,-3.6 5,-1 3,-5 -1,-1 -3,-4 -6,0; +h line -3,-9 5,-8.6 in @23; t line -10,-8,1.4 -7,-11,1.4
  crest-hair:
    shapes: |
      hair: h poly -10,0 -17,-3 -12,-6 -16,-13 -8,-12 -8,-20 -2,-14 2,-21 4,-13 10,-16 8,-7 5,-4.6 1,-7 -6,-6 @123
        dots 0,-6.2 ............./...h..h.h..../..hhhhhhhh.../.hhhhhhhh..../..HH...h...../............./............./............./............. @0
      risen: h poly -10,2 -20,-2 -13,-6 -20,-17 -9,-13 -10,-27 -2,-16 3,-29 5,-15 13,-22 9,-7 5,-3.6 1,-7 -6,-5 @123; +h poly 1,-9 2,-22 4,-10 in @23
        dots 0,-6.2 .h..hh.hh.h../.hh.hhhhhhh../..hhhhhhhh.../hhhhhhhhh..../.HHH...h...../..H........../............./............./............. @0
  wild-mane:
    shapes: |
      mane: h poly 4,-8 -12,-12 -23,-6 -18,-3 -28,6 -21,7 -31,20 -22,18 -29,34 -20,29 -22,46 -13,37 -8,46 0,30 0,14
        +h poly -13,0 -20,13 -14,6 in @23; +h poly -12,12 -17,24 -11,17 in @23
  long-hair:
    shapes: |
      mane: h poly 8,-6 -10,-9 -17,-2 -14,1 -20,9 -15,9 -18,20 -11,16 -8,23 -2,12 9,10 12,3
  braid:
    shapes: |
      mane: h line -9,2,2.6 -13,8,2.4 -14,15,2.2 -15,22,1.8; r line -15,23,1.6; h line -15,25,1.6 -16,30,.6
