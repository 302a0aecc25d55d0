# yaml-language-server: $schema=../schema.json
# The campaign's schedule and figures. docs/campaign.md explains how to write another.
campaigns:
  border:
    name: The Cracked Border
    about: Nine weeks, nine old enemies, and one Saiyan nobody has heard of.
    rules: saga
    worlds: [earth, namek]
    lineup: border
    alternates: [king-piccolo, king-cold, android-13]
    ranks: [mid-class, elite, royal-guard, prince, legend]
    origins: origins
    later_origins: later-origins
    training:
      disciplines: [body, ki, speed, mind]
      progress: {training: 10, garments: 15, lesson: 5, ship: 5, road: 3}
      first: 20
      later: [30, 45]
      offered: 3
      held: 6
    story: story
    masters: masters
    town: town
    challengers: challengers
    death: check-in
    revival: wished-back
    afterlife: next-dimension
    road: snake-way
    road_end: king-kais-planet
    finale: the-last-count
    endings: [ending-ruins, ending-feared, ending-friends, ending-scarred, ending-whole]
    first_moves: [kamehameha, finger-blast, destructo-disc, masenko, dodon-ray, spirit-ball, double-sunday]
    reserved:
      [zanzoken, instant-transmission, ki-barrier, multi-attack, shock-wave, split-form, fusion,
       fake-moon, spirit-bomb, final-flash, solar-kamehameha,
       demon-wave, borrowed-sword, deadly-bomber]
    looks:
      spiky: {sprite: spiky, clothes: "#1fa39a", trim: "#f2ead8"}
      swept: {sprite: swept, clothes: "#c8372d", trim: "#2a2a3a", skin: "#d9a06b"}
      ponytail: {sprite: ponytail, clothes: "#e8b93b", trim: "#7b4bb8", skin: "#9a6238"}
      bob: {sprite: bob, clothes: "#e0609a", trim: "#f2ead8"}
      small: {sprite: kid, clothes: "#3f9b4f", trim: "#e8b93b", skin: "#b97a4a"}
      crest: {sprite: mohawk, clothes: "#2f55b8", trim: "#f08a24", hair: "#c8372d"}
    omen: crack
    places: [East City, Ginger Town, Papaya Island, North City, the good noodle shop, South City, Yunzabit]
    road_words: [run, leap, scale, coil, cloud, duck, bend, hop, spine, dash, loop, climb, slide, vault]
    bosses:
      - {foe: raditz, scene: raditz, saga: Saiyans, pl: 6200, hp: 1650, energy: 600,
         usual_pl: 5600, usual_hp: 950, usual_energy: 400,
         trick: "When he dives, type tail, and his guard falls. Hurt, he drops those who cannot fly: blast the ground."}
      - {foe: nappa, scene: nappa, saga: Saiyans, pl: 9000, hp: 1750, energy: 800,
         usual_pl: 9800, usual_hp: 950, usual_energy: 500,
         trick: "First a Saibaman that grabs and explodes. Then watch Nappa gather: break it with a combo, or block."}
      - {foe: vegeta, scene: vegeta, saga: Saiyans, pl: 13000, hp: 2100, energy: 700,
         usual_pl: 12000, usual_hp: 950, usual_energy: 700,
         trick: "Keep energy for his beam struggle. Hurt, he makes a moon: cut his tail, or type oozaru under it."}
      - {foe: zarbon, scene: zarbon, saga: Namek, pl: 31000, hp: 1450, energy: 1200,
         usual_pl: 23000, usual_hp: 950, usual_energy: 900,
         trick: "He feints: a kiss turns homing, a flick of the braid heavy, a bow wide. Then a monster."}
      - {foe: burter, scene: burter, saga: Namek, pl: 37000, hp: 1650, energy: 1200,
         usual_pl: 36000, usual_hp: 1000, usual_energy: 1000,
         trick: "His combos vanish as the count starts: learn them in the wind-up. Bait out his two Zanzoken charges."}
      - {foe: freeza, scene: freeza, saga: Namek, pl: 43000, hp: 1150, energy: 1500,
         usual_pl: 45000, usual_hp: 1000, usual_energy: 1100,
         trick: "Three forms, and each heals him. Homing discs need four dodges or three deflects. Do not give up."}
      - {foe: android-19, scene: android-19, saga: Androids, pl: 74000, hp: 1300, energy: 900,
         usual_pl: 74000, usual_hp: 1000, usual_energy: 1100,
         trick: "He drinks ki. Take his wrist, use fists or a heavy blast, or feed him until he bursts."}
      - {foe: android-17, scene: android-17, saga: Androids, pl: 104000, hp: 1400, energy: 900,
         usual_pl: 92000, usual_hp: 1000, usual_energy: 1300,
         trick: "He never tires, and his sister cuts in. Grab his scarf for energy and a hard hit. One barrier covers a turn."}
      - {foe: cell, scene: cell, saga: Androids, pl: 81000, hp: 1200, energy: 3000,
         usual_pl: 105000, usual_hp: 1000, usual_energy: 1500,
         trick: "He regrows, flares and copies your blasts. Bring a scouter, and keep energy for his last struggle."}
    allies: [raditz, nappa, king-piccolo, vegeta, burter, freeza, android-17]
    friends:
      - {who: oob}
      - {who: bulma}
      - {who: krillin, dead: krillin-dead, back: krillin-back}
      - {who: yamcha, met: yamcha-dead, dead: yamcha-dead, back: yamcha-back}
    epilogue:
      yamcha-dead: Yamcha went into a crater for you.
      yamcha-back: He came back, and tells it differently.
      krillin-dead: Krillin paid for your golden hair.
      krillin-back: You paid him back.
      mended: The dragon rebuilt what you could not save.
      egg-kept: A young pterodactyl thinks that you are its mother.
      egg-robbed: A pterodactyl has not forgotten you.
      well-dry: One village still carries its water nine miles.
      well-dug: One village named its new well after you, misspelled.
      ajisa-planted: On Namek a tree is named after you. It leans.
      elder-robbed: On Namek they count the spoons when you visit.
      champion: The belt does not fit. You wear it anyway.
      punned: King Kai tells your joke as his own.
      dented: King Kai is still waiting for the wing mirror.
      caught-bubbles: A monkey sends a card each year.
      runner-turned: A very old soul is nearly halfway.
      princess-knotted: A princess is seeing an osteopath.
      yemmas-fruit: King Yemma has counted his fruit.
      laughed: King Kai believes that you found him funny.

economies:
  standard:
    name: Standard
    start_pl: 5000
    start_points: 30
    start_moves: 2
    per_point: {pl: 10, energy: 10, speed: 1, int: 1}
    habit: {pl: 16, energy: 3, speed: 0, int: 1}
    training: 20
    slowed: 25
    win: 100
    tie: 50
    lesser: 15
    weak: 50
    wins_a_move: 4
    ties_a_move: 8
    loot: 150
    pouch: 1

    dawn: 8
    day_hours: 10
    boss_day_hours: 5
    fight_minutes: 120
    heal_minutes: 15
    tail_days: 2
    dead_days: 3
    reprieve_days: 4
    fading: 7
    warning_days: 5
    first_moon: 6
    moon_days: 13
    challengers: 1
    ship_days: 2

    fly_minutes: 12
    ping_minutes: 45
    dig_minutes: 120
    bands: [45, 90, 160]
    guardian_every: 3
    stone_days: 7
    rival_bag: 2
    rival_rest: 8
    rival_power: 8

    stretches: 6
    walk: 25
    sprint: 40
    sprint_words: 5
    keys_a_beat: 4.4
    reading_beats: 1.2
    tries: 3
