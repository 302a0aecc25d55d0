# yaml-language-server: $schema=../../schema.json
# Freeza, his family and his staff, by character id, each followed by their forms.
figures:
  saibaman:
    build: imp
    stance: prowling
    uses: hide:sa breastplate:cs briefs face blank-eyes fangs
    palette: {s: "#9cd858", c: "#3f9448", e: "#e82838"}
    shapes: |
      shin: c box -9,2 9,8
      forearm: c box -10,2 10,8
      hair: s oval -5,-9 8.4,8; s oval 5,-9.6 8,8; -s line 1,-17 2.4,-10 2,-4 in; S line -9,-11 -5,-8 -7,-4 in @23; S line 9,-13 6,-9 9,-6 in @23
      hat: s poly -7,1 -14,-2 -8,7
  zarbon:
    build: tall
    stance: lordly
    uses: zarbon cape:t face narrow-eyes smirk
    forms: {monster: monster-zarbon}
    shapes: |
      hair: h poly -7,6 -11,3 -12,-6 -6,-12 4,-12.4 10,-8 12,1 9,-3 5,-6.4 -1,-4 -5,-2 -6,2; +h line -5,-9 3,-9.6 in @23
      hat: =g line -3,-3.6 4,-2.6 9,-3.6 @23; =w line 4,-2.4,.9 @123; =g line -8.4,7.4,1 @123
  monster-zarbon:
    build: hulking
    stance: looming
    uses: zarbon features blank-eyes
    palette: {s: "#68c4b0", e: "#ffe860"}
    shapes: |
      head: s oval 0,-1 10.4,9; s oval 5,6 12,7; S line 9,2.6 in; S line -5,6 in @23; -s line 14,3 @123
      mouth: =m line -2,6.4,.5 4,8.4,.7 16,7.4,.6; dots 7,9.6 w.w.w @12; =w poly 2,8 3.4,11 5,8.6 7,8.6 8.4,11 10,8.4 12,8 13.4,10.6 15,7.6 @3
      shout: =m poly -2,6 16,5.4 13,12 3,12; =w poly 2,6 3.6,9 5,6 11,5.6 12.6,9 14,5.6
      hair: h poly -8,5 -12,1 -11,-7 -5,-11.4 5,-11 9,-6 2,-7 -5,-4
  dodoria:
    build: fat
    stance: looming
    uses: trunk:s briefs:o boots:an baggy:o arms:s fists:s armour:dg round-face narrow-eyes lips:v
    palette: {s: "#f488b0", o: "#3c7888", v: "#8848a8"}
    shapes: |
      head: s oval 1,6.6 12,6.6; s poly -9,-4 -14,-9 -7,-8 -8,-15 -3,-10 0,-17 3,-10 8,-15 7,-7 12,-9 9,-2
      forearm: s poly -7,1 -17,2 -8,4 -16,7 -6,8; s poly 7,1 16,3 7,6
  cui:
    stance: proud
    uses: bodysuit:da armour:an features narrow-eyes lips:p scouter:o
    palette: {s: "#8c70d0", o: "#58e070"}
    shapes: |
      head: s line -7,-6,2.4 -12,-10,2; s line 7,-7,2.4 11,-11,2; s oval 0,-1 10,10; s oval 2,6 10.4,6; -s line -4,6 -3,10 in @123; S line -1,-9 0,-4 in @23; S line 4,-9 4,-4 in @23
  appule:
    build: slim
    uses: battle-gear:d cuffs:a armour:an hip-guards:n features blank-eyes
    palette: {s: "#a884d8", e: "#ff5058", o: "#e89858"}
    shapes: |
      head: s line -8,-13,7.6 0,-3,10; s poly -8,2 10,0 8,8 3,12 -4,9; o line -9,-16,2 in; o line -3,-10,1.8 in; o line -11,-8,1.6 in; o line 4,-7,1.4 in
  guldo:
    build: dumpy
    stance: looming
    uses: bodysuit:da armour:an ginyu-badge features
    palette: {s: "#88cc60"}
    shapes: |
      head: s oval 0,0 11.6,10; s oval 1,5 12,7; S line -3,-8,1 in @23; S line 3,-7,.8 in @23
      eyes: =w oval -1,1 3,3; =w oval 7,1 2.6,3; =w oval -10,-4 3,3; =w oval 11,-5 2.4,2.6; =e line 0,1,.9; =e line 7.4,1,.9; =e line -10.6,-4,.9; =e line 12,-5,.8
      mouth: -s line -2,8.4 3,7.4 9,8.4 @123
  recoome:
    build: giant
    stance: looming
    uses: bodysuit:da arms:s gloves:a armour:an ginyu-badge square-face smile
    palette: {h: "#e8582c"}
    shapes: |
      hair: h poly -7,-5 -10,-13 -5,-12 -4,-18 0,-14 3,-19 5,-13 10,-16 8,-6 2,-7
  burter:
    build: lanky
    stance: prowling
    uses: burter
    forms: {blue-hurricane: racing-burter}
  racing-burter:
    build: lanky
    stance: lunging
    uses: burter fangs
    palette: {s: "#78c0ff", e: "#ffffff"}
  jeice:
    build: compact
    uses: bodysuit:da legs:s boots:ag arms:s gloves:a armour:ao ginyu-badge face smirk wild-mane
    palette: {s: "#ec5c34", h: "#f8f8fc", o: "#48a060", b: "#601820"}
    shapes: |
      hair: h poly -7,6 -15,2 -13,-5 -17,-11 -9,-12 -5,-18 1,-13 8,-16 9,-10 14,-6 12,3 8,-4 4,-6.4 -1,-3 -5,-2
  ginyu:
    build: broad
    uses: battle-gear:d briefs:d cuffs:a armour:dg breastplate:dg ginyu-badge square-face narrow-eyes smirk
    palette: {s: "#a880dc", e: "#d02040"}
    shapes: |
      head: s oval 0,-6 10,8; S line -2,-12 -3,-8 -1,-5 in @123; S line 4,-12 5,-8 3,-5 in @123
      hat: d line -8,-6,2.4 -15,-8,1.8 -21,-12,.4; d line 9,-7,2.2 14,-9,1.6 19,-13,.4
  salza:
    stance: lordly
    uses: bodysuit:va breastplate:on face smirk scouter:p
    palette: {s: "#78b8ec", h: "#f4dc68", o: "#58a848", v: "#7850a8"}
    shapes: |
      hair: h poly -7,4 -11,0 -11,-8 -4,-13 6,-16 16,-15 20,-8 13,-10 10,-4 2,-6 -5,-4; +h line 0,-11 12,-13 in @23
  freeza:
    build: compact
    stance: lordly
    uses: final-form
    tail: long-tail:ss
    forms: {first-form: freeza-first, second-form: freeza-second, full-power: freeza-full-power}
  freeza-full-power:
    build: broad
    stance: looming
    uses: final-form muscles:s
    tail: long-tail:ss
    shapes: |
      mouth: dots 3.4,8 in ww @1; dots 3.6,8.4 in vwwv @2; =v box .6,7 7,9.8 @3; =w box 1.2,7.5 6.6,9.3 @3
  freeza-first:
    build: compact
    stance: enthroned
    uses: trunk:c arms:p cuffs:s fists:s armour:cg horned-head
    tail: long-tail:pv
    palette: {c: "#5a3c90"}
    shapes: |
      hat: d line -9,-4,2.2 -14,-7,1.8 -18,-13,.4; d line 9,-5,2 13,-8,1.6 16,-13,.4
      back: a oval -9,14 11,19; d oval -6,13 8,15
      skirt: a poly -21,13 -14,17 18,17 23,14 22,27 14,37 0,40 -13,37 -20,27; d poly -24,12 26,12 26,21 -24,21 in; =r line 12,27,1.6; =g line -24,22 26,22 in @123
  freeza-second:
    build: giant
    stance: looming
    uses: horned-body horned-head long-horns
    tail: long-tail:pv
  cooler:
    build: tall
    stance: folded
    uses: trunk:s legs:s talons:sa arms:s fists:s features narrow-eyes lips:d
    tail: long-tail:sa
    palette: {s: "#9460d0", e: "#e02838", o: "#3c78e0"}
    shapes: |
      torso: a poly -11,-1 11,-1 11,7 1,11 -11,7 in
      shoulder: a oval 1,-.6 5.6,4.6
      shin: a line 0,2,8.6 0,7,7; o oval 2,4 4,2 @123
      forearm: a line 0,3,9.4 0,7,8; o oval 0,5 4,2 @123
      head: a oval 0,-1 10.4,10; a poly -9,2 10,0 9,7 4,12.6 -1,11 -7,7; s poly -5,-1 4,.6 10,-1 8.6,7 4,11 -3,8 in; o oval 1,-7.6 6.4,3.6; =w line 2,-9 4,-8.6 @23; d oval -8.4,3 1.6,2.4 @123
  king-cold:
    build: giant
    stance: folded
    uses: horned-body cape:r armour:dg hip-guards:g horned-head long-horns long-tail:pv
    tail: ""
    palette: {p: "#b07cd0", v: "#3c58c0", r: "#b02840"}
    forms: {king-cold-unarmoured: king-cold-unarmoured}
  king-cold-unarmoured:
    build: giant
    uses: horned-body horned-head long-horns long-tail:pv
    tail: ""
    palette: {p: "#b07cd0", v: "#3c58c0"}
    shapes: |
      held: a line 0,10,4 0,52,3.6 0,62,.5; g line -11,12,2.4 11,12,2.4

