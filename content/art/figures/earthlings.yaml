# yaml-language-server: $schema=../../schema.json
# Challengers, demons and beasts, by character id.
figures:
  tao:
    build: slim
    stance: upright
    uses: trunk shoes:da baggy:t fists:s sleeves face narrow-eyes braid
    palette: {c: "#ec88b0", t: "#34344a"}
    shapes: |
      skirt: c poly -10.4,15 10.4,15 12,36 -13,36; C line -4,22 -5,36 @123
      torso: =w oval 3,8 3.8,3.4 in @123; =r line 3,8,1.4 @123; t line -4,0,1 5,0,1
      hair: h poly -7,4 -11,1 -11,-7 -5,-11.6 4,-11.6 9,-7 3,-6.4 -5,-5
      hat: =h line 0,7.6 3,6.6 @23; =h line 5.6,6.6 8.6,7.6 @23; dots 3.4,7 h.h @1
  general-blue:
    build: tall
    stance: proud
    uses: trunk briefs boots:dd baggy arms:s fists:s short-sleeves belt:n face smirk neat-hair
    palette: {h: "#f6d850", c: "#b08850", e: "#3888f0", b: "#a07820"}
    shapes: |
      torso: d line 1.4,1,1 1.4,11,1.3; n line -8,1,.8 8,16,.8 @23
      arm: r box -11,4.6 11,7.4
      hat: c poly -10,-5 -12,-11 0,-13 12,-16 10,-5; d line -9,-5.6,1 9,-5.6,1 14,-3.6,.8; =r poly 2,-12 8,-8 8,-12 2,-8 @123
  murasaki:
    build: compact
    stance: prowling
    uses: trunk v-neck:t sash:t shoes:dt baggy bare-arms:t short-sleeves sword:r face narrow-eyes
    palette: {c: "#7844b0", t: "#34344a"}
    shapes: |
      hair: h line -5,-11,2.4 -8,-17,2.4 -14,-18,3; h poly -7,5 -11,2 -11.4,-6 -6,-11.6 3,-12 9,-9 10,-4 4,-6 -5,-4; a line -7,-13,1 -4,-14,1 @123
  king-chappa:
    build: broad
    uses: trunk:s muscles:s briefs shoes:ss baggy bare-arms:g tunic square-face
    palette: {s: "#a4683c", c: "#f09428"}
    shapes: |
      torso: c poly -11,-1 -3,-1 11,13 11,20 -11,20 in
      beard: h poly -6,3 -2,7 4,5.6 10,6 9,14 3,17 -5,12
      mouth: =p line 3,8.6 5.6,8.6 @123
      hair: h oval -1,-11 13,7.6; h oval -10,-3 4.6,7
  spopovich:
    build: giant
    stance: prowling
    uses: trunk:s muscles:s legs:s shorts briefs boots:dd bare-arms:d square-face blank-eyes
    palette: {s: "#d0c4cc", c: "#34344a", e: "#ffffff", v: "#8878b0"}
    shapes: |
      torso: c poly -7,-1 -4,-1 -3,10 6,10 7,-1 10,-1 10,18 -9,18 in
      head: dots 3,-5 in k.k/kkk @01; dots 3.6,-5.6 in k...k/kk.kk/k.k.k @2; =k line .6,-3,.5 1.4,-8,.6 3.6,-4.4,.5 5.8,-8,.6 6.6,-3,.5 @3; =v line -6,-7 -4,-4 -6,-1 @23
  metallitron:
    build: giant
    stance: looming
    uses: trunk briefs:o boots:dd baggy:o arms:s gloves:d belt:n square-face dark-glasses:k
    palette: {h: "#c8552d", c: "#566c40", o: "#8c8058", s: "#e8ac80"}
    shapes: |
      torso: s poly -3,-1 6,-1 1.4,9 in; =r poly -8,5 -3,8 -8,8 -3,5 @123; g line 8,1,1 -6,16,1 in @23
      hair: h poly -7,2 -10,0 -10,-13 9,-14 9.6,-6 2,-6.6 -6,-5
  bojack:
    build: giant
    stance: folded
    uses: trunk:d briefs:a boots:dg baggy:a fists:s sleeves sash:r cape square-face smirk wild-mane
    palette: {s: "#58b8a8", h: "#f4782c", c: "#3c4c98"}
    shapes: |
      torso: c poly -11,-1 -4,-1 -5,16 -11,16 in; c poly 11,-1 7,-1 7,16 11,16 in; =g line -3,2 1.4,6 6,2 @123
      head: -s line 1,-2 6,6 in @23
      hat: d poly -11,1 -11,-7 -5,-12 4,-12 10,-7 10,-2 2,-3; =g line -8.6,7,1 @123
  pui-pui:
    uses: bodysuit:na breastplate:aa features blank-eyes lips:p
    palette: {s: "#a88c78", e: "#78e8a0"}
    shapes: |
      shoulder: a oval 1,-1 5,4; a poly -1,-4 6,-13 5,-2
      back: a poly -6,4 -20,0 -9,10 -19,13 -7,16
      head: a line -12,-12,5 -1,-2,10.4; a poly -8,2 10,0 8,9 3,12 -5,9; s poly -4,-1 10,-1 8,8 3,11.6 -3,8 in; =k line 1,-4 2,-8 4,-5 6,-8 7,-4 @23
  yakon:
    build: hulking
    stance: looming
    uses: hide:sa features blank-eyes fangs
    tail: ""
    palette: {s: "#488860", e: "#e8f8ff", o: "#98c080"}
    shapes: |
      forearm: a poly -6,3 -15,8 -13,20 -7,10
      torso: o oval 2,13 5,7 in
      head: s poly -8,0 -17,-12 -5,-8 0,-13 5,-8 15,-12 10,0; s oval 1,2 11,10
  tambourine:
    build: tall
    stance: prowling
    uses: hide:sa bat-wings:o briefs baggy sash:r face blank-eyes fangs pointed-ears
    palette: {s: "#58a858", c: "#7b4bb8", o: "#3c7850", e: "#ffe860", t: "#d8dc90"}
    shapes: |
      torso: t oval 2,9.6 5,6 in; T line -2,8 6,8 in @23; T line -2,11.6 6,11.6 in @23
      head: s poly -6,-8 -6,-15 -1,-10 2,-16 5,-8; s oval 7,6 6,4
  king-piccolo:
    build: broad
    stance: upright
    uses: robes:cc shoes:nn robe cape:r scarf:r demon-crest square-face narrow-eyes pointed-ears antennae
    palette: {s: "#84a858", c: "#3c3c78", r: "#b83038"}
    forms: {young-king-piccolo: young-king-piccolo}
    shapes: |
      head: -s line -3,-4 8,-4 in @123; S line -2,-6.6 7,-6.6 in @23; -s line -2,5.6 -1,10 in @123; -s line 8,5.6 8,10 in @23; S line -6,2 -4,7 in @3
  young-king-piccolo:
    build: giant
    uses: trunk v-neck:s sash:t shoes:nn baggy arms:s arm-patches cuffs:r fists:s demon-crest face fangs pointed-ears antennae
    palette: {s: "#58c048", c: "#34387c", t: "#58b0e8", n: "#b87838"}
  pilaf:
    build: machine
    stance: looming
    uses: arms:a legs:a talons:cc claws:ct round-face fangs pointed-ears
    tail: ""
    palette: {c: "#4f7fd0", t: "#e04848", s: "#78d0d8", a: "#a8b0c4", o: "#b8e4f8"}
    shapes: |
      shoulder: t oval 0,0 3.2,3.2
      torso: c oval 0,11 11,11.6; t box -12,15 12,17.4 in; =d box -3,7 7,12; =g line -1,9.4,.9; =r line 2,9.4,.9; =w line 5,9.4,.9; d oval 0,1.6 7.6,2.4
      mane: =o oval 0,1 17,17; =w line 9,-11,.8 13,-5,.8 @123
      hat: t poly -10,-3 -8,-10 0,-13 8,-10 10,-3; c poly -3,-3 0,-13 3,-13 5,-3; g line 1,-14.4,2; a line -8,12,2 8,12,2
  pirate-robot:
    build: broad
    stance: looming
    uses: colours trunk arms:t legs:t talons:cc fists:c pads long-tail:tc
    tail: ""
    palette: {c: "#6a7488", t: "#a8b0c0", s: "#f0ead4"}
    shapes: |
      torso: s line -7,6,1 8,6,1 in; s line -6,10,1 7,10,1 in; s line 1,3,1.2 1,15,1.2 in; r box -12,17 12,20 in
      held: a poly -4,6 -7,34 0,52 7,32 4,6; g line -11,12,2 11,12,2 @123
      head: c line -8,-6,2.4 -15,-9,2 -16,-17,.4; c line 8,-6,2.4 14,-9,2 15,-17,.4; s oval 0,-2 10.4,9.6; s box -4,4 9,12.4
        =k oval -.6,1 3.4,3.2; =k oval 7,1 2.6,3.2; =r line 0,1,1; =r line 7,1,1; =k poly 4,4 5.4,7 2.6,7 @23; dots 3,10 k.k.k @12; =k line -3,9.6 8.6,9.6 @3
  bear-thief:
    build: fat
    stance: looming
    uses: trunk:s briefs legs:s talons:sa baggy arms:s claws:sa armour:tg belt:r sword:r features
    palette: {s: "#94603a", o: "#dcb484", c: "#485888", t: "#a83830"}
    shapes: |
      head: s oval -8,-9 4.4,4.4; s oval 7,-10 4,4; s oval 0,0 11,10.4; O oval -8,-9 2,2; o oval 8,6.6 7.4,4.6; =k oval 13.6,4.4 2.2,1.8
      mouth: =m line 3,8.6 13,8.6; =w poly 5,8.4 6.4,11.6 8,8.4 @123
      hair: h poly -5,-9 -4,-16 0,-12 2,-17 4,-9
  dinosaur:
    build: lizard
    stance: looming
    uses: hide:sa thick-tail:s
    tail: ""
    palette: {s: "#5aa648", t: "#e4dc9c", o: "#2f7038", e: "#ffe040"}
    shapes: |
      back: o poly -8,-2 -16,0 -11,4 -20,8 -13,11 -21,17 -10,19
      torso: t oval 7,12 6,12 in; T line 3,9 11,9 in @23; T line 3,14 11,14 in @23; o line -10,6,1.2 -4,8,.4 in; o line -10,12,1.2 -4,14,.4 in
      head: s oval -1,0 9.6,9; s poly 0,-7 16,-5 20,-2 20,5 0,7; =k line 17,-2,.7
      eyes: =e oval 3,-2.6 2.6,2.2; =k line 3.8,-2.4,.9; =k line 0,-5.4,.6 6,-3.8,.6 @123
      shut: =k line 0,-3,.6 6,-2,.6
      mouth: t poly -2,6 18,5 17,9 2,11; =m line 1,4,.6 19,5,.6; =w poly 5,4.6 6.6,8 8,4.8 10,4.8 11.6,8 13,5 15,5 16.6,8 18,5
      shout: t poly -3,6 15,12 13,16 -1,12; =m poly 0,4 19,4 15,12.4; =w poly 5,4 6.6,7 8,4 10,4 11.6,7.6 13,4 15,4 16.6,8 18,4
  pterodactyl:
    build: bird
    stance: looming
    uses: trunk:s legs:s talons:gg
    tail: ""
    palette: {s: "#d08a60", o: "#8c4c60", g: "#f8d860", t: "#f0d0a0"}
    shapes: |
      cape: o poly -4,2 -22,-12 -52,-4 -44,6 -36,4 -30,16 -20,12 -8,22; o poly 4,2 20,2 50,8 42,16 34,14 28,24 18,19 8,24
        s line -4,3,3 -22,-12,2.4 -52,-4,1; s line 4,3,3 20,2,2.4 50,8,1; O line -22,-10 -30,14 in @123; O line 20,4 28,22 in @123
      tail: s line 0,0,3 -12,8,1
      torso: t oval 3,11 5,8 in
      head: r poly -2,-6 -24,-14 -7,2; s line 0,0,7.6 -1,10,3.6; g poly 5,-4 28,5 5,4.6
      eyes: =w oval 1,-1.4 2.8,2.8; =k line 2,-1.4,1.1
      shut: =k line -1,-1,.6 4,-1,.6
      mouth: G poly 4,4.6 24,5.6 4,8
      shout: G poly 3,5 21,13 2,9
  giran:
    build: fat
    stance: looming
    uses: hide:sa thick-tail:s bat-wings:o features blank-eyes
    tail: ""
    palette: {s: "#58b4c0", o: "#3c8098", t: "#e8e0a8", e: "#ffffff"}
    shapes: |
      torso: t oval 3,13 7,10 in; T line -3,10 9,10 in @123; T line -3,15 9,15 in @123
      head: s poly -4,-8 -16,-15 -9,-1; s oval 0,0 10.4,10; s oval 9,6.4 9.4,5; a poly 11,3 16,-6 17,4
      mouth: =m line 1,7,.6 8,9,.6 17,8,.6; =w poly 6,8.6 7.6,12 9,9 @123
      shout: =m poly 1,7 17,6.6 14,13 6,12; =w poly 6,6.8 7.6,10 9,6.8

parts:
  demon-crest:
    shapes: |
      torso: =r oval 1.6,10 5.6,4.6; =w oval 1.6,10 4.2,3.4 @123; dots 1.6,10 k @1; dots 1.6,10 kkk/.k./k.k @2; =k line -1,8.6 4,8.6 1.6,9 -1,12 1.6,10 4,12 @3
