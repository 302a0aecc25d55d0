# yaml-language-server: $schema=../schema.json
# What signatures and openings lend. Each is named for what it does, as a count leaves no time to read more.
abilities:
  reckless:
    name: Reckless
    about: Too cross to guard.
    modify: {damage_dealt: 40, damage_taken: 110}
  harder-hit:
    name: Harder Hit
    modify: {damage_dealt: 70}
