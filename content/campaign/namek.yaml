# yaml-language-server: $schema=../schema.json
# Namek: the landing, the village and its people.
characters:
  dende: {name: Dende, roster: false, pl: 10, look: {sprite: kid, skin: "#6fc060", hair: "#6fc060", clothes: "#f2ead8", trim: "#b03848"}}
  moori: {name: Elder Moori, roster: false, pl: 500, look: {sprite: elder, skin: "#5aa858", clothes: "#f2ead8", trim: "#b03848"}}
  nail: {name: Nail, roster: false, pl: 42000, look: {sprite: elder, skin: "#5ab050", clothes: "#30407c", trim: "#f2ead8"}}

encounters:
  namek-landing:
    name: Namek
    deck: story
    where: namek
    needs: {flags: [ship]}
    who: dende
    backdrop: namek
    text: |
      Green sky, blue grass, three suns and no bedtime. You step out on to the only thing that anyone here has planted this year.
      A small boy looks at your feet. "That took me since March," he says. "I'm Dende. You had better come and meet the elder."
    stage:
      - {who: ship, do: enter, way: above, at: 12}
      - {who: you, do: enter, way: left, at: 44, cue: You step}
      - {who: dende, do: enter, way: right, at: 76, cue: A small boy}
      - {who: dende, do: speak, cue: That took}
    gain: {then: namek-welcome}
  namek-welcome:
    name: The village
    where: namek
    who: moori
    backdrop: namek-village
    text: |
      Eleven white houses, and everybody is related. "Welcome," says Elder Moori. "Our last visitors killed us all, so forgive us if we don't get up."
      He lays on a banquet. It is water. "The balls are out on the islands. So is a purple man who dances. Call in whenever you pass."
    stage:
      - {who: you, at: 10}
      - {who: dende, at: 40}
      - {who: moori, at: 64}
      - {who: nail, at: 90}
      - {who: moori, do: speak, cue: Welcome}

  namek-village:
    name: The village
    where: namek
    who: moori
    backdrop: namek-village
    text: Moori is hoeing. Dende is healing a lettuce. Nail is standing with his arms folded, which is a full-time post. They all stop to offer you some water.
    stage:
      - {who: you, at: 10}
      - {who: dende, at: 40}
      - {who: moori, at: 64}
      - {who: nail, at: 90}
    choices:
      gossip: {say: Take the waters with Moori, limit: weekly, pay: {hours: 1}, gain: {reveals: 1, text: '"A cheeky little rainfall. Now, my brother keeps his under the mat."'}}
      replant: {say: Replant Dende's seedling, limit: once, pay: {hours: 2}, gain: {hp: 15, flags: [ajisa-planted], text: He heals an old bruise that you had thought was a kneecap.}}
      stand: {say: Stand about with Nail, limit: once, pay: {hours: 2}, gain: {energy: 80, text: '"Good talk," he says.'}}
  gurus-rock:
    name: Guru's rock
    where: namek
    who: nail
    backdrop: namek
    text: '"The Grand Elder is dying," says Nail. "He has been dying for ninety years. Mornings are best." From inside, a vast voice asks who is at the door, and whether they could move the chair.'
    stage:
      - {who: you, at: 14}
      - {who: nail, at: 48}
      - {who: guru, at: 82}
      - {who: nail, do: speak, cue: The Grand}
    choices:
      chair: {say: Move the chair, limit: once, about: He is in it., pay: {hours: 2}, gain: {pl: 300, text: '"No," says Guru. "It was better before."'}}
      children: {say: Ask after his children, limit: once, pay: {hours: 3}, gain: {reveals: 2, text: There are a hundred and nine. Two of them are sitting on dragon balls.}}
  freezas-car-park:
    name: Freeza's car park
    where: namek
    picture: ship
    backdrop: namek
    text: Five pods are parked across six bays. The machine takes the currency of any planet that still exists.
    choices:
      tickets: {say: Ticket the Ginyu Force, limit: once, pay: {hours: 1}, gain: {zeni: 400, text: They pay at once. They are monsters but they are not animals.}}
      tank: {say: Use the healing tank, limit: once, pay: {zeni: 300}, gain: {hp: 15, text: You come out smelling of spearmint and Vegeta.}}

  big-frog:
    name: A bigger frog
    deck: namek-runners
    where: namek
    picture: round-frog
    backdrop: namek
    text: The frog is exactly the size and shape of a Namekian dragon ball, plus a very thin frog.
    choices:
      joke: {say: Tell it one of King Kai's, pay: {hours: 1}, gain: {ball: true, text: It gags.}}
      flies: {say: Buy it something smaller, pay: {zeni: 150}, gain: {ball: true, text: It trades down to a melon.}}
  crab:
    name: The crab
    deck: namek-sea
    where: namek
    picture: crab
    backdrop: namek
    text: A crab the size of a bungalow has filed it with her eggs. She counts them every minute, and she is good at it.
    choices:
      sit: {say: Curl up and take its place, pay: {hours: 2}, gain: {ball: true, text: You hatch at teatime. She is disappointed but supportive.}}
      melon: {say: Swap it for a beach ball, pay: {zeni: 200}, gain: {ball: true, text: She has never had one so promising.}}
