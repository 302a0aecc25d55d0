# yaml-language-server: $schema=../../schema.json
# Every figure shares these. Joints, in order:
# hip, neck | leading elbow, hand | rear elbow, hand | leading knee, foot | rear knee, foot
poses:
  # At rest
  stance: {joints: "0,-8.6 1.2,-10 | 3.4,3.6 7,0 | -2.6,4.4 1.4,5.4 | 2.9,-4.8 3.2,0 | -1.8,-4.2 -3.8,0"}
  upright: {joints: "0,-10 0,-10 | 1.4,4.6 2,8.6 | -1.6,4.6 -1.2,8.6 | 0.7,-5 0.7,0 | -0.5,-5 -1,0"}
  portrait: {joints: "0,-10 0,-10 | 1.4,5 2,9 | -1.4,5 -1.4,9 | 1,-5 1,0 | -1,-5 -1,0"}
  folded: {joints: "0,-9.8 -0.4,-10 | 1,4.2 -4.2,3.4 | -0.4,4.4 5.4,3.6 | 1.2,-5 1.7,0 | -1,-5 -2,0", crossed: true}
  proud: {joints: "0,-9.8 -0.3,-10 | 3.8,3.4 0.8,6.4 | -3.8,3.4 -0.4,6.4 | 1.3,-5 1.9,0 | -1.1,-5 -2.1,0"}
  looming: {joints: "0,-9.2 0.8,-10 | 3.2,4 5.2,7 | -3.2,4 -2.2,8 | 2.2,-4.8 2.4,0 | -1.6,-4.6 -2.8,0"}
  lordly: {joints: "0,-10 -0.3,-10 | 2.6,4.2 6.8,5.4 | -2.6,4.2 -5.6,7 | 0.7,-5 0.2,0 | 0,-5 -0.6,0"}
  prowling: {joints: "0,-7.6 2.6,-9.6 | 4.4,2 8,-0.6 | -3.8,2.4 -1,6 | 3.8,-5 3.4,0 | -2.6,-4.4 -4.2,0"}
  # Ki
  rise: {joints: "0,-9.2 0.4,-10 | 4.4,1.4 8,0 | 3.4,3.4 8.4,2.6 | 2.4,-4.8 3.2,0 | -2,-4.4 -3.8,0", turn: 30}
  cupped: {joints: "-0.8,-7.4 -1.4,-9.8 | -2.4,4.4 -7.6,4.6 | -4.4,1.8 -3.6,5.8 | 3,-4.8 4.2,0 | -2.8,-3.8 -4.8,0", turn: 15, tip: rear hand, crossed: true}
  thrust: {joints: "1.2,-7.4 3.4,-9.4 | 5,-0.4 10,-1 | 5,1.2 10,1.4 | 4.6,-5 4.6,0 | -2.2,-3.6 -5.8,0", turn: 55, face: shouting, tip: rear hand}
  firing: {joints: "0.4,-7.6 2,-9.8 | 5,-0.4 9.6,-1 | 5,1.2 10,1.4 | 4.2,-4.8 4.6,0 | -2.4,-3.8 -5.8,0", turn: 55, face: shouting, tip: rear hand}
  gathering: {joints: "0,-7 -0.6,-10 | 4.2,2.6 8.4,4.6 | -4.2,2.6 -8.4,4.6 | 4,-4.4 4.8,0 | -3.8,-4.4 -5,0"}
  curled: {joints: "0,-6.6 2.6,-9.4 | 2.4,3.6 -0.6,0.6 | 1,4.4 5,1.6 | 3.6,-4.4 3.8,0 | -2.8,-3.8 -4.2,0", tilt: 12, face: asleep, crossed: true}
  roaring: {joints: "0,-8 -0.6,-10 | 4,3.4 7.4,1 | -4.2,3.4 -7.4,1 | 3.4,-4.6 4.2,0 | -3.2,-4.6 -4.4,0", face: shouting}
  # Strikes
  coiled: {joints: "-0.8,-8.2 -0.8,-10 | 1,4.4 3.6,1 | -4.4,2.6 -1.4,4.4 | 2.4,-4.8 3.2,0 | -2.4,-4.2 -3.8,0"}
  jab: {joints: "2,-8 3.4,-9.4 | 5.4,-0.4 11,-0.8 | -3,3.8 1,4.2 | 4.8,-4.8 5,0 | -1,-4 -4,0", face: shouting}
  cross: {joints: "2.6,-7.6 4.6,-9 | -3.6,3 -0.6,5 | 5.6,0 11.4,-0.4 | 5.4,-4.8 5,0 | -0.6,-3.8 -4.4,-0.4", turn: 95, face: shouting, tip: rear hand}
  knee-up: {joints: "-0.6,-9.4 -1.2,-10 | 3,3.4 5.6,0 | -3.4,3.6 0,5 | 4,-10.6 2.6,-6 | -0.6,-4.8 -1.6,0", tip: lead foot}
  snap-kick: {joints: "1,-9.6 -3.8,-9.2 | 3,1.4 5.4,-2.4 | -4,3 -1.6,6.2 | 6.2,-11 11.8,-12 | 0.2,-4.8 -1,0", face: shouting, tip: lead foot}
  wound-kick: {joints: "1,-8.6 2.6,-9.6 | 3,3.6 6,1 | -4.4,1.6 -6,5 | 3,-4.8 2.4,0 | -2.4,-5.4 -6.4,-5.4", tip: rear foot}
  high-kick: {joints: "2.4,-10.4 -5.6,-8.2 | -1,4.6 2,6.6 | -4.6,1.6 -8,4.2 | 2.2,-5.4 1,-0.4 | 7.8,-13.2 13,-16", turn: 20, tilt: -10, face: shouting, tip: rear foot}
  # Defences
  swayed: {joints: "-2.2,-7 -5.4,-8.4 | 3.6,2.4 5.6,-1.4 | -4,3 -7.4,5.4 | 1.6,-4.6 3.4,0 | -4.4,-4 -4.4,0", tilt: -12}
  guarded: {joints: "-0.8,-7.6 1.6,-9.8 | 3.8,1 3.8,-4.6 | 4.6,2.4 7.4,-2.4 | 2.6,-4.8 3.2,0 | -2.6,-3.8 -4.8,0", turn: 35, tilt: 8}
  drawn-across: {joints: "-0.4,-8 1.6,-9.8 | 0,4.2 -5,4 | -3.4,3.6 -1,6 | 2.9,-4.8 3.2,0 | -2,-4 -3.8,0", crossed: true}
  swatted: {joints: "0.6,-8.8 -1.2,-10 | 4.6,-2.2 8.8,-5.6 | -4.2,2.6 -5,6.4 | 3,-4.8 3.4,0 | -1.8,-4.4 -4,0", face: shouting}
  # In the air
  hovering: {joints: "0,-10 1.8,-9.8 | 3.4,3.4 7,1 | -3.6,3.4 -1,6.4 | 3.4,-7 0.4,-3.4 | -1.2,-5.4 -3.2,-1.4"}
  drifting: {joints: "0,-10.4 2.2,-9.8 | 3.6,3 7.2,0.4 | -4,3 -1.8,6.2 | 3.2,-7.2 -0.2,-4 | -1.6,-5.8 -4,-2.2"}
  tumbling: {joints: "1,-8 -8,-6 | 2.4,-4 6.4,-6 | -1,4.6 2.6,7.4 | 5.4,-10.4 8.6,-7.4 | 5,-6.4 8,-3", tilt: -35, face: hurt}
  flailing: {joints: "1,-8 -9,-4.4 | 0.6,-4.6 3.4,-8.4 | -2.6,4 -6.4,6 | 5,-11.4 9.6,-11 | 5.6,-8 7.6,-4", tilt: -35, face: hurt}
  # Hurt
  struck: {joints: "-0.6,-8.6 -5.2,-8.6 | 4.6,-0.6 8.6,-2.6 | 1,4.6 5.4,5.8 | 3.2,-5.8 5.2,-1.4 | -1,-4.4 -3.2,0", tilt: -22, face: hurt}
  winded: {joints: "-1.8,-7.8 3.4,-9.2 | 2,4.4 5,6.4 | -1,4.6 3.6,5 | 1.8,-4.6 2.8,0 | -2.4,-3.8 -4.6,0", tilt: 12, face: hurt}
  bounced: {joints: "1.6,-2.4 -9.8,-1.4 | 2,-4 5.6,-6.4 | 3,1 7.6,0 | 5.6,-5.6 10,-4.6 | 6,-3.4 10.4,-1.6", tilt: -90, face: hurt}
  lying: {joints: "1.6,-0.6 -10,0 | 4.4,0.6 8.4,1.6 | 4,1 8.4,1 | 5.6,-3.6 9,0 | 6.4,-0.6 11,0", turn: 30, tilt: -90, face: asleep}
  # Tells, and showing off
  boxing: {joints: "0.6,-7.6 3,-9.6 | 4,2.6 6.4,-2.4 | 1.4,4.4 5.6,0.8 | 3.8,-4.8 3.8,0 | -1.6,-3.8 -4.2,0", turn: 20}
  bobbing: {joints: "1,-8.8 2.4,-9.6 | 4.4,2 7.6,-2.4 | 1,4.4 4.8,0.6 | 3.4,-5 3.8,0 | -1.2,-4.4 -4,-0.5", turn: 20}
  signing: {joints: "0,-9.6 -0.8,-10 | 5,-1 6.4,-6.4 | -3.6,3.4 -0.6,6.2 | 1.4,-5 1.8,0 | -1.2,-4.8 -2.4,0"}
  lunging: {joints: "2.2,-7.4 4.6,-8.8 | 4,2.4 8,1 | -4.6,0.6 -2.2,-2.6 | 5.2,-4.8 5.2,0 | -0.8,-3.8 -4,0"}
  cheering: {joints: "0,-9.9 -0.6,-10 | 4.4,-3.4 6.6,-9 | -3.8,3.4 -0.4,6.4 | 1.4,-5 2,0 | -1.2,-5 -2.2,0", face: shouting}
  pumping: {joints: "0,-9.3 0,-10 | 4.8,-0.8 5.6,-5.8 | -3.8,3.4 -0.4,6.4 | 1.9,-5 2,0 | -1.2,-4.8 -2.2,0"}
  # Everyday
  explaining: {joints: "0,-10 0.4,-10 | 2.4,4.2 6.8,2.4 | -1.6,4.6 -1.2,8.6 | 0.7,-5 0.7,0 | -0.5,-5 -1,0", face: shouting}
  pausing: {joints: "0,-10 0,-10 | 2,4.4 6,4.6 | -1.6,4.6 -1.2,8.6 | 0.7,-5 0.7,0 | -0.5,-5 -1,0"}
  lead-step: {joints: "0,-9.4 0.6,-10 | -1,4.6 -2.4,8.2 | 1.4,4.6 4.4,7.4 | 1.6,-5 2.8,0 | -1,-4.8 -3,-0.3", turn: 20}
  rear-passing: {joints: "0,-10 0.6,-10 | 0.6,4.6 1.4,8.6 | -0.6,4.6 0.4,8.6 | -0.2,-5 -0.6,0 | 2,-5.8 0.2,-1.6", turn: 20}
  rear-step: {joints: "0,-9.4 0.6,-10 | 2,4.4 5,7 | -2.6,4.2 -3.6,8 | -2,-4.8 -4.4,-0.3 | 2.6,-5 4.2,0", turn: 20}
  lead-passing: {joints: "0,-10 0.6,-10 | 0.6,4.6 1.4,8.6 | -0.6,4.6 0.4,8.6 | 1.2,-5.8 -1.4,-1.6 | 0.6,-5 0.6,0", turn: 20}
  lead-stride: {joints: "0,-9.8 3.6,-9.4 | -4,2.4 -2.4,6.4 | 2.6,4 6.8,1.6 | 4.2,-7.6 5,-2.6 | -2.6,-5.8 -7,-4.4", turn: 45}
  rear-landing: {joints: "0,-8.6 3.6,-9.4 | 0,4.6 4,5.4 | -1,4.6 3,5.6 | 1,-4.6 -1,0 | 2.4,-5.4 -2,-4", turn: 30}
  rear-stride: {joints: "0,-9.8 3.6,-9.4 | 3,3.6 7,1 | -4.6,1.6 -3.4,5.8 | -3.4,-5.8 -8,-4.4 | 5,-7.6 6,-2.6", turn: 15}
  lead-landing: {joints: "0,-8.6 3.6,-9.4 | 0,4.6 4,5.4 | -1,4.6 3,5.6 | 1.6,-5.4 -3,-4 | 1.8,-4.6 0,0", turn: 30}
  pressed-up: {joints: "-1,-4.2 9.2,-3.8 | 0.6,5 1,12 | 0,5 0,12 | -5.6,-2.2 -10,0 | -5.6,-2 -10.4,0", turn: 60, tilt: 15}
  pressed-down: {joints: "-0.8,-1.6 10,-1 | -3,1 1,9 | -4,0 0,9 | -5.4,-1 -10,0 | -5.4,-0.8 -10.4,0", turn: 60, tilt: 15, face: hurt}
  seated: {joints: "0,-1.4 0,-10 | 1.8,4.4 4,7.2 | -1.8,4.4 -4,7.2 | 4,-1.2 -1.6,0 | -4,-1.2 1.6,0", face: asleep}

