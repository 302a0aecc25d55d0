# yaml-language-server: $schema=../../schema.json
# Body types, for the player and for packs. A look recolours h, s, c and t.
figures:
  spiky: {uses: gi face spiky-hair}
  swept:
    uses: trunk legs arms gloves:t boots:tt belt:t v-neck:t face swept-hair smirk
    palette: {h: "#3c2a30", c: "#3558d6", t: "#e9ecf2"}
  ponytail:
    build: slim
    uses: sleeveless-gi tunic sash:t face narrow-eyes ponytail-hair
    palette: {c: "#e0405a", t: "#ffd75e"}
  bob:
    build: slim
    uses: trunk legs:d boots:tt bare-arms:t short-sleeves tunic belt:t face round-eyes bob-hair
    palette: {h: "#52c8d8", c: "#b058d8", t: "#f4f0e0"}
  kid:
    build: child
    uses: sleeveless-gi face round-eyes spiky-hair
    palette: {c: "#38b868", t: "#e84848"}
  mohawk:
    uses: trunk:s muscles:s briefs shoes:tt baggy bare-arms:t face crest-hair
    palette: {h: "#f04848", s: "#c98858", c: "#38a090", t: "#f0d060"}
    shapes: |
      torso: c poly -11,-1 -4,-1 -2,17 -11,17 in; c poly 11,-1 6,-1 6,17 11,17 in; t box -12,16 12,20 in
  bald: {uses: sleeveless-gi face, palette: {c: "#f2a428", t: "#c03838"}}
  caped:
    build: tall
    uses: sleeveless-gi cape:a pads:a scarf:a face pointed-ears antennae
    palette: {s: "#72cc58", c: "#7a48b8", t: "#e04848"}
  brute:
    build: giant
    stance: looming
    uses: trunk:s muscles:s briefs belt:t legs boots:tt bare-arms:t square-face crest-hair
    palette: {h: "#8a3c22", s: "#e09c68", c: "#b83840", t: "#e0b848"}
  soldier:
    uses: bodysuit:ct armour:tg face scouter:h
    palette: {h: "#d84848", s: "#b898e0", c: "#48886a", t: "#dfe3ea"}
  elder:
    build: short
    uses: robes:cc sash:t face closed-eyes full-beard:h
    palette: {h: "#f2f2f2", c: "#ee7a30", t: "#4890c8"}
  imp:
    build: imp
    stance: prowling
    uses: hide:st breastplate:ct face blank-eyes fangs pointed-ears
    palette: {h: "#68b040", s: "#a4dc60", c: "#3f9448", t: "#d8e890", e: "#e02838"}
    shapes: |
      hair: h oval -1,-7 10.6,7
  robot:
    build: broad
    stance: looming
    uses: colours trunk legs:s arms:s gloves:c boots:ct belt:t pads:t
    palette: {h: "#e8b838", s: "#c4d0dc", c: "#7890b0", t: "#e8b838"}
    shapes: |
      torso: =k box -4,5 7,12; =r line -1,8.4,1.4; =g line 4,8.4,1.4
      head: s line -3,-9,.8 -3,-16,.8; h line -3,-17,2; s poly -9,-9 8,-9 10,-6 10,10 -9,10; =k box -4,-3 10,3; =r box 0,-1.6 8,1.6; -s line 0,7 8,7 @123
  beast:
    build: fat
    stance: looming
    uses: hide:sa thick-tail:s features blank-eyes
    tail: ""
    palette: {h: "#f08838", s: "#4cb088", t: "#f0e0a0", e: "#ffe860"}
    shapes: |
      torso: t oval 3,13 7,10 in
      head: h poly -8,-4 -16,-14 -3,-9 -2,-18 4,-9; s oval 0,0 10.6,10; s oval 8,6 9,5.4
      mouth: =m line 3,8,.6 16,7,.6; =w poly 6,7.6 7.6,11.4 9,7.6; =w poly 11,7.4 12.6,11 14,7.2 @123
      shout: =m poly 1,7 17,5.6 14,13 6,12; =w poly 6,6.6 7.6,10 9,6.4 11,6.2 12.6,10 14,6
  ape:
    build: ape
    stance: looming
    uses: great-ape
    tail: ape-tail
    palette: {h: "#7c4a2a", s: "#d8a474", e: "#ff2828"}

parts:
  ape-tail:
    shapes: |
      tail: h line 0,0,4 -12,5,3.6 -22,0,3.4 -25,-11,3.2 -20,-20,3
  great-ape:
    uses: colours trunk:h legs:h talons:ss arms:h fists:s
    shapes: |
      torso: s oval 2,6.6 7,4 in; s oval 2,13 5,6 in; S line 2,3 2,16 in @123; S line -4,9.4 8,9.4 in @123
      arm: h poly -8,0 -15,4 -9,5 -14,9 -6,10
      head: s poly -7,1 -14,-7 -13,3 -8,6; h poly -9,8 -13,7 -10,2 -11,-6 -7,-8 -6,-12 -2,-10 2,-13 4,-9 9,-7 10,4 2,11
        s poly -3,-3 3,-1 9.6,-3 10,4 -2,5; s oval 8,6 8.4,5; =k line 13.6,3.4,1
      eyes: dots 3.4,.6 ee.ee @01; dots 3.6,0 kk....k/eek.kee/.ee.ee. @2
        =k poly -3.4,-3.6 4.4,0 10,-3.6 9.6,2 -2,2; =e poly -2,-1.6 3,.4 2.4,2 -1.4,1.6 @3; =e poly 5.6,.4 9.4,-1.6 9,1.6 6,2 @3
        dots 3.4,.6 ee.ee @01; dots 3.6,.4 ee...ee/.ee.ee. @2
      shut: =k line -2,0,.6 3,1.4,.6; =k line 6,1.4,.6 9,0,.6
      mouth: =m poly 1,6.6 16,6.2 14,9 3,9.4; =w poly 3,6.4 4.6,10.6 6.4,7.6 11,7.6 12.6,10.4 14.4,6.2
      shout: s oval 7,11 7,4; =m poly 0,6 16,5.6 13,12.6 4,13; =w poly 3,6 4.6,10 6.4,7.2 11,7.2 12.6,10 14.4,5.6; =w poly 5,13 6,10.6 7.4,13 @23
