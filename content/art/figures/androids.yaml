# yaml-language-server: $schema=../../schema.json
# Dr. Gero and his work, by character id, each followed by their forms.
figures:
  gero:
    build: slim
    stance: upright
    uses: android-suit face narrow-eyes long-hair moustache:h
    palette: {h: "#f0f0f4", s: "#d8a47c", e: "#58a8e8", c: "#3c3850", t: "#d8a040", o: "#8a6038"}
    shapes: |
      head: S line -4,6 -2,9 in @23; h poly -6,-4 -5,8 -11,8 -11,-4
      hat: d poly -10,-3 -9,-17 -4,-20 5,-20 9,-17 10,-3; =r poly -2,-13 6,-7 6,-13 -2,-7 @123; =r line 2,-10 @0; =h line -1,8,1.4 4,6.6,1.2 9,8,1.4 @123
  android-19:
    build: fat
    stance: looming
    uses: android-19
    forms: {feeding-frenzy: android-19-dented}
    shapes: |
      hat: d poly -10,-5 -7,-11 0,-15 7,-11 10,-5; t line 0,-15,1 0,-20,.5; t line -10,-5,1 10,-5,1
  android-19-dented:
    build: fat
    stance: prowling
    uses: android-19 blank-eyes fangs
    palette: {e: "#ff3828"}
    shapes: |
      head: d poly -7,-9 -1,-10 1,-6 -3,-3 -8,-4 in; =r line -3,-7,.9; =g line -5,-9 -8,-14 -5,-16 @123
  android-17:
    build: slim
    stance: proud
    uses: android-17 smirk
    forms: {twin-engines: android-17-roused}
  android-17-roused:
    build: slim
    uses: android-17
    palette: {e: "#40f0d8"}
    shapes: |
      arm: s line 0,0,11.4 0,10,8 in
      forearm: s line 0,0,9 0,9,7 in
      torso: s poly -9,10 -2,12 -8,15 in
  android-18:
    build: slim
    stance: proud
    uses: trunk:d legs:d boots:nn arms:a fists:s face narrow-eyes
    palette: {h: "#f8e488", c: "#4878c0", e: "#48a8e8"}
    shapes: |
      arm: =d line -9,3 9,3 in @23; =d line -9,7 9,7 in @123
      forearm: =d line -9,4 9,4 in @123
      torso: c poly -11,-1 -3,-1 -1,16 -11,16 in; c poly 11,-1 5,-1 5,16 11,16 in
      skirt: c poly -10.4,17 10.4,17 14,29 -14,29; n box -11,16.6 11,19 @123
      mane: h poly -10,-4 10,-4 13,9 8,11 -10,10
      hair: h poly -4.6,11 -12,10 -12.6,-3 -9,-11 0,-12.6 8,-11 12,-5 12,7 9.6,0 6,-4 2,-7 -2,-3.4 -4.8,0; H line -3,-8 -8,0 -8,8 in @23; +h line 4,-9 9,-6 in @23
  android-16:
    build: giant
    stance: looming
    uses: trunk:d legs:d boots:cc arms:d fists:s breastplate:cc square-face narrow-eyes
    palette: {h: "#ec702c", c: "#84cc50", e: "#58a8e8"}
    shapes: |
      forearm: c line 0,2,10.4 0,7,10
      shoulder: c poly -5,-4.6 3,-5 5,0 -3,2
      torso: =r poly 4,5 9,8 9,5 4,8 @123
      head: =g line -8.6,6.6,1 @123
      hair: h poly -9,-4 -12,-11 -7,-11 -6,-17 -1,-14 2,-19 5,-13 9,-15 7,-6 4,-4.6 1,-8 -5,-7
  android-13:
    build: broad
    stance: proud
    uses: trunk:s muscles:s briefs boots:dd baggy arms:s gloves:n square-face narrow-eyes smirk
    palette: {h: "#eeeef4", c: "#5c7848", t: "#b8a458", o: "#7c8878", e: "#58a8e8"}
    forms: {super-android-13: super-android-13}
    shapes: |
      torso: t poly -11,-1 -3,-1 -3,17 -11,17 in; t poly 11,-1 6,-1 6,17 11,17 in; n box -12,17 12,19.4 in
      mane: h poly -4,-4 -13,-3 -15,8 -11,6 -11,14 -6,10 -2,12
      hair: h poly -5,-3 -6,7 -11,4 -11,-3
      hat: o poly -11,-2.6 -10,-10 -4,-13 5,-13 9,-10 10,-2.6; O line 2,-3.4,1.3 17,-2.6,1.1; =r poly 0,-10 7,-6 7,-10 0,-6 @123
  super-android-13:
    build: giant
    uses: trunk:s muscles:s briefs boots:dd baggy arms:s fists:s square-face blank-eyes
    palette: {h: "#f4602c", s: "#5c90dc", c: "#5c7848", e: "#fff070", a: "#b8c4dc"}
    shapes: |
      torso: a poly -11,-1 11,-1 9,6 1.4,8 -9,6 in; n box -12,17 12,19.4 in
      shoulder: a oval 1,-.6 5,4.4
      hair: h poly -7,3 -15,-3 -11,-5 -18,-14 -10,-12 -10,-23 -4,-16 1,-26 4,-16 12,-21 9,-11 14,-10 9,-3 4,-5 -5,-5
  android-14:
    build: giant
    stance: looming
    uses: trunk:s muscles:s briefs:n legs:d boots:nn arms:s gloves:n tunic:n belt:g square-face narrow-eyes braid
    palette: {s: "#c0c0cc"}
    shapes: |
      torso: n line -8,1,1.4 8,16,1.4 in
      hair: h poly -7,4 -11,1 -11,-7 -5,-11.6 4,-11.6 9,-7 4,-4.6 0,-7 -6,-4
  cell:
    build: tall
    stance: folded
    uses: cell
    forms: {super-perfect: super-perfect-cell}
  super-perfect-cell:
    build: broad
    uses: cell
    palette: {c: "#98e850", e: "#ff3060", o: "#b8f4ff"}
    shapes: |
      cape: =o line -19,-8 -24,-1 -18,2 -25,11; =o line 17,14 23,19 17,24 22,32
      skirt: =o line -9,8 -3,12 -7,16 0,21 @123
  cell-junior:
    build: child
    stance: prowling
    uses: cell
    palette: {c: "#50a4ec"}

