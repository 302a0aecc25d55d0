# yaml-language-server: $schema=../schema.json
# The bosses' signatures and phases. Every phase begins above the finisher line, and forbids `revert`.
abilities:
  no-way-back:
    name: No Way Back
    forbids: [revert]

  # Vegeta
  royal-temper:
    name: Royal Temper
    about: Say that he is short, and he forgets to guard.
    if: {every: 2}
    cue: He draws himself up to his full height.
    opening: {word: short, do: {to: foe, give: reckless, turns: 1}}
  too-proud:
    name: Too Proud
    about: A prince needs no moon. Yet.
    forbids: [fake moon]
  galick-challenge:
    name: Galick Challenge
    about: He takes a scratch personally.
    when: hurt
    if: {hp_at_most: 90%}
    uses: 1
    do: {struggle: galick-gun, say: "Stop THIS, and I shall learn your name."}
  wounded-pride:
    name: Wounded Pride
    when: hurt
    if: {hp_at_most: 65%}
    uses: 1
    do: {remove: too-proud, form: furious-prince, say: "Enough. Look up. I brought my own moon."}

forms:
  furious-prince:
    name: Furious Prince
    multiplier: 1.2
    aura: "#c678ff"
    abilities: [no-way-back]
    favourites: [big-bang-attack]
    about: Vegeta with his pride hurt. The moon comes next.
