# yaml-language-server: $schema=../../../schema.json
# Every figure here is this pack's own design. Each is named for its character, or by a status's `sprite`.
builds:
  buu-stove: {legs: 6, torso: 22, arms: 11, chest: 12, belly: 12, hips: 11, arm: 1.5, leg: 2, head: 0.6}
  buu-plume: {legs: 2, torso: 28, arms: 15, chest: 10, belly: 10, hips: 10, arm: 1.3, leg: 0.5, head: 0.6}
  buu-jar: {legs: 14, torso: 20, arms: 16, chest: 9, belly: 9, hips: 9, arm: 1.3, leg: 1.4, head: 0.6}
  buu-lump: {legs: 7, torso: 13, arms: 11, chest: 7, belly: 7, hips: 7, arm: 1, leg: 1, head: 0.6}
  buu-sweet: {legs: 5, torso: 17, arms: 7, chest: 8, belly: 8, hips: 6, arm: 0.9, leg: 1.1, head: 0.6}
  buu-pillar: {legs: 5, torso: 26, arms: 12, chest: 8, belly: 8, hips: 8, arm: 1.6, leg: 2.2, head: 0.6}
  buu-cone: {legs: 6, torso: 11, arms: 10, chest: 6, belly: 6, hips: 6, arm: 1, leg: 1.1, head: 0.6}
  buu-bird: {legs: 14, torso: 13, arms: 10, chest: 6, belly: 6, hips: 5, arm: 1.8, leg: 0.9, head: 0.85}
  buu-biscuit: {legs: 12, torso: 12, arms: 11, chest: 6, belly: 5.6, hips: 5.6, arm: 2.8, leg: 3, head: 1.2}

