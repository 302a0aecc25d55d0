# yaml-language-server: $schema=../../schema.json
# Every id here begins with `thread-`, to keep clear of other packs'.
pack:
  name: The Loose Thread
  author: Five Count
  version: "1"
  about: Three more weeks after Cell. Go on from a finished campaign, or pick it under New campaign.

campaigns:
  thread-saga:
    name: The Loose Thread
    about: Three more weeks. Somebody knitted that sky.
    follows: border
    rules: saga  # even if another pack has put the first nine weeks under others
    recap: thread-so-far
    story: thread-story
    challengers: thread-challengers
    omen: thread-end
    finale: thread-casting-on
    endings: [thread-ending-holes, thread-ending-pupil, thread-ending-tea]
    allies: {add: [thread-nibbs]}
    friends: {add: [{who: thread-tup}]}
    reserved:
      add: &moves
        [thread-mothball, thread-wing-dust, thread-short-cut, thread-cross-cut, thread-needlepoint,
         thread-turn-the-heel, thread-counting-sheep]
    exclusive:
      moves: *moves
      talents:
        [thread-make-do, thread-knit-one, thread-static-cling, thread-pulled-thread,
         thread-to-a-flame, thread-cut-once, thread-black-sheep]
    bosses:
      - {foe: thread-nibbs, scene: thread-nibbs, saga: Wool, pl: 108000, hp: 1800, energy: 1600,
         usual_pl: 84000, usual_hp: 1050, usual_energy: 1500,
         trick: "He eats your guard: type napkin. Punch the cocoon, or power up. Then show the moth a lamp."}
      - {foe: thread-shears, scene: thread-shears, saga: Wool, pl: 112000, hp: 1700, energy: 1800,
         usual_pl: 90000, usual_hp: 1050, usual_energy: 1500,
         trick: "Type rock at his blasts. When he measures you, fidget. When he runs, say walk."}
      - {foe: thread-purl, scene: thread-purl, saga: Wool, pl: 113000, hp: 1550, energy: 2400,
         usual_pl: 96000, usual_hp: 1050, usual_energy: 1600,
         trick: "She darns herself until you snag her. Take 150 from Turn the Heel, and you are a sock. Socks flop."}
    epilogue:
      thread-wound: You wound up nine miles of sky, and your arms still go round in your sleep.
      thread-sold: Bulma's jumpers are the colour of a fine day. Some of them rain.
      thread-paired: Two socks live quietly in a drawer in West City.
      thread-marshal: The Marshal opens supermarkets. Nobody cuts a ribbon like him.
      thread-held: Goku has put his hands down. It took some persuading.
      thread-knits: You have made everybody a scarf. They have all been very brave.
