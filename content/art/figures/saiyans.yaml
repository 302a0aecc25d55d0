# yaml-language-server: $schema=../../schema.json
# The Saiyans who come to conquer, by character id, each followed by their forms.
figures:
  raditz:
    build: tall
    stance: proud
    uses: raditz scouter:o
    forms: {rattled-raditz: raditz-unmasked}
  raditz-unmasked:
    build: tall
    stance: prowling
    uses: raditz fangs
    shapes: |
      torso: -a line -4,4 0,8 -2,11 3,14 in @123; s poly 4,3 9,4 7,9 in
      head: =r line -2,-3 -3,0 @23
  nappa:
    build: giant
    stance: looming
    uses: nappa armour:dt hip-guards:t
    forms: {shirtless-nappa: nappa-shirtless}
  nappa-shirtless:
    build: giant
    uses: nappa muscles:s
    shapes: |
      head: =r line -3,-7 -1,-5 -3,-4 @23
      torso: =r line -6,4 -2,7 in @123
  vegeta:
    build: compact
    stance: folded
    uses: vegeta pads:g hip-guards:g smirk
    forms: {furious-prince: furious-vegeta, oozaru: armoured-ape}
  furious-vegeta:
    build: compact
    uses: vegeta
    shapes: |
      arm: s line 0,3,10 0,8,8.4 in
      torso: c poly 4,2 11,2 11,10 7,7 in; -a line -6,4 -3,8 -5,10 in @123
      head: =r line -1,-6 -3,-1 -4,5 @123
      mouth: dots 3.4,8 in ww @1; dots 3.6,8.4 in mwwm @2; =m box .6,7 7,9.8 @3; =w box 1.2,7.5 6.6,9.3 @3
  armoured-ape:
    build: ape
    stance: looming
    uses: great-ape legs:c boots:ag arms:c gloves:a armour:ag
    tail: ape-tail
    palette: {h: "#7c4a2a", s: "#d8a474", e: "#ff2828", c: "#2c48d0"}
  turles:
    stance: proud
    uses: battle-gear:c briefs cuffs:t cape:a armour:ct hip-guards:t face smirk palm-hair scouter:r
    palette: {s: "#c8966a", c: "#3a3a5e", t: "#8c8cb4"}

parts:
  raditz:
    uses: battle-gear:c boots:ct cuffs:c armour:ct hip-guards:t face smirk wild-mane
    palette: {c: "#3c3858", t: "#b87c3c", o: "#58e070"}
    shapes: |
      arm: r box -11,5 11,7 @123
      hair: h poly -7,5 -16,0 -12,-4 -20,-11 -11,-11 -13,-20 -4,-15 -1,-23 4,-15 10,-18 9,-10 12,-8 10,-3 8,-7 4,-2 0,-7.4 -5,-6 -5.6,0 @123
        dots 0,-6.2 ...h..h....../...hh.hh.h.../hh.hhhhhhh.../.hhhhhhhhhh../..hhhhhhhh.../hhhhh..h.h.../.Hhh........./............./............. @0
        +h poly -2,-10 -1,-18 1,-11 in @23
  nappa:
    uses: trunk:s legs:s briefs:c boots:ct bare-arms:c square-face narrow-eyes
    palette: {s: "#eeb484", c: "#34365a", t: "#dcae48", d: "#3c3e66"}
    shapes: |
      head: +s oval -2,-7 3,1.4 in @123
      hat: =h line -.4,11.4,.4 0,7.4,.6 2.6,6.6,.5 @23; =h line 8,11.4,.4 8,7.4,.6 6,6.6,.5 @23; dots 3.6,8 h..h/h..h @1; dots 3,8 h.h @0
  vegeta:
    uses: bodysuit:ct breastplate:tg face flame-hair
    palette: {h: "#30242e", c: "#2c48d8", t: "#f6f6fa"}
