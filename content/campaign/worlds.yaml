# yaml-language-server: $schema=../schema.json
# The planets that can be searched: their maps, landmarks and twists.
_terrain: &sea {name: sea, colour: "#1c4f8f", marks: "   ~", minutes: 30, water: true}

_gear: &gear
  nimbus: {name: Flying Nimbus, step_minutes: 8}
  radar-tuned: {name: tuned radar, narrows: 1}
  army-drill: {name: army drill, dig_minutes: 75}

worlds:
  earth:
    name: Earth
    about: Home, with its town and most of its masters.
    backdrop: wasteland
    balls: 7
    deck: earth
    rival: pilaf
    rival_pictures: [map-pilaf-small, map-pilaf, map-pilaf-large]
    rival_steps: 2
    dragon: shenron
    dragon_art: shenron
    gear: *gear
    twists:
      legs: {kind: moving, name: It has legs, cells: 2, deck: earth-runners,
        rule: It runs two cells away from each ping. Herd it to a shore.}
      jammed: {kind: jammed, name: Jammed,
        rule: Army radio drowns the distance. A ping gives only a direction.}
      sunk: {kind: sunken, name: Under the sea, deck: earth-sea,
        rule: This one lies in the shallows. Dig from the beach or a swim.}
      decoy: {kind: decoy, name: A decoy, cells: 4,
        rule: Two signals. Ping within 4 cells of either to drop the fake.,
        foiled: An orange with stars drawn on it. It is ticking slightly. The radar is embarrassed.}
      race: {kind: race, name: A race, cells: 2, lead: 4,
        rule: Pilaf nears it with each ping or hole. Follow his tracks.,
        foiled: He has the dog carry him on a lap of honour.}
    landmarks:
      kame-house: {name: Kame House, x: 11, y: 12, scene: kame-house, pictures: [map-kame-house-small, map-kame-house]}
      korin: {name: Korin's tower, x: 3, y: 4, scene: korins-tower, pictures: [map-korin-small, map-korin]}
      capsule-corp: {name: Capsule Corp, x: 9, y: 4, scene: capsule-corp, pictures: [map-capsule-corp-small, map-capsule-corp]}
      baba: {name: Baba's palace, x: 7, y: 9, scene: babas-palace, pictures: [map-baba-small, map-baba]}
      red-ribbon: {name: Red Ribbon base, x: 18, y: 4, scene: red-ribbon-base, pictures: [map-red-ribbon-small, map-red-ribbon]}
    happenings:
      lift: {terrain: pd, minutes: 45, text: "A farmer gives you a lift. He used to have a shotgun, he says, and a power level."}
      capsule: {zeni: 80, text: "You tread on a capsule. It is a cash machine, briefly."}
      launch: {terrain: pdf, zeni: 120, text: "A blonde robs you, sneezes, and gives you everything in her bag."}
      dolphin: {terrain: w, minutes: 60, text: A dolphin gives you directions. They are better than the radar's.}
      fish: {terrain: w, zeni: 60, text: A fish bites your tail. You sell it at the next beach.}
      tail-steak: {terrain: fm, text: A dinosaur sees you coming and hides what is left of its tail.}
      bandit: {terrain: d, zeni: 50, text: "A desert bandit leaps out, sees your arms, and pays you."}
      avalanche: {terrain: im, minutes: 45, text: An avalanche is going your way.}
      arale: {terrain: pf, text: "A small girl runs past, splits the planet in two, and puts it back."}
      pillar: {minutes: 30, text: A man flies by on a stone pillar. You take the seat behind him.}
      snowman: {terrain: i, text: You pass a snowman with a power level of four. You let it live.}
      king: {terrain: p, text: The King of the World drives past. He is a dog. Nobody ever brings it up.}
    terrain:
      p: {name: grassland, colour: "#4f9a45", marks: '   "', minutes: 15,
        scenery: [map-grass-small, map-grass, map-grass-large]}
      w: *sea
      f: {name: forest, colour: "#2b6e3a", marks: "♣♣ ", minutes: 20,
        scenery: [map-tree-small, map-tree, map-tree-large]}
      m: {name: mountains, colour: "#7d7268", marks: "▲^", minutes: 30,
        scenery: [map-peak-small, map-peak, map-peak-large]}
      d: {name: desert, colour: "#c2a155", marks: "  ·", minutes: 20,
        scenery: [map-dune-small, map-dune, map-dune-large]}
      i: {name: ice, colour: "#a9cbd9", marks: "   ·", minutes: 20,
        scenery: [map-floe-small, map-floe, map-floe-large]}
    map: |
      wwiiiiiwwwwwiiiiiiiwww
      wiiimmiiwwwiiimmiiiiww
      wwpfmmpppwwwpfmmmffpww
      wppffmppppwppffmmfffpw
      wppfffppppppppffmffppw
      wwppfpppppppppppfpppww
      wwwppppddpp@pppppppwww
      wwppppddddppppffppwwww
      wpppmddddddpppfffpwwpw
      wppmmmddddpppwwffwwppw
      wwppmdddppppwwwwwwwpww
      wwwpppdppwwwwwppwwwwww
      wwwwppppwwwwwpffpwwddw
      wpwwwppwwwwwppfmppwdww
      wwwwwwwwwwwwwppppwwwww
  namek:
    name: Namek
    about: A small world with a second set of balls, and masters of its own.
    backdrop: namek
    needs: {flags: [ship]}
    balls: 7
    deck: namek
    rival: ginyu
    rival_pictures: [map-ginyu-small, map-ginyu, map-ginyu-large]
    rival_steps: 1
    dragon: porunga
    dragon_art: porunga
    gear: *gear
    twists:
      frog: {kind: moving, name: It hops, cells: 1, deck: namek-runners,
        rule: It hops one cell away from each ping. Corner it on its island.}
      jammed: {kind: jammed, name: Jammed,
        rule: A hundred cheap scouters are on. A ping gives only a direction.}
      sunk: {kind: sunken, name: Under the sea, deck: namek-sea,
        rule: Somebody sank this one in the shallows. Look along the shores.}
      decoy: {kind: decoy, name: A decoy, cells: 4,
        rule: Two signals. Ping within 4 cells of either to drop the fake.,
        foiled: "A boulder, painted orange, with a note: NICE TRY, FREEZA."}
      race: {kind: race, name: A race, cells: 2, lead: 4,
        rule: Ginyu nears it with each ping or hole. Follow his tracks.,
        foiled: The victory pose can be seen from orbit.}
    landmarks:
      village: {name: The village, x: 5, y: 5, scene: namek-village, pictures: [map-village-small, map-village]}
      guru: {name: Guru's rock, x: 9, y: 1, scene: gurus-rock, pictures: [map-guru-small, map-guru]}
      freezas-ship: {name: Freeza's car park, x: 13, y: 7, scene: freezas-car-park, pictures: [map-saucer-small, map-saucer]}
    happening_steps: 14
    happenings:
      suns: {text: A sun sets. The other two carry on as if nothing had happened.}
      five-minutes: {text: Somebody says that the planet has five minutes left. It has had them for years.}
      scouter: {terrain: pfm, zeni: 90, text: "You find a scouter. It reads you, bursts, and is worth more as scrap."}
      current: {terrain: w, minutes: 60, text: A very large fish mistakes you for a lift home and returns the favour.}
      crab: {terrain: w, text: A crab goes by with Bulma's sunglasses. It has been through a lot.}
      tidy: {terrain: pf, minutes: 30, text: The path ahead has been raked. All of Namek has been raked.}
    terrain:
      p: {name: blue grass, colour: "#3f8fb0", marks: '   "', minutes: 15}
      w: {<<: *sea, colour: "#1f6b4f"}
      f: {name: ajisa trees, colour: "#2f62a8", marks: "● ", minutes: 20,
        scenery: [map-ajisa-small, map-ajisa, map-ajisa-large]}
      m: {name: mesas, colour: "#a87860", marks: "▲ ", minutes: 30,
        scenery: [map-mesa-small, map-mesa, map-mesa-large]}
    map: |
      wwwwwwwwwwwwwwwwww
      wwppwwwwwmmwwwwwww
      wpffpwwwpmmpwwppww
      wwppwwwwwppwwpffpw
      wwwwwwppwwwwwwppww
      wwmwwpp@pwwwwwwwww
      wpmpwwpfpwwwpmwwww
      wwpwwwwpwwwppmpwww
      wwwwwwwwwwwwffwwww
      wwwwppfwwwwwwwwwww
      wwwwwwwwwwwwwwwwww