motions:
  idle: {keys: [{at: 1.2, pose: stance}], repeat_from: 0, rate: 7, breath: 0.9}
  stand: {keys: [{at: 2, pose: upright}], repeat_from: 0, rate: 4, breath: 0.6}
  wind-up:
    keys: [{at: 0, pose: stance}, {at: 0.13, pose: rise}, {at: 0.33, pose: cupped}, {at: 0.73, pose: cupped}]
    repeat_from: 0.33
    rate: 15
    breath: 0.4
    updraught: 0.8
  fire:
    keys: [{at: 0, pose: cupped}, {at: 0.07, pose: thrust}, {at: 0.2, pose: firing}, {at: 0.4, pose: firing}]
    repeat_from: 0.2
    rate: 15
    wind: 2
    smear: true
  lp: {keys: [{at: 0, pose: stance}, {at: 0.05, pose: coiled}, {at: 0.1, pose: jab}, {at: 0.17, pose: jab}, {at: 0.3, pose: stance}], smear: true}
  rp: {keys: [{at: 0, pose: stance}, {at: 0.05, pose: coiled}, {at: 0.1, pose: cross}, {at: 0.2, pose: cross}, {at: 0.35, pose: stance}], smear: true}
  lk:
    keys: [{at: 0, pose: stance}, {at: 0.05, pose: knee-up}, {at: 0.1, pose: snap-kick}, {at: 0.18, pose: snap-kick}, {at: 0.26, pose: knee-up}, {at: 0.35, pose: stance}]
    smear: true
  rk:
    keys: [{at: 0, pose: stance}, {at: 0.05, pose: wound-kick}, {at: 0.1, pose: high-kick}, {at: 0.2, pose: high-kick}, {at: 0.3, pose: knee-up}, {at: 0.4, pose: stance}]
    smear: true
  dodge: {keys: [{at: 0, pose: coiled}, {at: 0.05, pose: swayed}, {at: 0.2, pose: swayed}, {at: 0.35, pose: stance}]}
  block: {keys: [{at: 0, pose: boxing}, {at: 0.07, pose: guarded}, {at: 0.47, pose: guarded}], repeat_from: 0.07, rate: 15, wind: 1, breath: 0.4}
  deflect: {keys: [{at: 0, pose: drawn-across}, {at: 0.05, pose: drawn-across}, {at: 0.1, pose: swatted}, {at: 0.22, pose: swatted}, {at: 0.35, pose: stance}], smear: true}
  fly: {keys: [{at: 0, pose: hovering}, {at: 0.56, pose: drifting}, {at: 1.12, pose: hovering}], repeat_from: 0, rate: 8, wind: 1}
  power-up:
    keys: [{at: 0, pose: curled}, {at: 0.17, pose: curled}, {at: 0.33, pose: roaring}, {at: 0.83, pose: roaring}]
    repeat_from: 0.33
    rate: 12
    breath: 0.5
    updraught: 2
  hit: {keys: [{at: 0, pose: struck}, {at: 0.15, pose: struck}, {at: 0.3, pose: winded}, {at: 0.5, pose: stance}], wind: 0.5}
  fall: {keys: [{at: 0, pose: tumbling}, {at: 0.25, pose: flailing}, {at: 0.5, pose: tumbling}], repeat_from: 0, rate: 12, updraught: 1.5}
  down: {keys: [{at: 0, pose: struck}, {at: 0.1, pose: tumbling}, {at: 0.2, pose: lying}, {at: 0.3, pose: bounced}, {at: 0.4, pose: lying}, {at: 0.5, pose: lying}], repeat_from: 0.5}
  victory: {keys: [{at: 0, pose: cheering}, {at: 0.6, pose: cheering}, {at: 0.9, pose: pumping}, {at: 1.2, pose: cheering}], repeat_from: 0, rate: 10, wind: 0.5}
  gather: {keys: [{at: 0.6, pose: gathering}], repeat_from: 0, rate: 10, breath: 0.6, updraught: 1.2}
  fists: {keys: [{at: 0, pose: boxing}, {at: 0.25, pose: bobbing}, {at: 0.5, pose: boxing}], repeat_from: 0, rate: 12}
  trick: {keys: [{at: 0, pose: stance}, {at: 0.2, pose: signing}, {at: 1, pose: signing}], repeat_from: 0.2, rate: 10, breath: 0.6}
  feint: {keys: [{at: 0, pose: coiled}, {at: 0.1, pose: lunging}, {at: 0.25, pose: lunging}, {at: 0.35, pose: swayed}, {at: 0.5, pose: stance}]}
  walk:
    keys: [{at: 0, pose: lead-step}, {at: 0.2, pose: rear-passing}, {at: 0.4, pose: rear-step}, {at: 0.6, pose: lead-passing}, {at: 0.8, pose: lead-step}]
    repeat_from: 0
    rate: 10
  run:
    keys: [{at: 0, pose: lead-stride}, {at: 0.125, pose: rear-landing}, {at: 0.25, pose: rear-stride}, {at: 0.375, pose: lead-landing}, {at: 0.5, pose: lead-stride}]
    repeat_from: 0
    rate: 16
    wind: 1.5
  talk:
    keys: [{at: 0, pose: pausing}, {at: 0.17, pose: explaining}, {at: 0.33, pose: pausing}, {at: 0.5, pose: explaining}, {at: 0.83, pose: pausing}, {at: 1.33, pose: pausing}]
    repeat_from: 0
    rate: 6
  push-ups: {keys: [{at: 0, pose: pressed-up}, {at: 0.4, pose: pressed-down}, {at: 0.8, pose: pressed-up}], repeat_from: 0, rate: 10}
  meditate: {keys: [{at: 2.4, pose: seated}], repeat_from: 0, rate: 5, breath: 0.6, updraught: 0.5}

