odds:
  with-abilities: {hp: 100}
  without-abilities: {hp: 100}
