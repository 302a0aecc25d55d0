# yaml-language-server: $schema=../schema.json
# Met only in the campaign. Their figures are in lineup.yaml; in a pack's campaign they follow the week.
# Only known killers use a finisher. Their abilities are in ../abilities/foes.yaml.
_cast: &cast {roster: false, pl: 5000}

characters:
  pilaf: {<<: *cast, name: Pilaf Machine, pl: 4000, speed: 20, moves: [finger-blast, spirit-ball, bomber-dx],
    abilities: [optional-extras, wrong-lever],
    look: {sprite: robot, clothes: "#4f7fd0", trim: "#e04848"},
    personality: {finishes: false, taunts: {opening: ["Shu! Which one is the punch lever?"], hurt: ["We only leased this!"]}}}
  ginyu: {<<: *cast, name: Captain Ginyu, pl: 14000, speed: 90, moves: [galick-gun, crusher-ball, bomber-dx, bukujutsu],
    abilities: [body-change, passing-frog],
    look: {sprite: soldier, skin: "#9a6fd0"},
    personality: {taunts: {opening: ["Hold. I have not finished posing."], hurt: ["That was my posing arm!"]}}}
  bear-thief: {<<: *cast, name: Bear Thief, pl: 3500, speed: 20,
    abilities: [arrears, toll, loose-purse],
    look: {sprite: beast, skin: "#8a5a34", hair: "#6a4024"},
    personality: {finishes: false, taunts: {opening: ["Your money or your other money."]}}}
  dinosaur: {<<: *cast, name: Dinosaur, speed: 10, moves: [double-sunday],
    abilities: [big-bite, bad-tooth],
    look: {sprite: beast, skin: "#5aa648", hair: "#3a7a34"},
    personality: {finishes: false, aggression: 90, taunts: {opening: ["RAWR."], hurt: ["rawr?"]}}}
  pirate-robot: {<<: *cast, name: Pirate Robot, moves: [dodon-ray, double-sunday],
    abilities: [broadside, fair-warning],
    look: {sprite: robot, clothes: "#6a6f7c", trim: "#e8e0c8"},
    personality: {finishes: false, taunts: {opening: ["AVAST.EXE"]}}}
  metallitron: {<<: *cast, name: Major Metallitron, speed: 10, moves: [tri-beam, bomber-dx],
    abilities: [full-battery, battery-hatch, fires-blind],
    look: {sprite: brute, clothes: "#4a5a3a", hair: "#c8552d"},
    personality: {finishes: false, taunts: {opening: ["Battery at nine percent. Sufficient."]}}}
  tambourine: {<<: *cast, name: Tambourine, moves: [masenko, special-beam-cannon, bukujutsu],
    abilities: [on-the-list, paper-wings],
    look: {sprite: imp, skin: "#4f9a55", clothes: "#7b4bb8"},
    personality: {taunts: {opening: ["You are not on my list. I have a pen."]}}}
  yajirobe: {<<: *cast, name: Yajirobe, speed: 20, moves: [destructo-disc],
    abilities: [second-lunch, unguarded-snack],
    look: {sprite: ponytail, clothes: "#b8642a", trim: "#2a2a3a"},
    personality: {finishes: false, aggression: 20, taunts: {opening: ["Can't we do this after lunch?"]}}}
  general-blue: {<<: *cast, name: General Blue, moves: [finger-blast, saurken],
    abilities: [hard-stare, afraid-of-mice, only-works-once],
    look: {sprite: swept, hair: "#f2d24a", clothes: "#a8824a"},
    personality: {signatures: [saurken], taunts: {opening: ["Do not get anything on the uniform."]}}}
  murasaki: {<<: *cast, name: Murasaki, speed: 90, moves: [destructo-disc, split-form],
    abilities: [not-my-brother, hiding-badly],
    look: {sprite: mohawk, clothes: "#6a3f9a", trim: "#2a2a3a"},
    personality: {finishes: false, signatures: [split], taunts: {opening: ["An ancient art! Not my brothers!"]}}}
  giran: {<<: *cast, name: Giran, speed: 20, moves: [finger-blast, bomber-dx],
    abilities: [gum, ticklish],
    look: {sprite: beast, skin: "#4fb0b8", hair: "#2f7a88"},
    personality: {finishes: false, taunts: {opening: ["I was told that there would be milk."]}}}
  nam: {<<: *cast, name: Nam, moves: [finger-blast, special-beam-cannon, bukujutsu],
    abilities: [cross-arm-dive, thirsty],
    look: {sprite: bald, skin: "#9a6238", clothes: "#e8a23b"},
    personality: {finishes: false, taunts: {opening: ["I apologise in advance."]}}}
  hercule: {<<: *cast, name: Mr. Satan, pl: 3500, moves: [saurken],
    abilities: [all-mirrors, adoring-crowd, camera-ready, only-works-once],
    look: {sprite: brute, clothes: "#8a3a2a", trim: "#f2ead8"},
    personality: {finishes: false, signatures: [saurken], taunts: {opening: ["It's all mirrors, kid."], hurt: ["My old stomach trouble!"]}}}
  videl: {<<: *cast, name: Videl, speed: 120, moves: [masenko, bukujutsu],
    abilities: [quick-study, how-was-that-done],
    look: {sprite: bob, clothes: "#f2ead8", trim: "#2a2a3a"},
    personality: {finishes: false, taunts: {opening: ["Go easy on me and I'll know."]}}}
  spopovich: {<<: *cast, name: Spopovich, speed: 20, moves: [tri-beam, bomber-dx],
    abilities: [feels-nothing, loose-neck, fires-blind],
    look: {sprite: brute, skin: "#c8c0c8", clothes: "#2a2a3a"},
    personality: {finishes: false, aggression: 95, taunts: {opening: ["Hrrrn."]}}}
  tao: {<<: *cast, name: Mercenary Tao, speed: 90, moves: [dodon-ray, destructo-disc],
    abilities: [one-finger, open-to-offers],
    look: {sprite: ponytail, clothes: "#e88ab0", trim: "#2a2a3a"},
    personality: {taunts: {opening: ["You are half price this month."]}}}
  appule: {<<: *cast, name: Appule, pl: 6000, moves: [finger-blast, bukujutsu],
    abilities: [healing-tank, bedside-manner],
    look: {sprite: soldier, skin: "#a07fd0"},
    personality: {finishes: false, taunts: {opening: ["I'm mostly medical staff."]}}}
  cui: {<<: *cast, name: Cui, pl: 9000, moves: [masenko, saurken, bukujutsu],
    abilities: [cheap-shot, falls-for-it-too, only-works-once],
    look: {sprite: soldier, skin: "#7f6fd0"},
    personality: {favourites: [saurken], signatures: [saurken], taunts: {opening: ["Is that Freeza behind you?"]}}}
  dodoria: {<<: *cast, name: Dodoria, pl: 11000, speed: 20, moves: [eraser-cannon, bomber-dx, bukujutsu],
    abilities: [spikes, full-lungs, big-breath, fires-blind],
    look: {sprite: brute, skin: "#f08ab0", hair: "#f08ab0", clothes: "#2a2a3a"},
    personality: {aggression: 85, taunts: {opening: ["I don't do subtle."]}}}
  guldo: {<<: *cast, name: Guldo, pl: 8000, moves: [spirit-ball, zanzoken],
    abilities: [time-stop, out-of-breath],
    look: {sprite: imp, skin: "#7fc85a", clothes: "#f2ead8"},
    personality: {finishes: false, tricks: [zanzoken], taunts: {opening: ["I can stop time! While I hold my breath."]}}}
  recoome: {<<: *cast, name: Recoome, pl: 13000, speed: 20, moves: [eraser-cannon, bomber-dx],
    abilities: [says-his-name, big-finish, mouth-wide-open, fires-blind],
    look: {sprite: brute, hair: "#e8552d", clothes: "#2a2a3a", trim: "#f2ead8"},
    personality: {aggression: 90, signatures: [bomber dx], taunts: {opening: ["Recoome… HELLO!"]}}}
  jeice: {<<: *cast, name: Jeice, pl: 13000, speed: 120, moves: [crusher-ball, renzoku, bukujutsu],
    abilities: [big-serve, the-hair],
    look: {sprite: ponytail, skin: "#e8552d", hair: "#f2f2f2", clothes: "#2a2a3a"},
    personality: {signatures: [renzoku], taunts: {opening: ["Mind the hair, mate."]}}}
  turles: {<<: *cast, name: Turles, pl: 12000, race: saiyan, moves: [galick-gun, tail-reaper, death-ball, bukujutsu],
    abilities: [fruit-of-might, ripe, windfall, fires-blind],
    look: {sprite: spiky, skin: "#c89a6a", clothes: "#3a3a5a", trim: "#8a8aa8"},
    personality: {taunts: {opening: ["There were so few of us. You made it fewer."]}}}
  cooler: {<<: *cast, name: Cooler, pl: 24000, tail: true, moves: [death-beam, death-ball, bukujutsu],
    abilities: [one-more-form, family-resemblance, no-gloating, fires-blind],
    look: {sprite: freeza, skin: "#8a5ac8"},
    personality: {taunts: {opening: ["I never liked him. It is the principle."]}}}
  android-18: {<<: *cast, name: Android 18, pl: 17000, regen: 150, moves: [destructo-disc, photon-flash, bukujutsu],
    abilities: [arm-breaker, bored-already, new-jacket, other-hand],
    look: {sprite: bob, hair: "#f5e27a", clothes: "#3f62a8", trim: "#2a2a3a"},
    personality: {taunts: {opening: ["This jacket is new. Remember that."]}}}
  android-16: {<<: *cast, name: Android 16, pl: 18000, speed: 20, moves: [big-bang-attack, final-flash, shock-wave],
    abilities: [slow-to-anger, birdwatcher, fires-blind],
    look: {sprite: brute, hair: "#e8702d", clothes: "#7fc85a", trim: "#2a2a3a"},
    personality: {finishes: false, aggression: 30, signatures: [shock wave], taunts: {opening: ["Please do not frighten the birds."]}}}
  gero: {<<: *cast, name: Dr. Gero, pl: 15000, moves: [death-beam, special-beam-cannon, energy-absorption],
    abilities: [years-of-data, hidden-upgrade, fires-blind],
    look: {sprite: elder, clothes: "#2a2a3a", trim: "#e8b93b"},
    personality: {tricks: [absorb], taunts: {opening: ["I have years of data on somebody else."]}}}
  cell-junior: {<<: *cast, name: Cell Junior, pl: 16000, speed: 200, copies: 1, moves: [solar-flare, masenko, bukujutsu],
    abilities: [teething, copycat, past-bedtime, either-hand],
    look: {sprite: imp, skin: "#4f9fe0", clothes: "#2a2a3a"},
    personality: {aggression: 85, signatures: [solar flare], taunts: {opening: ["Kee hee hee!"]}}}
  king-chappa: {<<: *cast, name: King Chappa, pl: 6000, speed: 90, moves: [finger-blast],
    abilities: [eight-arms, only-two-legs],
    look: {sprite: mohawk, skin: "#9a6238", clothes: "#e8792b"},
    personality: {finishes: false, aggression: 75, taunts: {opening: ["I once won without being touched. Once."]}}}
  pui-pui: {<<: *cast, name: Pui Pui, pl: 10000, moves: [finger-blast, masenko, bukujutsu],
    abilities: [home-gravity, unimpressed],
    look: {sprite: soldier, skin: "#8a6a4a", clothes: "#f2ead8"},
    personality: {finishes: false, taunts: {opening: ["Ten times gravity! Take all the time you need."]}}}
  salza: {<<: *cast, name: Salza, pl: 14000, speed: 120, moves: [destructo-disc, death-beam, bukujutsu],
    abilities: [salza-blade, the-quiff],
    look: {sprite: swept, skin: "#6fb0e8", hair: "#f2d24a", clothes: "#4f7a3a"},
    personality: {taunts: {opening: ["We also have poses. Ours are French."]}}}
  android-14: {<<: *cast, name: Android 14, pl: 17000, speed: 20, moves: [photon-flash, bomber-dx],
    abilities: [keeps-count, long-plait],
    look: {sprite: brute, skin: "#b8b8c8", hair: "#2a2a3a", clothes: "#6a4a34"},
    personality: {aggression: 80, taunts: {opening: ["Son Goku."], hurt: ["Son… Goku?"]}}}
  yakon: {<<: *cast, name: Yakon, pl: 17000, moves: [double-sunday, destructo-disc],
    abilities: [light-eater, big-eyes],
    look: {sprite: beast, skin: "#4f8a5a", hair: "#2f5a3a"},
    personality: {finishes: false, aggression: 85, taunts: {opening: ["Just something light, please."]}}}
  bojack: {<<: *cast, name: Bojack, pl: 20000, moves: [crusher-ball, big-bang-attack, bukujutsu],
    abilities: [psycho-thread, loose-end],
    look: {sprite: brute, skin: "#4fb0a8", hair: "#e8702d", clothes: "#2f3f8a"},
    personality: {aggression: 70, taunts: {opening: ["Sealed in a star for ten thousand years, and it's raining."]}}}

  bulma: {<<: *cast, name: Bulma, pl: 12, look: {sprite: bob, hair: "#4fc8c8", clothes: "#e0609a"}}
  korin: {<<: *cast, name: Korin, pl: 190, look: {sprite: imp, skin: "#f2f2f2", clothes: "#f2f2f2"}}
  king-kai: {<<: *cast, name: King Kai, pl: 3500, look: {sprite: elder, skin: "#6fb0e8", clothes: "#2a2a3a", trim: "#e04848"}}
  guru: {<<: *cast, name: Guru, pl: 600, look: {sprite: elder, skin: "#4f9a55", clothes: "#f2ead8"}}
  pterodactyl: {<<: *cast, name: Pterodactyl, pl: 50}
  villager: {<<: *cast, name: Villager, pl: 5, look: {sprite: elder, clothes: "#8a7a5a"}}
