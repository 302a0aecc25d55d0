# yaml-language-server: $schema=schema.json
# The World Tournament. docs/tournament.md explains how the field is scaled.
tournaments:
  world:
    name: World Tournament
    about: Thirty-two fighters, five fights and one bean.
    rules: saga
    backdrop: tournament
    judgement: normal
    ranks: [amateur, regional, national, continental, world-class]
    bean: senzu
    beans: 1
    offered: 3
    replays: 2
    favourites: 1

    rounds:
      first: {name: first round, pl: 90, lasts: 4, talents_add: 0, toll: 40, energy: 500}
      second: {name: second round, pl: 100, lasts: 4.5, talents_add: 20, toll: 52, energy: 600}
      quarter: {name: quarter-final, pl: 105, lasts: 5, talents_add: 40, toll: 58, energy: 700}
      semi: {name: semi-final, pl: 110, lasts: 5.5, talents_add: 60, toll: 62, energy: 800}
      final: {name: final, pl: 120, lasts: 6.5, talents_add: 80, toll: 77, energy: 1000}

    weigh_in:
      bouts: 30
      round: {pl: 110, lasts: 6, toll: 90, energy: 800}
      # `python -m tests.bench.tournament roster` weighs these at greater length, and writes them here.
      known:
        saibaman: {deals: 83, takes: 119}
        yamcha: {deals: 72, takes: 66}
        goten: {deals: 61, takes: 90}
        gohan: {deals: 71, takes: 83}
        oob: {deals: 76, takes: 96}
        krillin: {deals: 63, takes: 47}
        roshi: {deals: 80, takes: 36}
        raditz: {deals: 71, takes: 86}
        tien: {deals: 60, takes: 38}
        trunks: {deals: 66, takes: 52}
        nappa: {deals: 68, takes: 116}
        piccolo: {deals: 70, takes: 54}
        vegeta: {deals: 105, takes: 142}
        zarbon: {deals: 97, takes: 68}
        burter: {deals: 152, takes: 57}
        goku: {deals: 102, takes: 42}
        bardock: {deals: 86, takes: 50}
        android-19: {deals: 90, takes: 90}
        android-17: {deals: 143, takes: 88}
        freeza: {deals: 124, takes: 42}
        cell: {deals: 148, takes: 39}

    scaling:
      least_hp: 1600
      most_hp: 2000
      most_foe_hp: 3600
      gap_steps: 10
      most_handicap: 250
      stronger: Fired Up
      weaker: Stage Fright

    announcer:
      draw:
        - Thirty-two fighters, one belt, and a ring that is very nearly paid for!
        - Welcome! Killing is against the rules. So is the roof, after last year.
        - The lots are drawn! Would whoever ate number nineteen please come to the desk.
        - Good afternoon! The first three rows are reminded that they signed something.
      billing:
        - "{foe}! I have a card about them, and it is blank!"
        - "Here is {foe}, who was not on the list this morning!"
      won:
        - "{you} goes through! {foe} goes through the wall."
        - I saw none of that, ladies and gentlemen, and it was magnificent!
        - "{foe} is out, and would like it known that the sun was in their eyes."
        - A win for {you}! Could we have a broom to the ring, please.
        - "{you} advances! {foe} gets a voucher."
      scraped:
        - "{you} wins, and is being told so slowly, by a doctor."
        - Both are down! No, one of them is bowing. It is {you}!
        - "{you} goes through, in the sense that most of them does."
        - I had already written {foe} on the card! Has anyone a rubber?
      upset:
        - "{winner} has beaten {loser}! A bookmaker has fainted."
        - "{loser} is out, to {winner}. We have checked twice."
        - "{loser} left the ring to take a call. {winner} wins!"
        - "{winner} beats {loser}, and looks as worried about it as anyone."
        - "{loser} is still powering up. {winner} has gone through."
      tied:
        - A tie! The rulebook says "again". It is a short rulebook.
        - Nothing between them! Back to your corners, if you can find them.
      judged:
        - The judges have a train to catch, and give it to {winner}.
      lost:
        - "{winner} takes the belt! {you} takes the bus."
        - "{winner} is champion! A hand too for {you}, who may need one getting up."
        - The belt goes to {winner}. {you} may keep the towel.
      champion:
        - "{you} is champion of the world! The prize money will just cover the ring."
        - It is over! It is {you}! I have been under this table since the quarter-final!
        - "{you} wins it all! {foe} is asking about a plate for second."

    # `python -m tests.bench.tournament field` measures `deals` and `takes`, and writes them here.
    field:
      - {who: saibaman, deals: 156, takes: 197, billing: "Planted at noon, and already in the draw: Saibaman!"}
      - {who: yamcha, deals: 150, takes: 138, billing: "Yamcha! He has asked me to say that this is his year."}
      - {who: goten, deals: 136, takes: 182, billing: "Goten! He has a note saying that he is eighteen. It is in crayon."}
      - {who: gohan, deals: 114, takes: 192, billing: "Gohan, who would like to be finished in time for the library!"}
      - {who: krillin, deals: 94, takes: 145, billing: "Krillin! Please do not photograph the head with a flash."}
      - {who: roshi, deals: 141, takes: 122, billing: "A mysterious old master, who is certainly not Master Roshi!"}
      - {who: raditz, deals: 117, takes: 175, billing: "Raditz! The hair has been searched, and we found a steward."}
      - {who: tien, deals: 90, takes: 156, billing: "Tien! He has entered once, whatever it looks like later."}
      - {who: trunks, deals: 149, takes: 149, billing: "Trunks! His mother owns the ring, but do not let that sway you."}
      - {who: nappa, deals: 128, takes: 206, billing: "Nappa! He has been told to leave the city where it is."}
      - {who: piccolo, deals: 91, takes: 176, billing: "Piccolo, who has been standing on our flagpole since Tuesday!"}
      - {who: vegeta, deals: 203, takes: 235, billing: "Vegeta! I am to read out all of his titles, and I am not going to."}
      - {who: zarbon, deals: 116, takes: 193, billing: "Zarbon! He asks to be hit on the left side only."}
      - {who: burter, deals: 296, takes: 198, billing: "Burter! That was him. There he goes again."}
      - {who: goku, deals: 272, takes: 166, billing: "Goku! The competitors' buffet is now closed."}
      - {who: bardock, deals: 135, takes: 139, billing: "Bardock, who knows the result and has been asked not to bet!"}
      - {who: android-19, deals: 225, takes: 200, billing: "Android 19! Please do not feed him."}
      - {who: android-17, deals: 217, takes: 212, billing: "Android 17! He arrived in a van, and the owner would like it back."}
      - {who: freeza, deals: 136, takes: 132, billing: "Lord Freeza, who is a wonderful person, and is standing right behind me!"}
      - {who: cell, deals: 260, takes: 141, billing: "Cell! He has some notes on how we run a tournament."}
      - {who: king-piccolo, deals: 108, takes: 181, billing: "King Piccolo! The eggs in the changing room are not for lunch."}
      - {who: king-cold, deals: 164, takes: 165, billing: "King Cold, who has made an offer for the stadium, with us in it!"}
      - {who: android-13, deals: 217, takes: 193, billing: "Android 13! The cap stays on. We did ask."}
      - {who: pilaf, deals: 108, takes: 210, billing: "The Pilaf Machine! Three competitors, one entry fee."}
      - {who: ginyu, deals: 146, takes: 187, billing: "Captain Ginyu! Please check that you leave in the body that you came in."}
      - {who: bear-thief, deals: 96, takes: 154, billing: "The Bear Thief! Has anyone seen the prize money?"}
      - {who: dinosaur, deals: 373, takes: 179, billing: "A dinosaur! We have been through the rules, and there is nothing."}
      - {who: pirate-robot, deals: 188, takes: 193, billing: "The Pirate Robot! Its entry form was a cannonball."}
      - {who: metallitron, deals: 157, takes: 208, billing: "Major Metallitron! Does anybody have a very large battery?"}
      - {who: tambourine, deals: 97, takes: 197, billing: "Tambourine! He has asked for a list of all the other fighters. How nice."}
      - {who: yajirobe, deals: 172, takes: 181, billing: "Yajirobe, who thought that this was the queue for noodles!"}
      - {who: general-blue, deals: 167, takes: 181, billing: "General Blue! He has wiped the ring, and will wipe it again after you."}
      - {who: murasaki, deals: 160, takes: 173, billing: "Murasaki, master of concealment! He is behind that small flag."}
      - {who: giran, deals: 233, takes: 188, billing: "Giran! The ring is still sticky from his last visit."}
      - {who: nam, deals: 213, takes: 189, billing: "Nam! He is fighting for his village, so do feel terrible."}
      - {who: hercule, deals: 232, takes: 154, billing: "MR. SATAN! I am contractually unable to say it more quietly."}
      - {who: videl, deals: 153, takes: 180, billing: "Videl, who is the one in that family to worry about!"}
      - {who: spopovich, deals: 205, takes: 197, billing: "Spopovich! He looks well. He does not look well."}
      - {who: tao, deals: 133, takes: 212, billing: "Mercenary Tao! Whoever parked a pillar on the roof, please move it."}
      - {who: appule, deals: 166, takes: 185, billing: "Appule! No, nor have I."}
      - {who: cui, deals: 210, takes: 177, billing: "Cui, who describes himself as somebody's rival!"}
      - {who: dodoria, deals: 153, takes: 197, billing: "Dodoria! The front row may wish to become the ninth row."}
      - {who: guldo, deals: 282, takes: 178, billing: "Guldo! He is holding his breath, so I shall keep this very, very, very, very brief."}
      - {who: recoome, deals: 227, takes: 220, billing: "Recoome! He will now spell it for you, with his legs."}
      - {who: jeice, deals: 244, takes: 212, billing: "Jeice! There will be a short delay for the hair."}
      - {who: turles, deals: 212, takes: 180, billing: "Turles! No, madam, it only looks like him."}
      - {who: cooler, deals: 168, takes: 223, billing: "Cooler! Do not mention his brother. I have just mentioned his brother."}
      - {who: android-18, deals: 230, takes: 165, billing: "Android 18, who is here for the money and has brought a bag!"}
      - {who: android-16, deals: 121, takes: 185, billing: "Android 16! We are waiting for a sparrow to leave his shoulder."}
      - {who: gero, deals: 168, takes: 165, billing: "Dr. Gero! He has built a good part of today's draw."}
      - {who: cell-junior, deals: 199, takes: 179, billing: "Cell Junior! Aged one day, and big for it."}
      - {who: king-chappa, deals: 236, takes: 180, billing: "King Chappa, a former champion, as he will tell you!"}
      - {who: pui-pui, deals: 207, takes: 188, billing: "Pui Pui! He finds our gravity adorable."}
      - {who: salza, deals: 307, takes: 177, billing: "Salza! He has sent back the ring twice."}
      - {who: android-14, deals: 258, takes: 223, billing: "Android 14! His interview was over quickly."}
      - {who: yakon, deals: 198, takes: 171, billing: "Yakon! He has eaten the floodlights, so we had better get on."}
      - {who: bojack, deals: 253, takes: 189, billing: "Bojack! He was let out specially."}

