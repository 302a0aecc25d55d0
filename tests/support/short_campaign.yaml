# A whole campaign in one file: one week, one boss.
campaigns:
  long-weekend:
    name: The Long Weekend
    worlds: [earth]
    origins: origins
    first_moves: [kamehameha, finger-blast]
    masters: masters
    endings: [peace]
    places: [the bus stop]
    bosses:
      - {foe: yamcha, scene: yamcha-calls, trick: He is due a win., pl: 5000, hp: 900, energy: 500,
         usual_pl: 4000, usual_hp: 800, usual_energy: 300}
encounters:
  yamcha-calls:
    name: Yamcha
    text: '"Today is my day, {name}."'
    choices:
      fight: {say: It is not, fight: {foe: yamcha}}
  peace:
    name: Peace
    text: It was not his day.
