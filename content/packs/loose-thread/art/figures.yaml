# yaml-language-server: $schema=../../../schema.json
# Everybody new, by character id, each followed by their phases. Then what the player's forms wear.
builds:
  thread-grub: {legs: 6, torso: 18, arms: 9, chest: 7, belly: 9.5, hips: 9, arm: 1.5, leg: 2, head: 1.3, stoop: 2}
  thread-bundle: {legs: 2, torso: 26, arms: 6, chest: 8, belly: 9, hips: 8, arm: 1, leg: 1, head: 0.9}
  thread-stilts: {legs: 21, torso: 11, arms: 13, chest: 5.6, belly: 2.8, hips: 3.2, arm: 1.6, leg: 2.2, head: 1.05}
  thread-matron: {legs: 17, torso: 14.5, arms: 14, chest: 7.4, belly: 7.4, hips: 8, arm: 2.3, leg: 1.6, head: 1.2, stoop: 1}
  thread-tube: {legs: 2, torso: 15, arms: 6, chest: 4.2, belly: 4.2, hips: 4.2, arm: 1, leg: 1, head: 1.2}
  thread-long-tube: {legs: 2, torso: 19, arms: 6, chest: 5.2, belly: 5.2, hips: 5.2, arm: 1, leg: 1, head: 1.45}
  thread-round: {legs: 7, torso: 17, arms: 12, chest: 10, belly: 10, hips: 10, arm: 1.4, leg: 1.6, head: 0.9}

