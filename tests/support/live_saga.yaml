pack: {name: Steady figures}
rules:
  steady:
    abilities: true
    opening_strikes: 1
    tells: {name_int: 35, twist_int: 70, stagger: 80, breaking_strikes: 2}
    shouts: {damage: 20, energy: 10, exposure: [4, 9, 17, 28, 40], fewest: 3, keys_a_beat: 5}
    struggles:
      {push: 25, energy: 10, most: 12, pl_step: 20, head_start: 25, even: 20, damage: 200,
       most_lead: 100, beats: 5, usual_syllable: 3}
abilities:
  test-wrist: {name: Loose Wrist, cue: A sleeve flaps., opening: {word: cuff, do: {energy: 90}}}
  test-feint: {name: Sidestep, cue: A heel turns., feint: wide}
  test-blur: {name: Blur, vanish_ms: 2000}
  test-awaken: {name: Awaken, when: hits, uses: 1, do: {form: super-saiyan, to: foe}}
  test-cannon: {name: Cannon, modify: {damage_dealt: 300}}
  test-ally: {name: Ally, when: turn, do: {assist: {by: Al, move: masenko, damage: 500}}}
  test-tax: {name: Tax, when: turn, do: {to: foe, hp: -260}}
  test-jab: {name: Jab, opening: {word: rib, do: {to: foe, hp: -45}}}
  test-fuse: {name: Fuse, opening: {word: snip, do: [{energy: -30%}, {to: foe, remove: test-cannon}]}}
moves:
  finger-blast: {shout: [fin, ger, blast]}
