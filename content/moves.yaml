# yaml-language-server: $schema=schema.json
# Ki attacks. They all start at the same damage, so each earns its price with its traits:
# no two share a set, and a dearer move is harder to answer or wins more clashes.
moves:
  finger-blast:
    name: Finger Blast
    pl: 1000
    shout: [zip, zap, pow]
    colour: "#ffe066"
    about: Plain and cheap. It never takes a tail that you would rather leave on.
  destructo-disc:
    name: Destructo Disc
    pl: 1000
    traits: [cutting]
    aliases: [d-disk, d-disc, destructo disk, kienzan]
    shout: [ki, en, zan]
    colour: "#fff3a0"
    about: A humming saw blade. The cheapest cure for a great ape.
  dodon-ray:
    name: Dodon Ray
    pl: 1100
    traits: [piercing]
    aliases: [dodon]
    shout: [do, don, pa]
    colour: "#ffb347"
    about: Goes straight through a guard. For foes who like to block.
  masenko:
    name: Masenko
    pl: 1200
    traits: [swift]
    shout: [ma, sen, ko]
    colour: "#ffe14d"
    about: Arrives early, and steals the last word of the count.
  spirit-ball:
    name: Spirit Ball
    pl: 1200
    traits: [homing]
    shout: [so, ki, dan]
    colour: "#9ff0ff"
    about: Punishes anyone a dodge short. Mind the ones who deflect.
  tri-beam:
    name: Tri-Beam
    pl: 1300
    traits: [heavy]
    aliases: [kikoho]
    shout: [ki, ko, ho]
    colour: "#ffcf70"
    about: The cheapest blast that nobody can swat, drink or shoot down.
  double-sunday:
    name: Double Sunday
    pl: 1200
    traits: [wide]
    shout: [two, sun, days]
    colour: "#ff8ad8"
    about: Two beams, and nowhere to step. Makes a dodger change their word.
  special-beam-cannon:
    name: Special Beam Cannon
    pl: 1300
    traits: [charged, piercing]
    aliases: [makankosappo, beam cannon]
    shout: [ma, kan, ko]
    colour: "#e9a0ff"
    about: Slow to gather, but one bill pays for two turns and no guard holds it.
  kamehameha:
    name: Kamehameha
    pl: 1500
    traits: [heavy, swift]
    aliases: [kame]
    shout: [ka, me, ha, me, ha]
    colour: "#6fd3ff"
    about: Fast, and too big to deflect. Never the wrong choice.
  death-beam:
    name: Death Beam
    pl: 1500
    traits: [piercing, swift]
    shout: [oh, ho, ho, ho]
    colour: "#ff5ea8"
    about: Thin and sudden. Only quick dodges or deflects help.
  tail-reaper:
    name: Tail Reaper
    pl: 1500
    traits: [cutting, swift]
    shout: [snip, and, a, snap]
    colour: "#b8ffb0"
    about: A fast blade, for apes who dodge an ordinary disc.
  galick-gun:
    name: Galick Gun
    pl: 1600
    traits: [heavy, piercing]
    aliases: [galick]
    shout: [ga, lick, gun, fire]
    colour: "#c678ff"
    about: Leaves the foe one word, and they had better be good at it.
  chasing-bullet:
    name: Chasing Bullet
    pl: 1700
    traits: [homing, swift]
    shout: [run, run, run, boom]
    colour: "#ffef9f"
    about: Four dodges or nothing, with less time to find them.
  death-saucer:
    name: Death Saucer
    pl: 1700
    traits: [homing, cutting]
    shout: [say, bye, bye, now]
    colour: "#ff6bd6"
    about: A disc that follows the tail around. It has been known to come back.
  bomber-dx:
    name: Bomber DX
    pl: 1800
    traits: [wide, charged]
    aliases: [bomber]
    shout: [bom, ber, dee, ex]
    colour: "#ffd9a0"
    about: Levels a neighbourhood after a turn's warning.
  crusher-ball:
    name: Crusher Ball
    pl: 1900
    traits: [wide, swift]
    aliases: [crusher]
    shout: [up, set, spike, ha]
    colour: "#ff5a4a"
    about: Spiked like a volleyball. Little room to dodge and little time to block.
  hellzone-grenade:
    name: Hellzone Grenade
    pl: 2000
    traits: [homing, piercing]
    aliases: [hellzone]
    shout: ["no", way, out, now]
    colour: "#f5f06a"
    about: No blocking the shortfall. Four dodges, deflects, or all of it.
  scatter-blades:
    name: Scatter Blades
    pl: 2000
    traits: [wide, cutting]
    shout: [cut, cut, and, cut]
    colour: "#d6fff4"
    about: A storm of small discs. The surest way to take a tail.
  death-ball:
    name: Death Ball
    pl: 2100
    traits: [charged, homing]
    shout: [bye, bye, old, rock]
    colour: "#ff8c3a"
    about: All or nothing. Three dodges are as good as none.
  spirit-bomb:
    name: Spirit Bomb
    pl: 2200
    traits: [charged, heavy, wide]
    aliases: [genki dama]
    shout: [gen, ki, da, ma, ha]
    colour: "#bfeaff"
    about: Borrowed from every living thing. All that they can do is block.
  big-bang-attack:
    name: Big Bang Attack
    pl: 2400
    traits: [heavy, wide]
    aliases: [big bang]
    shout: [big, bang, at, tack, ha]
    colour: "#8fb8ff"
    about: Too broad to dodge and too heavy to deflect.
  photon-flash:
    name: Photon Flash
    pl: 2400
    traits: [heavy, homing]
    aliases: [photon]
    shout: [pho, ton, go, go, go]
    colour: "#fff6c9"
    about: A homing blast that can never be sent back.
  eraser-cannon:
    name: Eraser Cannon
    pl: 2600
    traits: [wide, piercing]
    aliases: [eraser]
    shout: [rub, it, all, out, ha]
    colour: "#7dff8a"
    about: Dodges barely help and blocks not at all. Brutal once they are too tired to deflect.
  final-flash:
    name: Final Flash
    pl: 2800
    traits: [charged, heavy, piercing, swift]
    shout: [fi, nal, flash, ha, ha]
    colour: "#fff04d"
    about: Dare them to stand still, and then give them no time to move.
  solar-kamehameha:
    name: Solar Kamehameha
    pl: 3200
    traits: [heavy, wide, swift]
    shout: [so, lar, ka, me, ha]
    colour: "#a8f0ff"
    about: The hardest blast there is to answer, and it wins any clash.