figures:
  buu-majin:
    build: buu-stove
    stance: looming
    uses: buu-stove
    tail: ""
    shapes: |
      torso: =r box -3,13 7,19; =f poly -2,19 -1,15 1,17 2,13 4,17 6,15 6,19
      back: =a oval -7,-15 3,2; =a oval -11,-18 2,1.5 @123
      forearm: o line 0,6,5 -12,9,4 @123
  buu-majin-set:
    build: buu-stove
    stance: looming
    uses: buu-stove
    tail: ""
    palette: {c: "#98a0b8", o: "#a06830", f: "#a8d8f0"}
    shapes: |
      torso: =d line -1,13 -1,19; =d line 2,13 2,19; =d line 5,13 5,19; =a line -9,9 -6,12 -8,15 -5,19 in; =a line 1,1 -1,3 in @123
      back: a box -9,-12.6 -1,-11

  buu-evil:
    build: buu-plume
    stance: lordly
    uses: colours arms:c claws:cc
    tail: ""
    palette: {c: "#585070", o: "#7c7498", f: "#58e0b0"}
    shapes: |
      back: o oval -9,-1 5,3; o oval -13,3 3,2; o oval 6,-3 4,2.4
      torso: c line 0,6,6 -2,11,5 2,15,3.6 -1,18.6,2.4 -6,20,1.4 -10,18,.7; c oval 0,2 11,5.4; c oval -6,6 5.4,3.4; c oval 7,5.6 5,3.2; c oval -2,-2.4 6,3
        =o line -6,10 -1,11.6 3,10.6 in @123; =o line -1,15.4 4,14.6 in @123
        =f oval 3,1.6 5,2.8; =k box 3,-.6 5,4; =c poly -3,-2 9,-2 9,1 in
        =k poly -3,5.6 9,5.6 6,8 0,8; =w poly 0,5.6 2,5.6 1,7.4 @123; =w poly 4,5.6 6,5.6 5,7.4 @123
      held: a line 0,0,4 36,-30,4; a oval 46,-40 17,17

  buu-super:
    build: buu-jar
    stance: lordly
    uses: buu-jar
    tail: ""
    forms: {buu-kid: buu-kid}
  buu-super-green:
    build: buu-jar
    stance: lordly
    uses: buu-jar buu-green-sweet
    tail: ""
  buu-super-violet:
    build: buu-jar
    stance: lordly
    uses: buu-jar buu-violet-sweet
    tail: ""
  buu-super-full:
    build: buu-jar
    stance: lordly
    uses: buu-jar buu-green-sweet buu-violet-sweet
    tail: ""
  buu-kid:
    build: buu-lump
    stance: prowling
    uses: colours legs:c talons:cf arms:c claws:cf
    tail: ""
    palette: {c: "#48302c", f: "#ffb020", o: "#ff6020"}
    shapes: |
      back: o poly -9,4 -10,-9 -4,-3 -1,-14 3,-4 8,-9 8,4; =f poly -5,2 -1,-7 4,2
      torso: c poly -12,6 -8,-1 -2,1 4,-2 11,2 13,11 10,20 2,23 -8,21 -13,15
        =o line -10,8 -6,11 -8,17 in; =f poly -3,4 3,7 -2,9; =f poly 6,7 11,4 10,9
        =o poly -3,12 12,11 9,18 0,19; =k poly -2,12 1,16 3,12 6,16 8,11.6 @123

  buu-kai:
    build: buu-bird
    stance: upright
    uses: colours legs:g talons:gg arms:c
    tail: ""
    palette: {c: "#58b098", o: "#388070", g: "#d8a048"}
    shapes: |
      back: o line -8,12,2.6 -16,0,3 -23,-1,2.2 -27,6,.8; c line -8,14,2.4 -18,8,2.4 -23,13,.8; g line -24,22,.9 24,22,.9; g poly 21,17 31,22 21,27; g poly -30,17 -22,22 -30,27 -19,27 -16,22 -19,17
      torso: c line 1,-4,4.6 1,6,6; c oval 0,12 12,9; =g oval 5,9 2,2 in @123; =g oval -4,16 2,1.6 in @123
      hand: o poly -10,-4 10,-4 8,16 0,9 -8,18
      head: c oval 0,0 9,9; g poly 7,-2 19,2 7,5
      eyes: dots 3,-1 k @0; dots 3,-1 wk @1; =w oval 3,-1 3.4,3 @23; =k line 4,-.6,1.4 @23; =w line -1,-5,.7 7,-4,.7 @3
      shut: =k line 0,-1,.8 6,-1,.8
      beard: r line 7,6,2 6,13,3
      hat: r line -5,-7,1.8 -12,-14,2; r line -1,-8,1.8 -3,-19,2; r line 3,-7,1.8 7,-16,2

  buu-dabura:
    build: buu-pillar
    stance: looming
    uses: colours legs:c shoes:cc arms:c fists:c
    tail: ""
    palette: {c: "#a0a49c", o: "#68904c", v: "#78d0f0"}
    shapes: |
      back: v line 0,0,.8 0,-6,.9; v line 0,-6,.8 -4,-7.4,.8 -8,-5,.7 -10,-1,.5; v line 0,-6,.8 4,-7.4,.8 8,-5,.7 10,-1,.5
      torso: c box -7,3 7,18; c box -11,17.6 11,21; c poly -15,-1 15,-1 11,3 6,5 -6,5 -11,3; =v box -13,-1 13,.2 in
        C line -4,13 -4,17 in @123; C line 0,14 0,17 in @123; o oval -7,18 5,2 in; o oval -9,2.4 3,1.2 in @123
        =k poly -4,6 0,7.4 0,8.8 -4,8.4; =k poly 2.4,7.4 6.6,6 6.6,8.4 2.4,8.8; =v line -1.4,8,.6 @123; =v line 4.6,8,.6 @123
        g line 2,11.4,1.5 11,11.4,1.3 12,13,1.1; =v line 12,15,.7
  buu-babidi:
    build: buu-cone
    stance: looming
    uses: colours legs:d shoes:rd arms:d fists:w
    tail: ""
    palette: {c: "#3848a8"}
    shapes: |
      torso: c poly -14,17 -9,-4 -6,-22 -14,-26 -20,-19 -17,-32 -3,-32 5,-18 14,17; c oval 0,19 24,4; r box -15,10 15,15 in
        =g line -2,-17,1.4; =g line -9,-29,1 @123; g line -20,-17,2.4
        =w oval -1,-4 3.4,4; =w oval 6.4,-4 2.8,4; =k line 0,-3,1.4; =k line 7,-3,1.4; =k line -4,-10,.7 3,-7,.7 8,-10,.7 @123; =k line -1,5,.7 4,6,.7 9,3.6,.7 @123
  buu-gingerbread:
    build: buu-biscuit
    uses: colours trunk:c legs:c arms:c fists:c cuffs:w shoes:cw
    tail: ""
    palette: {c: "#c07c3c", o: "#3858a0"}
    shapes: |
      back: a box -19,9 -7,20; =r line -19,9 -13,15 -7,9 @123
      torso: =r line 2,6,1.9; =o line 2,13,1.9
      head: c oval 0,0 10,10
      eyes: =k line 0,0,1.4; =k line 6.4,0,1.4
      shut: =k line -2,0,.7 2,0,.7; =k line 5,0,.7 8,0,.7
      mouth: =w line -2,4.6,.7 3,7,.7 8,4.6,.7
      shout: =w oval 3,6 3,2.4
      hat: o box -9,-13 8,-6; d line 2,-5.6,1 13,-5,1

  buu-gobstopper:
    build: buu-sweet
    stance: looming
    uses: colours legs:w shoes:ww
    tail: ""
    palette: {c: "#e84848", f: "#f8d848", v: "#48a8e8"}
    shapes: |
      torso: c oval 0,10 13,11.6; f line -14,18,2.2 0,19,2.2 14,14,2.2 in; v line -13,4,2 -4,-1,2 6,-3,2 in
        =w oval 1,8 3,3.4; =w oval 8.4,8 2.8,3.4; =k line 2,8.4,1.4; =k line 9,8.4,1.4
  buu-sherbet:
    build: buu-sweet
    stance: looming
    uses: colours legs:w shoes:ww
    tail: ""
    palette: {c: "#f8e050", o: "#f08030"}
    shapes: |
      back: d line -3,2,1.8 -8,-13,1.8; w oval 2,-2 8,4; =w line 6,-10,1; =w line 11,-7,.8; =w line 1,-13,.8 @123
      torso: c poly -12,-1 -8,1 -4,-1 0,1 4,-1 8,1 12,-1 10,22 -10,22; o box -12,15 12,19 in
        =w oval 0,8 3,3.4; =w oval 7,8 2.8,3.4; =k line 1,8.4,1.4; =k line 7.6,8.4,1.4

