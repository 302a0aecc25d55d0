# yaml-language-server: $schema=../../schema.json
# Earth's fighters, by character id.
figures:
  goku: {uses: gi badge:w face palm-hair, palette: {c: "#f57d1a", t: "#2447b8"}}
  goten:
    build: child
    uses: trunk v-neck:t sash:t shoes:da baggy fists:s sleeves:t face round-eyes smile palm-hair
    palette: {c: "#f58a24", t: "#2f55b8"}
  gohan:
    uses: trunk v-neck:s sash:t shoes:nn baggy bare-arms:t face risen-spikes
    palette: {c: "#6c3fb0", t: "#d8443c"}
    shapes: |
      hair: h poly -7,5 -13,1 -11,-3 -16,-9 -9,-10 -10,-18 -3,-13 1,-21 4,-13 11,-17 9,-9 13,-8 10,-3 6,-5.4 1,-5 -4,-4.4 -6,0 @123
        dots 0,-6.2 ......h....../...h..h..h.../...hhhhhhh.../.hhhhhhhhhh../..hhhhhhhh.../..Hhh....h.../..HH........./............./............. @0
        h line 5,-7,1.4 8,-4,1 7.4,-.6,.4 @123; +h poly 0,-9 1,-16 2,-9 in @23
  oob:
    build: compact
    uses: trunk:s muscles:s briefs:t shoes:ss baggy:t bare-arms:c face round-eyes
    palette: {s: "#a4683c", c: "#d9c25a", t: "#f2ead8", o: "#38a078"}
    shapes: |
      torso: o poly -11,-1 -3,-1 11,12 11,17 -11,17 in; c box -12,15.6 12,20 in
      hair: h poly -10,-3 -16,-9 -10,-11 -11,-20 -4,-15 0,-26 4,-16 10,-21 8,-8 5,-4 1,-8 -5,-7
  krillin:
    build: short
    uses: sleeveless-gi badge:w face round-eyes
    palette: {c: "#f57d1a", t: "#2447b8"}
    shapes: |
      head: +s oval -3,-7 2.6,1.4 in; dots 3,-4 in S.S @0; dots 3.4,-5.4 in n.n/.../n.n @1; dots 3.6,-6 in n.n/.../n.n @2
        =n line 2,-8,.5 @3; =n line 5,-8,.5 @3; =n line 2.2,-6.2,.5 @3; =n line 5.2,-6.2,.5 @3; =n line 2.4,-4.4,.5 @3; =n line 5.4,-4.4,.5 @3
      mouth: -s line 3.4,8.6 4.6,8.6 in @2; -s line 2,8.2,.35 4,8.8,.35 6,8.2,.35 @3
  yamcha:
    uses: trunk v-neck:s briefs:t sash:d shoes:da baggy:t bare-arms:d badge:w face long-hair
    stance: prowling
    palette: {c: "#2f9450", t: "#f0802b"}
    shapes: |
      head: =m line -4,6 -1,8.4 @23; =m line -1,6 -4,8.4 @3
      hair: h poly -7,6 -13,2 -12,-4 -16,-9 -9,-10 -7,-16 -1,-12 6,-15 7,-10 14,-7 11,-3 12,3 8,-3 5,0 3,-5 -1,-.6 -3,-4 -6,1; +h line -4,-9 4,-9.6 in @23
  tien:
    build: tall
    uses: trunk:s muscles:s briefs sash:t shoes:da baggy bare-arms:c face
    palette: {c: "#2f9a52", t: "#d0372d"}
    shapes: |
      torso: c poly -11,-1 -5,-1 9,16 -11,16 in
      head: +s oval -4,-7 2.4,1.4 in; dots 2,-3.4 we @0; dots 3,-4.6 wew @1; dots 3.6,-5 .k./wew @2
        =k oval 3.8,-5 3.2,2 @3; =w oval 3.8,-4.7 2.8,1.6 @3; =e oval 4,-4.8 1,1.3 @3
  trunks:
    build: compact
    uses: trunk v-neck:s sash:t boots:gg baggy bare-arms:t sword:r face parted-hair
    palette: {h: "#c0a4ec", c: "#1f7568", t: "#f09030", e: "#2858c0", b: "#584080"}
  piccolo:
    build: tall
    stance: folded
    uses: trunk v-neck:s sash:t shoes:nn baggy arms:s arm-patches cuffs:r fists:s cape:a pads:a scarf:a face pointed-ears
    palette: {s: "#6cc84c", c: "#5c3a9c", t: "#48a8e0", n: "#b87838"}
    shapes: |
      hair: c oval -1,-10.6 7,4.6; a poly -11,0 -12,-7 -8,-11 0,-9.6 8,-11 11.4,-7 10.6,-2 3,-2.4; A line -10,-4 2,-6 10,-8 in @23
  roshi:
    build: short
    uses: trunk briefs:t shoes:da baggy:t fists:s sleeves tunic face dark-glasses:r full-beard:h
    palette: {h: "#f6f6f6", c: "#f08028", t: "#3868b8", o: "#8a58b0"}
    shapes: |
      back: o oval -10,10 9.6,13; -o line -18,5 -12,7 -12,14 -18,16 in @123; -o line -12,7 -8,1 in @23; a line -3,-1,1.4 -2,21,1.4
      torso: a line 2,4 2,22 @123
      head: +s oval -2,-7 3,1.4 in; =h line -4,-2.6,1 1,-2,1 @23; =h line 6,-2,1 10,-2.6,1 @23
  yajirobe:
    build: dumpy
    uses: trunk v-neck:s tunic belt:t legs:s shoes:ds bare-arms:t round-face narrow-eyes long-hair
    palette: {c: "#d8742a", t: "#34344a"}
    shapes: |
      torso: -c line -8,3 -8,15 in @123; -c line 8,6 8,15 in @123
      skirt: d line -17,25,1.2 8,17,1.2; g line 9,15,.9 10,19,.9; a line 11,16,1.1 16,14,1.1
      hair: h poly -6,8 -13,5 -12,-6 -7,-12 3,-13 10,-9 13,0 9,-2.6 6,-1.4 3,-3.6 0,-1.4 -3,-3 -5.6,0
  nam:
    build: slim
    uses: trunk:s muscles:s briefs shoes:ss baggy arms:s fists:s tunic face
    palette: {s: "#a4683c", c: "#eca238"}
    shapes: |
      torso: c poly -11,-1 -3,-1 11,13 11,20 -11,20 in
      head: =r line 4,-1.4,.8
      hair: a poly -11,2 -13,-7 -8,-14 2,-16 10,-12 12,-6 10,-3 3,-4.6 -5,-2.6; A line -11,-4 6,-13 in @123; A line -3,-4 10,-9 in @23
  hercule:
    build: broad
    stance: proud
    uses: trunk v-neck:s briefs:t cape:t boots:dd baggy:t bare-arms:t short-sleeves square-face moustache:h
    palette: {c: "#8e3428", t: "#f2ead8", e: "#2858c0"}
    shapes: |
      torso: =h line 1,4,1.4 @123; d box -12,15 12,20.6 in; g oval 2,17.6 5.4,3.8; =r line 2,17.6,1 @23
      mane: h oval -2,-7 15.6,12.6; h oval -13,-1 5.4,6; h oval -11,-14 5.4,5; h oval 0,-17 6,4.6; h oval 9,-13 5.4,5; h oval 11,-5 4.4,5
      hair: h poly -5,8 -8,7 -11,-6 -4,-13 7,-12 11,-4 4,-5 -4,-4; +h line -6,-10,.8 @23; +h line 3,-10,.8 @23
  videl:
    build: slim
    uses: trunk legs:s shorts:t boots:oo arms:s gloves:t short-sleeves tunic face round-eyes
    palette: {c: "#f6f2e8", t: "#30304a", e: "#2868d8", o: "#48a870"}
    shapes: |
      mane: h line 9,4,2.4 12,11,3 12,18,1.6
      hair: h poly -6,6 -11,4 -12,-5 -7,-12 3,-12.4 10,-8 12,1 8,-3 5,-2 3,-5 0,-2 -3,-3.4 -5,0; h line -9,6,2.4 -12,12,3.2 -12,19,1.6; g line -11,7,1.2 -8,7.4,1.2; +h line -4,-9 4,-9 in @23
  bardock:
    uses: trunk legs boots:dt arms:s cuffs:r fists:s breastplate:dt hip-guards:t face palm-hair
    palette: {s: "#e8b080", c: "#2c3858", t: "#58a050"}
    shapes: |
      shin: r box -9,3 9,7
      head: =m line -4,6 -1,8.4 @23; =m line -1,6 -4,8.4 @3
      hat: r line -9,-2.4,1.5 1,-4,1.5 10,-3.4,1.4
      mane: r line -10,-1,1.4 -17,6,1.4 -21,12,.8

parts:
  arm-patches:
    shapes: |
      arm: p oval 0,5 6,3 in @123
      forearm: p oval 0,2.6 5,2.4 in @23
