# yaml-language-server: $schema=schema.json
# What quick duel judges a pairing by. `python -m tests.bench.odds fit` writes it.
odds:
  with-abilities:
    hp: 276
    beans: 93
    energy: 64
    pl: 15.5
    form_percent: 17
    usual_kit: 83
    kits: {saibaman: 0, yamcha: 151, goten: 37, gohan: 27, oob: 25, krillin: 52, roshi: 126, raditz: 47,
      tien: 76, trunks: 86, nappa: 0, piccolo: 70, vegeta: 21, zarbon: 10, burter: 248, goku: 119,
      bardock: 103, android-19: 68, android-17: 144, freeza: 90, cell: 308}
  without-abilities:
    hp: 316
    beans: 146
    energy: 66
    pl: 27.1
    form_percent: 26
    usual_kit: 48
    kits: {saibaman: 0, yamcha: 145, goten: 160, gohan: 120, oob: 87, krillin: 111, roshi: 234, raditz: 234,
      tien: 227, trunks: 160, nappa: 58, piccolo: 151, vegeta: 157, zarbon: 163, burter: 343, goku: 215,
      bardock: 130, android-19: 76, android-17: 250, freeza: 74, cell: 167}
