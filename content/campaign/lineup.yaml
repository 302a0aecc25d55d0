# yaml-language-server: $schema=../schema.json
# Every foe's own figures, which stay, by the week that they suit. The bosses' are in campaign.yaml
# and alternate-bosses.yaml. Each `_week` line moves all who share it; a foe may override any part.
_weeks:
  - &week-1 {week: 1, pl: 5400, hp: 920, energy: 400}
  - &week-2 {week: 2, pl: 9800, hp: 950, energy: 500}
  - &week-3 {week: 3, pl: 12000, hp: 950, energy: 700}
  - &week-4 {week: 4, pl: 23000, hp: 950, energy: 900}
  - &week-5 {week: 5, pl: 36000, hp: 1000, energy: 1000}
  - &week-6 {week: 6, pl: 45000, hp: 1000, energy: 1100}
  - &week-7 {week: 7, pl: 74000, hp: 1000, energy: 1100}
  - &week-8 {week: 8, pl: 92000, hp: 1000, energy: 1300}
  - &week-9 {week: 9, pl: 105000, hp: 1000, energy: 1500}

lineups:
  border:
    name: The Cracked Border
    yields_under: 45
    yield_minutes: 30
    yields: "{foe} takes a good look at you, and remembers an appointment."
    adds: {story: returns, town: later-spars, challengers: later-challengers, earth: later-guardians}
    foes:
      # The town's board
      giran: {<<: *week-1, yields: Giran spits out the bus shelter and straightens the timetable.}
      nam: {<<: *week-1, pl: 5600, yields: '"I apologise in arrears," says Nam, and lies down neatly.'}
      spopovich: {<<: *week-2, yields: Spopovich feels something for the first time in years. He goes home to think about it.}
      murasaki: {<<: *week-2, pl: 9400, yields: '"You want my brother," say all five of him.'}
      cui: {<<: *week-3, yields: '"Is that Freeza behind you?" You do not turn round. "Pity," says Cui. "I would rather it was."'}
      king-chappa: {<<: *week-3, yields: He puts up all eight hands.}
      recoome: {<<: *week-4, yields: '"Recoome… GIVE… UP!" It has a pose, and the pose takes longer than the fight would have.'}
      jeice: {<<: *week-5, yields: '"Not with the hair just done, mate." He lies down on a towel.'}
      gero: {<<: *week-6, yields: '"This is not in my data." He tears out the page, and leaves by the window.'}
      salza: {<<: *week-6, yields: He shrugs. It is a magnificent shrug and it takes him all the way home.}
      android-16: {<<: *week-7, yields: '"You are not Goku, and you are frightening the birds." He sits down.'}
      cell-junior: {<<: *week-8, yields: It has a note from its father.}
      android-14: {<<: *week-8, yields: '"Son Goku," he says, in the tone of a resignation letter.'}
      bojack: {<<: *week-9, yields: He asks whether the star is still available.}

      # Guardians on Earth
      bear-thief: {<<: *week-1, pl: 5000, hp: 850, yields: The bear explains that today is a free day. He has just decided.}
      dinosaur: {<<: *week-1, pl: 5600, yields: It opens wide and says "ah".}
      tambourine: {<<: *week-2, yields: Tambourine looks at you and then crosses himself off the list.}
      yajirobe: {<<: *week-2, pl: 9000, yields: '"I was never here," says a bush, with its mouth full.'}
      general-blue: {<<: *week-3, yields: He gives you the hard stare. You give it back. He asks to be excused.}
      pirate-robot: {<<: *week-4, yields: PARLEY.EXE. It runs up a small white flag that is still in its wrapper.}
      pui-pui: {<<: *week-6, yields: You had not noticed that the gravity was on. He turns it off anyway.}
      metallitron: {<<: *week-7, yields: '"Battery at ninety percent. Insufficient." He switches himself off.'}
      yakon: {<<: *week-8, yields: He says that he has already eaten.}

      # Guardians on Namek
      appule: {<<: *week-4, pl: 20000, hp: 850, yields: '"Oh, thank goodness." He hands you the clipboard and goes off shift.'}
      guldo: {<<: *week-4, pl: 23000, yields: 'He stops time, has a good look at you, and is a long way off when it starts again.'}
      dodoria: {<<: *week-5, yields: The spiky boulder decides that it is a boulder after all.}

      # Rivals
      pilaf: {<<: *week-3, pl: 11000, hp: 850, energy: 600, yields: '"Shu! The surrender lever!" It is the only one with a label.'}
      ginyu: {<<: *week-5, pl: 30000, yields: The Captain has a pose for this too. It is called Lying Very Still.}

      # Tournaments and spars
      gohan: {<<: *week-1, pl: 5600, hp: 950, yields: '"I have done the sums," says Gohan, "and I would rather read."'}
      goten: {<<: *week-2, pl: 8300, hp: 810, yields: '"No fair! You practised!"'}
      hercule: {<<: *week-2, pl: 7800, hp: 760, yields: His old stomach trouble comes on from forty paces.}
      videl: {<<: *week-2, yields: '"I can count," says Videl. "Show me how you did that."'}
      krillin: {<<: *week-5, pl: 26000, hp: 850, yields: '"I know how this one goes," says Krillin, and steps out of the ring.'}
      tien: {<<: *week-5, yields: He looks at you with all three eyes. It is unanimous.}
      trunks: {<<: *week-7, pl: 44000, hp: 600, energy: 1300, yields: '"I have seen how this ends," says Trunks. "Twice."'}
      piccolo: {<<: *week-8, pl: 78000, hp: 1050, yields: Piccolo puts the turban back on.}

      # Avengers, and the help
      saibaman: {<<: *week-2, pl: 6400, hp: 620, yields: It digs a small hole and plants itself.}
      tao: {<<: *week-3, pl: 14000, hp: 1050, yields: 'He reads the contract again, and finds a clause.'}
      turles: {<<: *week-4, pl: 23000, hp: 1000, yields: He puts the fruit back. Even the bitten one.}
      bardock: {<<: *week-7, pl: 45000, hp: 700, yields: '"I have just had a second vision," says Bardock. "Good afternoon."'}
      cooler: {<<: *week-7, pl: 62000, hp: 1050, yields: '"I shall tell Father that you were out."'}
      android-18: {<<: *week-9, yields: '"Not in this jacket." She puts her earrings back in.'}
