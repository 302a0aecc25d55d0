# yaml-language-server: $schema=schema.json
# The game's own words, as the move list and first-time tips explain them.
# {braces} quote the ruleset, so the text follows the numbers. {shouts? words} keeps its words only
# under rules that have shouts, and {!shouts? words} only under those that do not.
words:
  dodge: {group: Defences, rule: "3.1", about: "Takes {dodge} off a ki attack. Type it as often as you can."}
  block: {group: Defences, rule: "3.1", about: "Takes off {block}. Weaker than a dodge, but it works on wide blasts, shock waves, and when you are blind or distracted."}
  deflect: {group: Defences, rule: "3.6", about: "Takes {deflect} off a ki attack for {deflect_energy} real energy. Two more keys than a dodge."}
  match: {group: Defences, rule: "4.1", about: "Against a combo, type its strikes back in order. Each one that is wrong or missing lands for {strike}."}
  blast: {group: Defences, rule: "3.7", about: "Name one of your ki moves in a count, paying real energy. {!struggles? If its PL is at least the attack's, both vanish; if not, it takes off {blast}.}{struggles? The beams meet, and whoever shouts harder wins the struggle.} {blasts} a match."}
  counter: {group: Defences, rule: "5.1", about: "Type it in a count, alone or before a move. You still take the hit, then strike back without using your turn. {counters} a match."}

  combo: {group: Your turn, rule: "4.1", about: "{strikes} of LP, RP, LK and RK, for no energy. A strike that lands leaves you touching."}
  finisher: {group: Your turn, rule: "5.2", about: "With the foe at {finisher_hp} HP or less, win at once. In a battle it kills; a knockout spares them."}
  jump: {group: Your turn, rule: "6.1", about: "Free. Reach a flier with one combo, paying for your cheapest ki move twice."}
  drop: {group: Your turn, rule: "6.1", about: "A flier who is touching lifts a foe who cannot fly, and lets go. Only a ki move fired at the ground slows the fall."}
  land: {group: Your turn, rule: "6.1", about: "Free. Come down, and stop paying to stay up."}
  revert: {group: Your turn, rule: "7.1", about: "Free. Leave your form, and stop paying for it."}
  rejoin: {group: Your turn, rule: "6.9", about: "Free. Become one again; the damage that your bodies took is divided by their number."}
  pass: {group: Your turn, rule: "1.6", about: "Give up the turn."}

  homing: {group: Traits, rule: "3.5", about: "Dodges count only all together: {homing_words} cancel it. {deflects_to_return} deflects send it back."}
  cutting: {group: Traits, rule: "3.5", about: "Takes the tail if {cutting_damage} or more gets through."}
  piercing: {group: Traits, rule: "3.5", about: "Blocks take off nothing, unless you are blind or distracted."}
  wide: {group: Traits, rule: "3.5", about: "Dodges take off only {wide_dodge}, so block."}
  swift: {group: Traits, rule: "3.5", about: "Its beats last {swift_beat}% as long."}
  heavy: {group: Traits, rule: "3.5", about: "Cannot be deflected, absorbed or met with a blast{struggles? that is not heavy too}."}
  charged: {group: Traits, rule: "3.5", about: "Takes a turn to gather. Named again on the next, it starts at {charged_start}.{tells? A combo that lands {tells.breaking_strikes} strikes first breaks it.}"}

  tell: {group: Saga rules, rule: "9.1", about: "A foe commits to its next move, and you see it as you choose.{tells? Make that move impossible to wrong-foot them. At {tells.name_int} int you see its name.}{!tells? Saga rules only.}"}
  wrong-footed: {group: Saga rules, rule: "9.1", about: "A fighter whose plan is spoiled has a poor turn: no shout, opening or feint{tells?, and {tells.stagger} less damage}."}
  shout: {group: Saga rules, rule: "9.3", about: "Type a ki move's syllables after its name.{shouts? Each adds {shouts.damage} damage for {shouts.energy} energy, but shortens your next count. Enter fires at once.}{!shouts? Saga rules only.}"}
  opening: {group: Saga rules, rule: "9.5", about: "On {twist_number}, a word of the foe's own appears, with its prize. Type it once to take it. Its keys come out of your count, so it costs about a dodge, and in a combo a strike."}
  feint: {group: Saga rules, rule: "9.6", about: "On {twist_number}, a blast gains a trait, so the best word changes, or a combo swaps left and right. Words already in keep their worth. The wind-up's cue warns you."}
  struggle: {group: Saga rules, rule: "9.7", about: "Two beams meet: repeat your shout to push.{struggles? Each syllable costs {struggles.energy} energy. The loser takes {struggles.damage} or more; if it is even, both beams burst.}{!struggles? Saga rules only.}"}

  gap: {group: The sheet, rule: "3.2", about: "Each whole {gap_step} PL between the fighters adds or takes off {gap_damage} damage."}
  burn: {group: The sheet, rule: "3.4", about: "Short of energy, a move burns {burn} PL for each missing point, until the match ends."}
  touching: {group: The sheet, rule: "4.3", about: "After a strike lands, until the end of that attacker's next turn. Drop and Self-Destruct need it."}
  speed: {group: The sheet, rule: "2.2", about: "The faster goes first. Each {speed_step} over the attacker makes your beats 1% longer, up to {speed_cap}%."}
  int: {group: The sheet, rule: "2.2", about: "Lengthens the wind-up, your look at an attack before the count, and sharpens the dragon radar."}