parts:
  buu-stove:
    uses: colours legs:d shoes:dd arms:o fists:o
    palette: {c: "#c0643c", o: "#f0a030", f: "#ffe070", a: "#c8c4d0"}
    shapes: |
      back: d box -8,-10 -2,2; d box -9,-11.4 -1,-9; g line -2,-6,.6 2,-7,.6 @123
      torso: c poly -10,21 -10.6,10 -9,3 -5,-1 5,-1 9,3 10.6,10 10,21; C line -12,11 12,11 in @123; C line -7,11 -7,16 in @23; C line -12,16 -4,16 in @23
        o poly -10,3 -5,-1.6 5,-1.6 10,3 7,2.4 4,3 0,2 -4,3 -6,7 -8,3
        =k box -3,4.6 1,9; =k box 3,4.6 7,9; =f box -1.6,6 1,9; =f box 4.4,6 7,9; =k box -4,12 8,20
  buu-jar:
    uses: colours legs:d shoes:rd arms:r fists:w
    palette: {c: "#a8d8dc", o: "#585070", f: "#58e0b0"}
    shapes: |
      torso: c poly -7,-2 7,-2 7,0 11,3 11,20 9,21.6 -9,21.6 -11,20 -11,3 -7,0; r box -8.4,-5.4 8.4,-1.6; R line -4,-5 -4,-2 in @123; R line 0,-5 0,-2 in @123; R line 4,-5 4,-2 in @123
        =o oval 1,4.6 8.4,3.6; =f oval 3,4.4 4,2.2; =k box 3,2.4 4.8,6.6; =w line -9,8,.5 -9,17,.5 @123; =n box -9,20 9,21.2
  buu-green-sweet:
    palette: {l: "#38b838"}
    shapes: "torso: =l oval -2,16.6 4.2,3.2; =l poly -9,13.6 -5,16.6 -9,19.6; =l poly 5,13.6 1,16.6 5,19.6"
  buu-violet-sweet:
    palette: {v: "#9848d8"}
    shapes: "torso: =v oval 3,11.4 4,3; =v poly -4,8.8 0,11.4 -4,14; =v poly 10,8.8 6,11.4 10,14"

  # The two forms keep the Saiyan's own golden hair, and add only lightning.
  buu-sparks:
    palette: {z: "#e8f8ff"}
    shapes: |
      cape: =z line -28,-12 -34,-5 -28,-3 -34,5 @23; =z line 29,17 35,23 29,26 35,33 @23
  buu-storm:
    palette: {z: "#ffffff"}
    shapes: |
      cape: =z line -28,-30 -38,-22 -31,-19 -42,-10 @23; =z line 31,-28 40,-20 33,-16 43,-9 @23
        =z line -34,22 -43,29 -35,32 -43,41 @23; =z line 34,22 43,29 36,32 44,41 @23