poses:
  enthroned: {joints: "0,-10 -0.4,-10 | 2.6,3.6 5.4,-0.6 | -2.6,3.6 0.6,4.6 | 1,-5 1,0 | -1,-5 -1,0"}

parts:
  ginyu-badge:
    shapes: |
      torso: =o oval 6,6.6 2.4,2.2 in @3; =r line 6,6.6,1.2 @123
    palette: {o: "#f08830"}
  zarbon:
    uses: battle-gear:c briefs boots:an cuffs:p armour:an braid
    palette: {s: "#a8e4dc", h: "#349c60", c: "#4050a8", t: "#5878c8", e: "#c89018"}
    shapes: |
      thigh: p box -10.4,5 10.4,10
      arm: p box -10,6 10,10
  burter:
    uses: battle-gear:d briefs:d gloves:a armour:dn ginyu-badge features blank-eyes
    palette: {s: "#4890ec", e: "#ff3038"}
    shapes: |
      head: s oval -1,-4 10,11.6; s oval 3,5 9,7; S line -4,-10,1.2 in; S line 2,-11,1 in @123; S line -7,-4,1 in @123; S line 4,-6,.9 in @23; -s line -1,-15 0,-5 in @3
      mouth: -s line -1,7.4 3,8.8 9,8 @123
  final-form:
    uses: trunk:s legs:s talons:ss arms:s fists:s features narrow-eyes lips:d
    palette: {s: "#f6f2fc", v: "#9440d0", e: "#e02040"}
    shapes: |
      torso: v oval 1.6,10.4 3.6,3.4
      shoulder: v oval 1,-1 3.8,3.2
      shin: v oval 2,4.4 5,2.8 in
      forearm: v oval 0,5 5,2.6 in @123
      head: s oval 0,-1.6 10.4,10; s poly -8,2 10,0 9.4,6 6,10.4 3.4,12 -1,11 -6,7.5; v oval 0,-8 8,4.8 in; =w line 2,-9.4 4,-8.8 @123; -s oval -8,3 1.2,2 @123
        -s line -2,5 -1.4,9 in @3; -s line 8,5 7,9 in @3
      mouth: dots 3.4,8 in V @1; dots 2.8,8 in V../.VV @2; -v line .6,7.2,.35 2.6,8.6,.5 6,8.4,.4 @3
  horned-head:
    uses: features narrow-eyes
    palette: {s: "#f6f2fc", v: "#9440d0", e: "#e02040", p: "#ec90b4"}
    shapes: |
      head: s oval 0,-1.6 10.8,10; s poly -9,2 10,0 9.4,7 5,12 -1,11.6 -7,8; v oval 0,-8.6 7.4,4.6 in; =w line 2,-10 4,-9.4 @123
        p poly -6,1 -1,5 0,11 -5,8 in; p poly 10,3 8,5 7,11 10,7 in @123; P line -4,4 -3,8 in @3
      mouth: dots 3.4,8 in V @1; dots 2.8,8 in V../.VV @2; -v line .6,7.2,.35 2.6,8.6,.5 6,8.4,.4 @3
  long-horns:
    shapes: |
      hat: d line -9,-4,2.6 -16,-6,2.4 -17.6,-11,1.8 -16,-17,.4; d line 9,-5,2.4 15,-7,2.2 16.6,-11,1.6 15,-17,.4
  horned-body:
    uses: trunk:p legs:p talons:pd arms:p fists:p briefs:d
    shapes: |
      torso: s poly -11,-1 11,-1 11,9 6,11 5,17 -3,17 -4,11 -11,9 in; v oval 1.4,11.6 3,2.6; S line 1.4,2 1.4,8 in @123
      shoulder: s oval 1.4,-.6 5.6,4.4; v oval 1.6,-1.4 3.4,2.6
      shin: s line 0,2,8.6 0,7,7; n oval 2,4.4 4,2.4 @123
      forearm: s line 0,3,9.4 0,7,8; n oval 0,5 4,2 @123
