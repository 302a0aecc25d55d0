# yaml-language-server: $schema=../schema.json
# Where a new Saiyan can come from.
encounters:
  origins:
    name: Where did you grow up?
    choices:
      wild:
        say: In the mountains
        backdrop: forest
        about: Your pod landed on a bear, who raised you. Hard to put down, and never short of a snack.
        gain: {hp: 60, items: {senzu: 1}}
      capsule:
        say: At Capsule Corp
        backdrop: town
        about: Three years an unpaid intern. You read a radar like a menu, and you kept the petty cash.
        gain: {int: 70, zeni: 700, items: {scouter: 1}}
      temple:
        say: In a cliff temple
        backdrop: mountains
        about: There were no stairs. You fly already, and you own one very heavy shirt.
        gain: {moves: [bukujutsu], garments: 15, speed: 20}

  later-origins:
    name: Where else might you have grown up?
    choices:
      border:
        say: In the next dimension
        backdrop: snake-way
        about: A clerical error. Ogres raised you in the post room, so you are thin, quick, and owed a life.
        gain: {lives: 1, speed: 60, energy: 200, moves: [solar-flare]}
