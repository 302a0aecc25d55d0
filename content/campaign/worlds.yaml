# yaml-language-server: $schema=../schema.json
# The planets that can be searched: their maps, landmarks and twists.
_terrain: &sea {name: sea, colour: "#1c4f8f", marks: "   ~", minutes: 30, water: true}

worlds:
  earth:
    name: Earth
    about: Home, with its town and most of its masters.
    backdrop: wasteland
    balls: 7
    deck: earth
    rival: pilaf
    rival_steps: 2
    dragon: shenron
    terrain:
      p: {name: grassland, colour: "#4f9a45", marks: '   "', minutes: 15}
      w: *sea
      f: {name: forest, colour: "#2b6e3a", marks: "♣♣ ", minutes: 20}
      m: {name: mountains, colour: "#7d7268", marks: "▲^", minutes: 30}
      d: {name: desert, colour: "#c2a155", marks: "  ·", minutes: 20}
      i: {name: ice, colour: "#a9cbd9", marks: "   ·", minutes: 20}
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
    rival_steps: 1
    dragon: porunga
    terrain:
      p: {name: blue grass, colour: "#3f8fb0", marks: '   "', minutes: 15}
      w: {<<: *sea, colour: "#1f6b4f"}
      f: {name: ajisa trees, colour: "#2f62a8", marks: "● ", minutes: 20}
      m: {name: mesas, colour: "#a87860", marks: "▲ ", minutes: 30}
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
