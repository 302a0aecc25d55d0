# yaml-language-server: $schema=../../schema.json
# Bodies and what goes on them. x and y are whichever colours the figure gives, as in `boots:t`.
parts:
  trunk:
    uses: colours
    shapes: |
      torso: S line 0,-3,3.6 0,1,4; x poly -4,-.6 4,-.6 10,2 10,6 10,10 10.4,14 10,18 9.6,21 4,24 -4,24 -9.6,21 -10,18 -10.4,14 -10,10 -10,6 -10,2
  muscles:
    shapes: |
      torso: X line -7,8 -1,9 1.4,7.4 4,9 8,8 in @123; X line 1.4,3 1.4,16 in @23; X line -3,12.6 6,12.6 in @3
  arms:
    shapes: |
      arm: x line 0,.4,11 0,5,10.4 0,10,7.4
      forearm: x line 0,0,7.4 0,3,9 0,9,6.4
  sleeves:
    shapes: |
      arm: x line 0,0,10.4 0,10,9.6
      forearm: x line 0,0,9.6 0,6,9.6
  short-sleeves:
    shapes: |
      arm: x line 0,0,11.6 0,1.4,11.6; x box -11.6,0 11.6,5
  fists:
    shapes: |
      hand: x oval 0,3 9,9
  claws:
    shapes: |
      hand: x oval 0,2 9,8; y poly -9,5 -9,19 -3,8 0,21 3,8 9,19 9,5 @123
  cuffs:
    shapes: |
      forearm: x box -9.4,4.4 9.4,8.4
  gloves:
    shapes: |
      forearm: x poly -10.4,4 10.4,4 7,10 -7,10
      hand: x oval 0,3 9,9
  bare-arms: {uses: "arms:s cuffs:x fists:s"}
  legs:
    shapes: |
      thigh: x line 0,0,10 0,4,10.4 0,10,7.4
      shin: x line 0,0,7.4 0,3,8 0,10,5
  baggy:
    shapes: |
      thigh: x line 0,0,10 0,9,11.6
      shin: x line 0,0,11.4 0,3.4,9.8
      thigh: X line -3,3 2,9 in @23
  shorts:
    shapes: |
      thigh: x line 0,0,11 0,1,11; x box -11.4,0 11.4,5
  shoes:
    shapes: |
      shin: y line 0,4,5.6 0,10,5
      foot: x poly -6,-3 3,-3.6 12,1 13,6.4 -6.4,6.4
  boots:
    shapes: |
      shin: x poly -8.4,3.4 8.4,3.4 6,10 -6,10
      foot: x poly -6.4,-4 4,-4 12,.6 13.4,6.4 -6.8,6.4; y box 8,-3 15,7 in @123
  talons:
    shapes: |
      foot: x poly -6,-3 3,-3.6 13,1 14,6.4 -7,6.4; y poly 9,1 18,6.4 9,6.4 @123
  belt:
    shapes: |
      torso: x box -12,16 12,20 in
  sash:
    shapes: |
      torso: x box -12,15.4 12,20.4 in
      skirt: x line -5,19,1.5 -8,24,1.5 -9,29,1.1 @123
  v-neck:
    shapes: |
      torso: x poly -6,-1 7.4,-1 1.6,11 in; s poly -3.4,-2 4.4,-2 1,3.6 in @123
  badge:
    shapes: |
      torso: =x oval 6.4,7.6 2.4,2.4 in @23; =k line 6.4,7.6,.9 @3
  briefs:
    shapes: |
      torso: x poly -12,17 12,17 12,25 -12,25 in
  robe:
    shapes: |
      skirt: x poly -10.4,15 10.4,15 13,30 14,42 -15,42 -13,30; X line 3,23 4,41 in @123
  tunic:
    shapes: |
      skirt: x poly -10.4,17 10.4,17 14,30 -14,30; X line 2,21 2,30 in @123
  scarf:
    shapes: |
      torso: x line -5,0,2.8 1,2.4,3 6,0,2.6
  cape:
    shapes: |
      cape: x poly -10,0 8,0 9,20 6,42 -4,40 -12,44 -22,41 -16,18; X poly -4,8 4,8 5,44 -9,44 in; X line -11,14 -16,40 in @23
  pads:
    shapes: |
      shoulder: x poly -5,-5.4 3,-6 12,-4.6 9,.6 2,2.4 -4,0; X line -1,-2.6 8,-2.6 in @23
  breastplate:
    shapes: |
      torso: x poly -10.6,3 -6,.6 -3,4 5,4 7.6,.6 10.8,3 11,10 11,17 2,19.4 -11,17 -11,10
        y poly -5.4,10.6 8,10.6 7,17 2,19 -4.6,17 in; Y line -4,14 7,14 in @23; X line -9,9.4 1.4,9.4 1.4,5 1.4,9.4 10,9.4 in @23
  armour:
    uses: breastplate:xy pads:y
  hip-guards:
    shapes: |
      skirt: x poly -11,17 -4,19 -7,28 -16,26; x poly 11,17 6,19 9,28 16,26
  saiyan-tail:
    palette: {q: "#9a5c2c"}
    shapes: |
      tail: q line 0,0,2 -8,3,2 -15,0,2 -17,-7,2 -14,-13,2 -18,-17,2
  long-tail:
    shapes: |
      tail: x line 0,0,4.6 -9,8,4.2 -19,9,3.6 -26,2,3 -26,-7,2.2; y line -26,-7,2.2 -21,-15,1
  thick-tail:
    shapes: |
      tail: x line 2,-2,9 -10,7,7 -22,12,4.4 -32,9,2.4 -37,3,1
  bat-wings:
    shapes: |
      cape: x poly -4,4 -14,-14 -32,-6 -34,14 -27,7 -22,17 -17,9 -10,16; x poly 4,4 12,-13 24,-7 26,9 19,4 12,12
        -x line -14,-13 -27,6 in @123; -x line -14,-13 -17,8 in @123
  sword:
    shapes: |
      back: x line -10,-2,1.8 10,27,1.8; a line -14,-2,1 -8,-6,1; n line -12,-5,1.3 -16,-12,1.3

  # Whole outfits
  gi: {uses: "trunk:x v-neck:y sash:y shoes:yy baggy:x bare-arms:y short-sleeves:y"}
  sleeveless-gi: {uses: "trunk:x v-neck:s sash:y shoes:da baggy:x bare-arms:y"}
  bodysuit: {uses: "trunk:x legs:x arms:x gloves:y boots:yg"}
  battle-gear: {uses: "trunk:x legs:s arms:s fists:s boots:ag"}
  everyday: {uses: "trunk:x briefs:y legs:y shoes:ny arms:s fists:s short-sleeves:x"}
  robes: {uses: "trunk:x shoes:dd baggy:x fists:s sleeves:y robe:x"}
  hide: {uses: "trunk:x legs:x talons:xy arms:x claws:xy"}
