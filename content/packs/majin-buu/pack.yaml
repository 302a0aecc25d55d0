# yaml-language-server: $schema=../../schema.json
# Every id here begins with `buu-`, to keep clear of other packs'.
pack:
  name: Majin Buu
  author: Five Count
  version: "1"
  about: Three more weeks after Cell, with Super Saiyan 2 and 3. Go on from a finished campaign, or pick it under New campaign.

campaigns:
  buu-saga:
    name: Majin Buu
    about: Three more weeks. Something has been left on the boil.
    follows: border
    rules: saga  # even if another pack has put the first nine weeks under others
    recap: buu-so-far
    story: buu-story
    challengers: buu-challengers
    omen: buu-smoke
    finale: buu-boiling-over
    endings: [buu-ending-backwards, buu-ending-shop, buu-ending-lid]
    allies: {add: [buu-dabura, buu-majin]}
    friends: {add: [{who: buu-kai}]}
    reserved:
      add: &moves
        [buu-hot-toffee, buu-flue-blast, buu-candy-beam, buu-smoke-ring, buu-pick-and-mix,
         buu-cinder-toffee, buu-stone-spit, buu-forked-lightning]
    exclusive:
      moves: *moves
      talents:
        [buu-sugar-rush, buu-hard-centre, buu-chewy, buu-pilot-light, buu-live-wire, buu-aftertaste,
         buu-weathervane]
    bosses:
      - {foe: buu-majin, scene: buu-majin, saga: Buu, pl: 134000, hp: 1900, energy: 1800,
         usual_pl: 96000, usual_hp: 1200, usual_energy: 1500,
         trick: "He mends while he is hot. Type damper and he sets: fists crack him, but a blast lights him again."}
      - {foe: buu-evil, scene: buu-evil, saga: Buu, pl: 138000, hp: 2200, energy: 2200,
         usual_pl: 108000, usual_hp: 1200, usual_energy: 1500,
         trick: "Candy Beam makes you a sweet. Block twice for a gobstopper, and type roll. Or be sherbet, and type fizz."}
      - {foe: buu-super, scene: buu-super, saga: Buu, pl: 154000, hp: 2000, energy: 2600,
         usual_pl: 118000, usual_hp: 1200, usual_energy: 1600,
         trick: "He feeds on Piccolo and Gohan. When he fires a friend's move, type their name. Empty, he goes wild."}
    epilogue:
      buu-licked: Mr. Satan tells everybody that he licked Majin Buu. For once it is true.
      buu-town-kept: The people of Pepper Town were unwrapped one by one, and all have a faint twist at each end.
      buu-town-hall: Pepper Town has never found its town hall. You have never said anything.
      buu-hat-hung: Babidi hangs in Bulma's hall, and curses whoever takes him out in the rain.
      buu-ran: A gingerbread man holds the record for the hundred metres. He will not run in the wet.
      buu-sat: You can now sit still for a whole day. It has not come up again.
