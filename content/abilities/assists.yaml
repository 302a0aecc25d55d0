# yaml-language-server: $schema=../schema.json
# What allies do when called. An assist takes the turn, so each is worth rather more than a blast.
_assist: &assist {pl: 0, technique: effect, uses: 1, word: assist}

moves:
  raditz-drop: {<<: *assist, name: Raditz Drop, abilities: [dropped], about: "120 damage that nothing stops, and a stagger."}
  raditz-plummet: {<<: *assist, name: Raditz Plummet, abilities: [dropped-from-higher], about: "200 damage that nothing stops, and a stagger."}
  raditz-hold: {<<: *assist, name: Raditz Hold, abilities: [full-nelson], about: The foe misses a turn and drops their guard.}
  nappa-blast: {<<: *assist, name: Nappa Blast, abilities: [two-fingers], about: A free Eraser Cannon from 380.}
  nappa-demolition: {<<: *assist, name: Nappa Demolition, abilities: [planning-permission], about: A free Eraser Cannon from 470.}
  nappa-compost: {<<: *assist, name: Nappa Compost, abilities: [two-fingers, sown], about: "The Eraser Cannon, then weeds for 30 a turn."}
  vegeta-lesson: {<<: *assist, name: Vegeta Lesson, abilities: [like-this], about: "A Galick Gun, and your next hit is harder."}
  vegeta-masterclass: {<<: *assist, name: Vegeta Masterclass, abilities: [like-this, louder], about: "The Lesson, and a big voice for three turns."}
  vegeta-rescue: {<<: *assist, name: Vegeta Rescue, abilities: [like-this, nobody-but-me], about: "The Lesson, and he covers you for two turns."}
  burter-delivery: {<<: *assist, name: Burter Delivery, abilities: [hot-lunch], about: 180 HP and a third of your energy.}
  burter-express: {<<: *assist, name: Burter Express, abilities: [hot-lunch, their-lunch], about: "The Delivery, and the foe loses half their energy."}
  burter-stroll: {<<: *assist, name: Burter Stroll, abilities: [hot-lunch, no-hurry], about: "The Delivery, and longer counts for three turns."}
  freeza-favour: {<<: *assist, name: Freeza Favour, abilities: [through-you], about: "240 damage that nothing stops, and 80 to you."}
  freeza-courtesy: {<<: *assist, name: Freeza Courtesy, abilities: [past-you], about: "220 damage that nothing stops, and none to you."}
  freeza-clause: {<<: *assist, name: Freeza Clause, abilities: [small-print], about: "320 damage that nothing stops, and 120 to you."}
  seventeen-shield: {<<: *assist, name: Seventeen Shield, abilities: [spare-barrier], about: Hits on you do 160 less for two turns.}
  seventeen-watch: {<<: *assist, name: Seventeen Watch, abilities: [night-watch], about: Hits on you do 160 less for four turns.}
  seventeen-jump-start: {<<: *assist, name: Seventeen Jump Start, abilities: [spare-barrier, jump-leads], about: "The Shield, and free moves for four turns."}

abilities:
  dropped:
    name: Dropped
    when: used
    do: {to: foe, hp: -120, stagger: true, say: "Raditz! Drop something!"}
  dropped-from-higher:
    name: Dropped Further
    when: used
    do: {to: foe, hp: -200, stagger: true, say: "Raditz! No haystack!"}
  full-nelson:
    name: Full Nelson
    when: used
    do: {to: foe, give: no-guard, turns: 2, stun: 1, say: "Raditz! Hold on to this!"}

  two-fingers:
    name: Two Fingers
    when: used
    do: {assist: {by: Nappa, move: eraser-cannon, damage: 380}, say: "Nappa! That one. No, THAT one."}
  planning-permission:
    name: Planning Consent
    when: used
    do: {assist: {by: Nappa, move: eraser-cannon, damage: 470}, say: "Nappa! It's condemned!"}
  sown: {name: Sown, when: used, do: {to: foe, give: weeds, turns: 4}}
  weeds: {name: Weeds, about: They hug., when: turn, do: {hp: -30}}

  like-this:
    name: Like This
    when: used
    do: {give: harder-hit, turns: 1, assist: {by: Vegeta, move: galick-gun, damage: 320}, say: "Vegeta, I think I'm doing this rather well."}
  louder: {name: Louder, when: used, do: {give: big-voice, turns: 3}}
  nobody-but-me: {name: Nobody But Me, about: He has reserved the right to beat you., when: used, do: {give: braced, turns: 2}}

  hot-lunch:
    name: Hot Lunch
    when: used
    do: {hp: 180, energy: 33%, say: "Burter, could you... oh. Thank you."}
  their-lunch: {name: Their Lunch, when: used, do: {to: foe, energy: -50%}}
  no-hurry: {name: No Hurry, when: used, do: {give: longer-count, turns: 3}}

  through-you:
    name: Through You
    when: used
    do: [{to: foe, hp: -240}, {hp: -80, say: "Freeza! Wait until I've... ow."}]
  past-you:
    name: Past You
    when: used
    do: {to: foe, hp: -220, say: "Freeza! You missed me. You softie."}
  small-print:
    name: Small Print
    when: used
    do: [{to: foe, hp: -320}, {hp: -120, say: "Freeza! Paragraph nine. Ow."}]

  spare-barrier:
    name: Spare Barrier
    when: used
    do: {give: borrowed-barrier, turns: 2, say: "Seventeen! Are you up?"}
  night-watch:
    name: Night Watch
    when: used
    do: {give: borrowed-barrier, turns: 4, say: "Seventeen! I count as wildlife!"}
  borrowed-barrier: {name: Barrier, about: It hums., modify: {damage_taken: -160}}
  jump-leads: {name: Jump Leads, when: used, do: {give: free-blast, turns: 4}}