builds:
  fighter: {}
  compact: {legs: 13.5, torso: 9, arms: 11.2, chest: 5.2, belly: 3.6, hips: 3.7, leg: 2.3}
  slim: {legs: 15.5, torso: 9.5, chest: 4.3, belly: 3, hips: 3.5, arm: 1.6, leg: 2}
  tall: {legs: 17.5, torso: 11.5, arms: 13.5, chest: 5.6, belly: 3.8}
  lanky: {legs: 19, torso: 13.5, arms: 14.5, chest: 6.2, belly: 4, hips: 4.2, arm: 2.3, leg: 2.6}
  broad: {legs: 16, torso: 12, arms: 13.5, chest: 6.8, belly: 4.8, hips: 4.6, arm: 2.7, leg: 2.9}
  giant: {legs: 17, torso: 14.5, arms: 15.5, chest: 8.6, belly: 6, hips: 5.6, arm: 3.3, leg: 3.4, head: 1.08}
  short: {legs: 11, torso: 8.5, arms: 10, chest: 4.8, belly: 3.9, arm: 1.9, leg: 2.2}
  child: {legs: 9.5, torso: 7, arms: 8.5, chest: 3.9, belly: 3.3, hips: 3.3, arm: 1.6, leg: 1.9}
  imp: {legs: 9.5, torso: 7, arms: 10, chest: 3.7, belly: 2.9, hips: 3, arm: 1.3, leg: 1.5, head: 1.1}
  fat: {legs: 12.5, torso: 14, arms: 13, chest: 7.4, belly: 9, hips: 7.2, arm: 2.8, leg: 3.3, head: 1.1}
  dumpy: {legs: 7.5, torso: 11, arms: 9.5, chest: 5.8, belly: 7, hips: 6, arm: 2, leg: 2.3, head: 1.15}
  hulking: {legs: 14, torso: 16, arms: 17, chest: 10, belly: 8.4, hips: 7, arm: 4, leg: 4.2, head: 1.15, stoop: 2}
  vast: {legs: 8, torso: 21, arms: 15, chest: 11, belly: 15, hips: 14, arm: 3.6, leg: 4, head: 1.3}
  ape: {legs: 12.5, torso: 18, arms: 17, chest: 11.5, belly: 9.5, hips: 8.4, arm: 4.4, leg: 4.8, head: 1.6, stoop: 2}
  lizard: {legs: 14, torso: 14, arms: 7, chest: 6, belly: 8, hips: 7, arm: 1.4, leg: 4, head: 1.35, stoop: 7}
  bird: {legs: 10, torso: 14, arms: 17, chest: 4.4, belly: 5, hips: 4, arm: 1.3, leg: 1.4, stoop: 3}
  machine: {legs: 13, torso: 17, arms: 15, chest: 10, belly: 10, hips: 10, arm: 2, leg: 2.6, head: 0.85}