tournament_ranks:
  amateur:
    name: Amateur
    hardship: One Small Towel
    about: A quarter of your wounds carry into the next fight.
    mends: 75
  regional:
    name: Regional
    hardship: Home Crowd
    about: Once a fight, the crowd revives a flagging foe.
    foe_abilities: [tournament-home-crowd]
  national:
    name: National
    hardship: Midday Sun
    about: From round 5 of a fight, each turn costs you HP.
    abilities: [tournament-midday-sun]
  continental:
    name: Continental
    hardship: Old Tapes
    about: Your blasts deal less until you land a combo.
    foe_abilities: [tournament-old-tapes, tournament-not-on-the-tapes]
  world-class:
    name: World Class
    hardship: Bean Counters
    about: The committee has cut the bean.
    beans: 0

abilities:
  tournament-home-crowd:
    name: Home Crowd
    about: They have brought a drum.
    when: hurt
    if: {hp_at_most: 650}
    uses: 1
    do: {hp: 70, energy: 70}
  tournament-midday-sun:
    name: Midday Sun
    about: The only shade is under the announcer.
    when: turn
    if: {round_at_least: 5}
    do: {hp: -15}
  tournament-old-tapes:
    name: Old Tapes
    about: They know that one. They can do the voice.
    if: {attack: ki}
    modify: {damage_taken: -25}
  tournament-not-on-the-tapes:
    name: Not on the Tapes
    about: Nobody filmed the punching.
    when: hurt
    if: {attack: combo}
    uses: 1
    do: {remove: tournament-old-tapes}