figures:
  thread-nibbs:
    build: thread-grub
    stance: looming
    uses: colours legs:n shoes:dw arms:n fists:n thread-bug-face
    tail: ""
    palette: {s: "#a8b860", c: "#e4e8a8", n: "#687838", r: "#d04038"}
    shapes: |
      back: s oval -22,21.4 4.4,3.4; c oval -16,20.4 5,4.6; s oval -11,19.6 4,5.4
      torso: c oval 0,20 11,5.4; c oval 0,14 11,5; c oval 0,8 11,4.6; c oval 0,3 10.4,4.4
        s box -12,10 12,12.4 in; s box -12,16 12,18.4 in; =n line -6,14,.8 @123; =n line -6,20,.8 @123
        w poly -5,0 10,0 10,6 4,13 -3,6; =r line -3,4,.6 9,4,.6 in; =r line 0,7.4,.6 8,7.4,.6 in @123
      held: a line 0,8,3 0,-22,2.4; a poly -8,-40 -8,-22 8,-22 8,-40 4,-40 3,-28 0,-40 -3,-28 -4,-40 @123
      hat: d box -6,-18 5,-8; d line -10,-8,1.2 9,-8,1.2; =r box -6,-12 5,-10 @123
    forms: {thread-cocoon: thread-nibbs-cocoon, thread-imago: thread-nibbs-moth}
  thread-nibbs-cocoon:
    build: thread-bundle
    stance: upright
    uses: colours
    tail: ""
    palette: {c: "#e4dcc8", o: "#a89878"}
    shapes: |
      torso: c poly -3,-6 3,-6 9,0 11,8 10,16 5,22 -5,22 -10,16 -11,8 -9,0
        =o line -10,3 9,0 in; =o line -11,9 11,5 in @123; =o line -10,12 10,16 in; =o line -7,19 8,18 in @123; C line -11,6 11,11 in @23
        =k box -1,1.6 9,4 in; =g line 2,2.8,1; =g line 6.4,2.8,1
        =n line -4,7 -4,10 @123; =r box -8,10 2,14.4; =w line -6,12.2 0,12.2 @123
  thread-nibbs-moth:
    build: slim
    stance: lordly
    uses: colours trunk:o legs:n talons:nn arms:n claws:nn thread-moth-wings thread-bug-face
    tail: ""
    palette: {s: "#a8b860", c: "#f8f4e0", n: "#443850", o: "#584868"}
    shapes: |
      tail: o line 0,0,5 -6,8,5.4 -9,16,2; c line -8,5,1 0,8,1 in @123
      torso: N line -10,12 10,12 in @123; N line -10,16 10,16 in @23; c oval 0,2 16,5.4; c poly -9,4 -4,12 0,6 5,12 10,4
      hat: d box -5,-16 5,-8; d line -9,-8,1.2 9,-8,1.2; =l line -6,-9,.6 -12,-15,.6 -19,-15,1.4; =l line 7,-9,.6 12,-16,.6 19,-17,1.4

  thread-shears:
    build: thread-stilts
    stance: lordly
    uses: thread-marshal
    tail: ""
    shapes: |
      hat: d poly -15,-3 -9,-13 0,-17 9,-13 16,-3 0,-6; =g line -13,-4,.6 0,-7,.6 14,-4,.6; r oval 0,-12 2.6,2.6
    forms: {thread-running: thread-shears-running}
  thread-shears-running:
    build: thread-stilts
    stance: prowling
    uses: thread-marshal
    tail: ""
    palette: {a: "#ffb890", e: "#ffe040"}
    shapes: |
      hat: o line -2,-9,.8 -5,-12,.8 0,-14,.8 -5,-16,.8 -1,-19,.8
      mouth: =k box 1,6.4 9,10; =w line 2,7.4 8,7.4 @123

  thread-purl:
    build: thread-matron
    stance: lordly
    uses: thread-dame
    tail: ""
    forms: {thread-winged: thread-purl-winged, thread-bladed: thread-purl-bladed}
  thread-purl-winged:
    build: thread-matron
    stance: lordly
    uses: thread-moth-wings thread-dame
    tail: ""
    shapes: |
      skirt: l box -16,23 16,27 in
  thread-purl-bladed:
    build: thread-matron
    stance: looming
    uses: thread-moth-wings thread-dame
    tail: ""
    palette: {i: "#ff5030"}
    shapes: |
      skirt: l box -16,23 16,27 in; r box -16,28 16,33 in
      hand: a poly -9,-2 9,-2 7,22 -4,52 -9,20; A line 0,4 -3,40 in @123

  thread-tup:
    build: short
    stance: lordly
    uses: colours trunk:s legs:s shoes:ds arms:s fists:d tunic:c belt:n
    tail: ""
    palette: {s: "#dcc8bc", c: "#5c8858", o: "#b88440", d: "#484050", f: "#f0e8dc"}
    shapes: |
      back: n line 17,42,1.1 17,-16,1.1 21,-21,1.1 26,-17,1.1 25,-12,1.1
      torso: S line -6,8 6,8 in @123; S line -6,11 6,11 in @23; r line -6,0,1.6 7,0,1.6; g poly -1,1 5,1 7,8 -3,8
      head: f oval 0,-1 9,9; f poly 0,-7 8,-5 15,3 14,8 4,9 -2,7; =d oval 14,3.6 2,1.6; =d line 8,6.6 13,6.6 @23
      eyes: dots 4,-1 k @0; dots 4,-1 kk/gk @1; dots 4.4,-1 kkkk/.gk. @2; =g oval 4.6,-1 2.6,1.8 @3; =k box 3.2,-1.5 6.6,-.3 @3; =k line 1,-3.4,.6 8,-2.4,.6 @3
      beard: A poly 6,8 12,8 9,16
      hair: w oval 3,-11 4,3.4
      hat: o line -2,-8,2.6 -9,-11,2.8 -16,-6,2.6 -16,2,2.2 -10,6,1.8 -6,2,1.4 -8,-1,.8; O line -9,-14 -8,-8 in @23; O line -19,-2 -13,-2 in @23

  thread-sock:
    build: thread-tube
    stance: upright
    uses: thread-puppet
    tail: ""
    palette: {c: "#f4f0e4", t: "#e8622c"}
    shapes: |
      torso: t box -12,4 12,8 in; t box -12,12 12,16 in
  thread-odd-sock:
    build: thread-long-tube
    stance: looming
    uses: thread-puppet
    tail: ""
    palette: {c: "#3c7c50", t: "#8c48a8"}
    shapes: |
      torso: g poly 0,1 8,5 0,9 -8,5 in; t poly 0,9 8,13 0,17 -8,13 in; =k oval -5,10 2.4,1.2 in @123
      hat: =k line -4,-15,.9 3,-11.4,.9; =k line 6,-11.4,.9 11,-14,.9

  thread-pincushion:
    build: thread-round
    stance: looming
    uses: colours legs:d shoes:dd arms:d fists:w
    tail: ""
    palette: {c: "#dc3c34", o: "#58a848", v: "#58a8f0"}
    shapes: |
      back: =a line -6,6,.4 -17,-2,.4; v line -17,-2,1.8; =a line -3,4,.4 -8,-8,.4; g line -8,-8,1.8; =a line 4,4,.4 9,-7,.4; v line 9,-7,1.8
        =a line 7,7,.4 16,0,.4; w line 16,0,1.8; =a line -8,13,.4 -18,13,.4; g line -18,13,1.8; =a line 0,4,.4 1,-11,.4; w line 1,-11,1.8
      torso: c oval 0,11 13,11; C line -3,1 -8,11 -4,21 in @123; o poly -7,1 -2,-1 0,-3 2,-1 7,1 3,3 0,5 -3,3
        =w oval 2,9.6 2.2,2.2; =w oval 8,9.6 2.2,2.2; =k line 2.8,10,1; =k line 8.6,10,1; =k line -1,6,.5 4,7.6,.5 @123; =k line 6.4,7.6,.5 10.6,6,.5 @123
        =k line 1,16,.5 5,14.6,.5 9,16,.5
  thread-thimble:
    build: thread-round
    stance: looming
    uses: colours legs:s boots:nn arms:s fists:s
    tail: ""
    palette: {c: "#d8b050"}
    shapes: |
      held: a line 0,24,3.4 0,-90,1; =k line 0,17,1.4 @23
      torso: c poly -10,20 -8,-1 -6,-5 0,-7 6,-5 8,-1 10,20; g box -11.4,18 11.4,22
        =k box -1,4 9,8 in; =w line 2.4,6,1; =w line 6.4,6,1
        C line -4,-2,.7; C line 0,-3,.7; C line 4,-2,.7; C line -5,3,.7; C line -5,8,.7 @123; C line -6,13,.7; C line -2,12,.7 @123; C line 2,13,.7; C line 6,12,.7 @123
      back: r line 0,-6,1 -3,-11,2 -9,-10,1.4
  thread-inchworm:
    build: lanky
    stance: lordly
    uses: colours trunk:c legs:c shoes:ac arms:c fists:a
    tail: ""
    palette: {c: "#f4d030", o: "#3868b8"}
    shapes: |
      cape: c line -4,2,2 -16,8,2 -12,18,2 -22,24,2 -18,33,2; a line -18,34,2.2
      torso: =k line -10,4 -1,4 in; =k line -10,8 -5,8 in @123; =k line -10,12 -1,12 in; =k line -10,16 -5,16 in @123; =r line -10,20,.6 10,20,.6 in
      thigh: =k line -10,3 0,3 in; =k line -10,7 0,7 in @123
      shin: =k line -10,2 0,2 in
      arm: =k line -10,5 0,5 in @123
      head: o oval 0,0 11,11; o box 0,2 12,11; a oval 2,-1 6.4,6.4
      eyes: =k oval 3.6,-1 2.6,2.6; =w line 4.4,-2,.7 @23
      shut: =k line -2,-1,.8 7,-1,.8
      mouth: c box 9,7.4 18,10.4; a box 17,7 19.4,13

