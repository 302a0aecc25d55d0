# yaml-language-server: $schema=../../schema.json
# Masters and the rest of the story's cast, by character id.
figures:
  bulma:
    build: slim
    stance: proud
    uses: trunk legs:s boots:vv arms:s gloves:n short-sleeves tunic belt:n scarf:v face round-eyes smile bob-hair
    palette: {h: "#50ccc8", c: "#f078a8", v: "#8858c0", e: "#2868d8", b: "#206878"}
    shapes: |
      torso: =k line -4,8 6,8 in @23
      hat: r poly -6,-12 -13,-18 -13,-9; r poly -6,-12 0,-19 1,-11
  king-kai:
    build: dumpy
    stance: upright
    uses: robes:cr round-face dark-glasses:k smile
    palette: {s: "#74b4ec", c: "#30304a"}
    shapes: |
      torso: =w oval 2,11 5.6,5; =g oval 2,11 4.2,3.8 @123; dots 2,11 k @01; dots 2,11 kkk/.k./kkk @2; =k line -.4,9.4 4.4,9.4 2,9.4 2,13 -.4,13 4.4,13 @3; a line -5,0,1.4 6,0,1.4
      hat: c poly -10.4,-3 -9,-9 -3,-12.4 4,-12.4 9,-9 10.4,-3; =k line -2,-12 -5,-21 -12,-25; =k line 4,-12 8,-21 15,-24
        -s line 9,6 15,7 17,11 @123; -s line -2,6 -8,8 -10,12 @123; s poly -8,1 -15,-2 -10,7
  korin:
    build: dumpy
    stance: staffed
    uses: trunk:s legs:s talons:ss arms:s fists:s features closed-eyes
    tail: ""
    palette: {s: "#f8f8fc"}
    shapes: |
      tail: s line 0,0,2.6 -9,4,2.6 -14,-2,2.6 -13,-9,2.2
      back: n line 20,34,1.3 20,-16,1.5; n oval 19,-19 4.4,4
      head: s poly -10,-2 -10,-16 -1,-8; s poly 2,-8 10,-16 10,-2; s oval 0,1 11.6,9.6; =p poly -8.4,-6 -8.6,-12 -4,-8; =p poly 5.4,-8 8.6,-12 8.4,-6
      mouth: =p line 4,5.6,.9; -s line 1,8.4 2.6,8.8 4,7.4 5.4,8.8 7,8.4 @23
      hat: -s line 10,5 16,4 @123; -s line 10,7.4 16,9 @23; -s line -5,6 -14,5 @123; -s line -5,8 -14,10 @23
  guru:
    build: vast
    stance: upright
    uses: trunk:a sleeves:c fists:s round-face closed-eyes pointed-ears antennae
    palette: {s: "#5c9450", c: "#b84838", t: "#e8e0c8", o: "#d8dce8"}
    shapes: |
      back: o poly -15,30 -16,-2 -12,-12 -8,-5 8,-5 12,-12 16,-2 15,30
      torso: c poly -11,-1 -4,-1 -5,24 -11,24 in; c poly 11,-1 6,-1 7,24 11,24 in; t line -5,1,1.6 1,3,1.8 7,1,1.6
      skirt: a poly -10,19 10,19 11,56 -11,56; A line 1,24 1,56
      head: s oval 1,8 11,6; -s line -4,-4 8,-4 in @123; S line -3,-6.6 7,-6.6 in @23; -s line -3,6 -3,10 2,12.4 8,11 in @123
  dende:
    build: child
    stance: upright
    uses: namekian-robes face round-eyes smile pointed-ears antennae
  moori:
    build: dumpy
    stance: upright
    uses: namekian-robes round-face pointed-ears antennae
    palette: {s: "#68a850"}
    shapes: |
      head: S line -3,-4.6 8,-4.6 in @123; -s line -2,6 -1,10 in @23
  nail:
    build: tall
    uses: trunk:s briefs:a shoes:nn baggy:a arms:s arm-patches cuffs:r fists:s waistcoat sash:t scarf:a face pointed-ears antennae
    palette: {s: "#6cc84c", c: "#303c80", t: "#c84040", n: "#b87838"}
  baba:
    build: child
    stance: enthroned
    uses: trunk fists:s sleeves round-face narrow-eyes bob-hair
    palette: {h: "#e878b8", c: "#34304a", o: "#a8e4f4"}
    shapes: |
      skirt: o oval 0,36 17,15; =w line 7,30,2; c poly -11,16 11,16 16,26 -16,26
      head: S line -2,6 -1,10 in @123
      hat: c poly -17,-4 -8,-8 -5,-26 2,-19 8,-8 17,-4; r line -7,-8,1 7,-8,1
  villager:
    build: compact
    stance: upright
    uses: everyday:ct face round-eyes moustache:h
    palette: {h: "#d8d8dc", c: "#b8a078", t: "#587098", o: "#e8c870"}
    shapes: |
      torso: t box -6,8 8,18 in; t line -4,1,1 -4,9,1 @123; t line 6,1,1 6,9,1 @123
      hair: h poly -6,-4 -6,6 -11,4 -11,-4
      hat: o poly -19,-2 -9,-7 -6,-14 6,-14 9,-7 19,-2; r line -8,-7,.9 8,-7,.9
  dojo-pupil: &pupil {uses: trunk v-neck:s sash:t shoes:ss baggy arms:s fists:s short-sleeves face round-eyes spiky-hair, palette: {c: "#f0ece0", t: "#30303a"}}
  dojo-senior: *pupil
  dojo-listener: *pupil
  dojo-flier: *pupil
  dojo-shouter: *pupil
  dojo-pusher: *pupil

poses:
  staffed: {joints: "0,-10 0,-10 | 3,2.6 7,1 | -1.6,4.6 0.6,7 | 0.7,-5 0.7,0 | -0.5,-5 -1,0"}

parts:
  waistcoat:
    shapes: |
      torso: x poly -11,-1 -3,-1 -3,18 -11,18 in; x poly 11,-1 6,-1 6,18 11,18 in
  namekian-robes:
    uses: robes:aa waistcoat:c scarf:a
    palette: {s: "#78d058", c: "#c04040"}
