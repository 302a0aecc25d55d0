# yaml-language-server: $schema=schema.json
# What quick duel judges a pairing by. `python -m tests.bench.odds fit` writes it.
odds:
  with-abilities:
    hp: 334
    beans: 144
    energy: 191
    pl: 17.8
    form_percent: 11
    usual_kit: 116
    kits: {saibaman: 145, yamcha: 184, goten: 150, gohan: 150, oob: 86, krillin: 79, roshi: 186, raditz: 133,
      tien: 77, trunks: 91, nappa: 35, piccolo: 17, vegeta: 0, zarbon: 32, burter: 296, goku: 127,
      bardock: 120, android-19: 16, android-17: 190, freeza: 94, cell: 239}
  without-abilities:
    hp: 437
    beans: 194
    energy: 121
    pl: 32.6
    form_percent: 29
    usual_kit: 127
    kits: {saibaman: 0, yamcha: 99, goten: 142, gohan: 109, oob: 43, krillin: 121, roshi: 224, raditz: 231,
      tien: 191, trunks: 178, nappa: 65, piccolo: 75, vegeta: 90, zarbon: 118, burter: 341, goku: 169,
      bardock: 80, android-19: 65, android-17: 184, freeza: 25, cell: 108}