parts:
  thread-bug-face:
    shapes: |
      head: s oval 0,0 10,9.6
      eyes: dots 2.5,0 wk.wk/kk.kk @01; =k oval 0,0 3.6,4.2 @23; =k oval 7.6,0 2.6,4 @23; =w line -1,-1.6,1 @23; =w line 7,-1.6,.8 @23
        =g line 4,2,.4 4,-3,.4 0,-5,.4 -4,-3,.4 -4,3,.4 0,5,.4 4,2,.4 @3
      shut: =k line -3,0,.8 2,1,.8; =k line 6,1,.8 9,0,.8
      mouth: =w line -3,5,.6 0,7.4,1.2 4,6,1 8,7.4,1.2 12,5,.6
      shout: =m oval 4,7 4,3; =w line -3,3,.6 0,5.4,1 4,4.4,.8 8,5.4,1 12,3,.6 @123
  thread-moth-wings:
    palette: {u: "#e0c890", z: "#70482c", l: "#f8a830"}
    shapes: |
      cape: u poly -3,4 -18,-18 -40,-21 -42,-3 -28,10 -35,25 -21,33 -5,16; u poly 3,4 16,-17 35,-19 37,-3 25,9 30,23 18,29 4,14
        z oval -29,-8 7,7 in; =l oval -29,-8 3.4,3.4; z oval 26,-7 6,6 in; =l oval 26,-7 2.8,2.8; z line -33,24,2.4 -21,31,2.4 in; z line 29,22,2 19,27,2 in
  thread-marshal:
    uses: colours
    palette: {c: "#b82c38", o: "#98a8bc", a: "#dce6f0", e: "#60e0ff"}
    shapes: |
      back: d line -6,2,2 -16,-2,2 -24,4,2 -23,14,2 -14,16,2 -7,9,2
      torso: c poly -11,0 11,0 10,10 10,21 -10,21 -10,10; w line -9,1,1.4 9,15,1.4 in; g oval 1,19 7,3; =k line -3,19 5,19 @123
      shoulder: g oval 1,-1 5,3
      arm: c line 0,0,10 0,10,9
      forearm: o line 0,0,7 0,10,7
      hand: a poly -11,-4 11,-4 10,26 -6,70 -11,26; A line 0,2 -4,52 in @123
      thigh: a poly -10,0 10,0 10,10 -9,10; A line 4,1 4,10 in @123
      shin: a poly -9,0 10,0 0,12; A line 4,0 0,9 in @123
      head: o poly -8,-8 8,-8 10,2 6,11 -3,11 -8,4; o poly 8,-1 17,4 8,5
      eyes: =k box -3,-2 10,2 in; =e box 0,-1 3,1.4; =e box 6,-1 9,1.4
      shut: =k box -3,-2 10,2 in
      beard: =k line -4,3,.5 0,7,1.1 5,6,.9 10,8,1.1 15,7,.5
  thread-dame:
    uses: colours legs:d shoes:dd
    palette: {c: "#2c8c90", t: "#e0a830", s: "#e8d0a8", h: "#b8b0dc", i: "#e8f8ff"}
    shapes: |
      tail: c line 0,12,.9 -16,20,.9 -21,16,.9 -25,22,.9; c oval -28,24 4.6,4.6
      torso: c poly -9,0 9,0 11,8 10,21 -10,21 -11,8; C line -5,9 -5,20 in @123; C line 1,12 1,20 in @123; C line 6,9 6,20 in @123
        t poly -12,-1 12,-1 13,6 2,14 -13,6; T line -9,5 2,10 10,5 in @123; =r line 2,3,1.6
      skirt: c poly -10,17 10,17 13,39 -13,39; t box -16,35 16,40 in; =w line -12,32 -8,29 -4,32 0,29 4,32 8,29 12,32 in @123
      arm: c line 0,0,11 0,10,9
      forearm: c line 0,0,9 0,7,9; t box -10,6 10,9
      hand: s oval 0,3 8,9
      held: a line 0,16,2.2 0,-62,1.4; r line 0,18,5
      mane: =a line -21,-16,.7 -10,8,.7; =a line -14,-18,.7 -19,7,.7; r line -21,-16,1.7; r line -14,-18,1.7; h oval -16,-3 6,6; H line -20,-1 -14,-8 in @123
      head: s oval 0,0 10.6,10.4; S line -6,6 1,10 in @123; S line -8,2 -3,6 in @23
      hair: h poly -6,5 -11,3 -11,-5 -6,-11 3,-12 9,-9 11,-4 5,-6 -1,-5 -5,-2; H line -8,-3 -2,-9 5,-10 in @123; H line -3,-5 3,-8 in @23
      eyes: =k oval .6,1 4,3.8; =k oval 8.4,1 3.4,3.8; =i oval .6,1 2.8,2.6; =i oval 8.4,1 2.2,2.6; =k line 1.4,1.4,.7 @23; =k line 8.8,1.4,.7 @23
      shut: =k oval .6,2 4,3.8; =k oval 8.4,0 3.4,3.8; =i line -1,2,.7 2,2,.7; =i line 7,0,.7 10,0,.7
      mouth: =m line 2,7.6,.5 7,7.2,.5
      shout: =m oval 4.6,7.4 2.6,2.2
  thread-puppet:
    uses: colours
    shapes: |
      torso: c poly -10,-3 10,-3 10,23 -10,23; t box -12,20 12,25
      head: c oval -1,1 10,10; c line 2,0,7 14,1,5; t oval -8,-4 5,6 in; t oval 18,0 4,7 in
      eyes: w oval 0,-8 3.8,3.8; w oval 7.4,-8 3.4,3.4; =k line 1,-7.6,1.4; =k line 7,-8.6,1.4
      shut: w oval 0,-8 3.8,3.8; w oval 7.4,-8 3.4,3.4; =k line -2,-8,.6 2,-8,.6; =k line 6,-8,.6 9,-8,.6
      mouth: =m line 5,4,.5 17,4,.5
      shout: c line 2,7,3 13,11,2.4; =m poly 3,4 17,4 14,9

  thread-fleece:
    palette: {w: "#fbf8f0"}
    shapes: |
      hair: w oval -3,-10 13,8; w oval -11,3 5,5; w oval -15,-5 5.6,5.6; w oval -12,-14 6,5.6; w oval -2,-17 6.6,5; w oval 8,-14 6,5.4; w oval 11,-7 4,3.6
        W line -14,-3 -11,-2 -9,-5 in @123; W line -8,-12 -5,-10 -3,-13 in @123; W line 3,-11 6,-9 8,-12 in @23
      torso: w oval -6,2 7,4.4; w oval 6,2 7,4.4; w oval 0,5 6,4
      forearm: w oval 0,6 13,3
      shin: w oval 0,4 12,2.6
  thread-horns:
    uses: thread-fleece
    palette: {w: "#7880b0", o: "#f4c050"}
    shapes: |
      shoulder: w oval 0,-1 6,5
      hat: o line 0,-8,2.8 -8,-12,3.2 -17,-8,3 -19,1,2.6 -13,7,2.2 -7,4,1.6 -8,-1,.8; O line -9,-15 -7,-9 in @23; O line -22,-3 -15,-3 in @23
        o line 9,-9,2.2 15,-10,2.2 18,-5,1.8 16,0,.8