parts:
  android-suit:
    uses: trunk briefs:o shoes:dd baggy:o fists:s sleeves:t sash:r
    shapes: |
      torso: =r poly 3,5 8,8 8,5 3,8 @23; =g line 0,3 0,15 in @23
  android-19:
    uses: android-suit round-face narrow-eyes lips:r
    palette: {s: "#faf6f2", c: "#4a4458", t: "#f0b848", o: "#e08030", e: "#58a8e8"}
    shapes: |
      head: =g line -9,7.4,1.2 @123
  android-17:
    uses: trunk briefs:o legs:o shoes:ao arms:a fists:s short-sleeves belt:n scarf:t face narrow-eyes
    palette: {c: "#3c3c4c", t: "#ff7c20", o: "#5080c8", v: "#48a860", e: "#48a8e8"}
    shapes: |
      shin: v box -6.4,7 6.4,9.4 @123
      torso: t poly -3,2 6,2 1,9; =r poly 4,9 9,12 9,9 4,12 @23
      mane: h poly -10,-4 10,-4 13,11 8,12 -10,11
      hair: h poly -4.6,12 -12,11.6 -12.4,-3 -9,-11 0,-12.6 8,-11 12,-5 12.4,9 9.8,0 7,-4 4,-7.4 0,-4 -4.8,0; +h line -7,-7 -1,-10 in @23; =g line -5,8,.8 @23
  cell:
    uses: trunk:c legs arms fists:s talons:gg briefs:d features narrow-eyes smirk
    palette: {s: "#ececf2", c: "#70c848", v: "#9450c8", e: "#e04078"}
    shapes: |
      cape: d poly -4,2 -13,-5 -17,4 -21,34 -14,30 -4,14; d poly 4,2 12,-5 15,4 17,30 11,26 4,14; +d line -14,0 -17,24 in @123
      torso: d poly -5,-1 7,-1 6,8 1,10 -4,8 in; d box -5,12 7,18 in; dots -7,7 in k../..k/k.. @12; =k line 8,9,.8 @23
      shoulder: c oval 1.4,-1 5.4,4.2; =k line 1,-2,.7 @23
      arm: d box -8,8.4 8,10.4 in @123
      thigh: =k line 2,3,2 @123; =k line -4,6,2 @23; =k line 4,8,2 @23
      shin: d line 0,0,7 @123; =k line 0,5,2 @23
      forearm: =k line 0,5,2 @23
      head: s oval 0,-1 9.6,9.6; s poly -8,2 10,0 9.6,7 6,12 0,12 -6,8; g poly -9,0 -5,2 -3,9 3,11.4 3,13 -8,11 in; v line -3,4,.7 -1,10,.7 in @123; v line 8.6,5,.5 7,10,.5 in @23
      hat: c poly -10,4 -12,-6 -15,-24 -5,-15 -2,-8 5,-8 7,-15 14,-23 12,-6 10,-1 4,-1 -4,-2 -6,4; d oval 2,-7 4.4,4.4; +d line 3,-9 @23
        =k line -10,-14,.8 @123; =k line -8,-6,.8 @23; =k line 11,-14,.8 @123; =k line -12,-19,.6 @3; =k line 9,-7,.6 @3
