# yaml-language-server: $schema=schema.json
# Each asks for a different way to play. tests/support/feat_fights.py has a way to win each.
feats:
  # In the count
  return-to-sender:
    name: Return to Sender
    about: Send a Death Saucer back.
    hint: Freeza throws them. Keep 75 energy, and type nothing but deflect.
    do: [{deed: return, move: death-saucer}]
  brick-wall:
    name: Brick Wall
    about: Block swift blasts eight times, never dodge, and win.
    hint: A block is the weaker word, so bring plenty of HP. Gohan is fond of his Masenko.
    result: won
    do: [{deed: word, word: block, attack: swift, times: 8}]
    never: [{deed: word, word: dodge}]
  free-lunch:
    name: Free Lunch
    about: Absorb twelve times in one fight.
    hint: Be Android 19, and pick a foe whose blasts are not heavy.
    do: [{deed: word, word: absorb, times: 12}]
  looking-glass:
    name: Looking Glass
    about: Match every strike of a combo that turns southpaw.
    hint: Master Roshi and Tien change hands. From 3 on, left is right.
    do: [{deed: escape, attack: southpaw}]
  light-fingers:
    name: Light Fingers
    about: Take four openings in one fight, and win it.
    hint: Raditz offers his tail every other attack. Each opening costs about a dodge.
    result: won
    do: [{deed: opening, times: 4}]
  against-the-current:
    name: Against the Current
    about: Win a beam struggle that you begin four syllables behind.
    hint: Meet a dear blast with a cheap one, when the foe is too tired to push.
    do: [{deed: struggle, amount: 4}]
  not-a-scratch:
    name: Not a Scratch
    about: Beat a foe of at least your PL, and let no attack hurt you.
    hint: Be quick about it. Homing blasts and combos can be stopped outright, and Zanzoken evades the rest.
    result: won
    foe_pl: 100
    never: [{deed: hit, by: foe}]

  # On your turn
  bare-knuckles:
    name: Bare Knuckles
    about: Knock out a foe of at least your PL without firing a blast.
    hint: Strikes that jump about are harder to read, and a blinded foe can match none of them.
    result: won
    foe_pl: 100
    do: [{deed: knockout, attack: combo}]
    never: [{deed: attack, attack: ki}]
  lost-voice:
    name: Lost Voice
    about: Shout all five syllables of a blast three times, and still win.
    hint: Each shout leaves you open, so read the tell. Goku has the lungs and the energy.
    result: won
    do: [{deed: attack, attack: ki, amount: 5, times: 3}]
  crater:
    name: Crater
    about: Land 600 damage with one hit.
    hint: Blind the foe, gather a charged blast, and shout it in full.
    do: [{deed: hit, amount: 600}]
  last-word:
    name: The Last Word
    about: Knock a foe out with your counter.
    hint: Pass up the finisher, wear them down, and type counter in their next attack.
    result: won
    do: [{deed: knockout, attack: counter}]
  rude-interruption:
    name: Rude Interruption
    about: Spoil the foe's plan three times in one fight.
    hint: Land a combo while they gather, or fly when the tell says fists.
    do: [{deed: break, times: 3}]
  mind-the-step:
    name: Mind the Step
    about: Hurt a foe twice by dropping them.
    hint: Fly, land a strike on somebody who cannot, and then type drop.
    do: [{deed: hit, attack: fall, times: 2}]
  short-back-and-sides:
    name: Short Back and Sides
    about: Cut the tail off a great ape.
    hint: Press M for a full moon, pick a Saiyan to fight, and save your disc until they change.
    do: [{deed: tail, other_form: oozaru}]
  gold-standard:
    name: Gold Standard
    about: Use a finisher as a Golden Oozaru.
    hint: It takes a tail, a moon and the legend. Bardock has all three.
    do: [{deed: finisher, form: golden-oozaru}]
  running-on-fumes:
    name: Running on Fumes
    about: Burn 3,000 PL in one fight, and win it.
    hint: A move that you cannot pay for takes its price out of your power level.
    result: won
    do: [{deed: burn, amount: 3000}]
  plus-one:
    name: Plus One
    about: Take the foe with you, by Self-Destruct.
    hint: Be a Saibaman. Get ahead on HP, land a strike, and hold on tight.
    result: tied
    do: [{deed: move, move: self-destruct}]
    ending: self-destruct

  # Picking your fight
  giant-killer:
    name: Giant Killer
    about: Beat a foe with three times your PL.
    hint: Leave the odds uneven. Beans, flares and a perfect count matter more than power.
    mode: duel
    result: won
    foe_pl: 300
  back-by-lunch:
    name: Back by Lunch
    about: Beat a foe of at least your PL within two rounds.
    hint: A finisher needs them at 500 HP, so one turn and one counter must get them there.
    result: won
    foe_pl: 100
    rounds_at_most: 2
  by-a-whisker:
    name: By a Whisker
    about: Win with 250 HP or less.
    hint: Get them to the line, let their last hit through whole, and finish them before they can you.
    result: won
    hp_at_most: 250
  living-legend:
    name: Living Legend
    about: Beat a Legend foe of at least your PL.
    hint: Press D on the quick duel screen. It looks three moves ahead, and expects your counter.
    result: won
    difficulty: legend
    foe_pl: 100

  # In the campaign
  family-reunion:
    name: Family Reunion
    about: Beat Raditz on his Sunday, with his tail taken twice and no shout.
    hint: Type tail when he dives, and hit him while his guard is down. Enter fires in silence.
    mode: campaign
    boss: true
    foe: raditz
    result: won
    do: [{deed: opening, word: tail, times: 2}]
    never: [{deed: attack, amount: 1}]
  howl-along:
    name: Howl Along
    about: Hit Vegeta as a great ape, while he is one too.
    hint: Keep your tail until the third Sunday. His moon shines on both of you.
    mode: campaign
    foe: vegeta
    do: [{deed: hit, form: oozaru, other_form: oozaru}]
  all-you-can-eat:
    name: All You Can Eat
    about: Feed Android 19 until he bursts.
    hint: Everybody says not to fire at him. Wait until his tank is full, and do.
    mode: campaign
    do: [{deed: ability, by: foe, ability: overfed}]
  with-friends-like-these:
    name: With Friends Like These
    about: Have an ally knock out a boss for you.
    hint: Spare Nappa or Vegeta, win them over, and save their blast for the very end.
    mode: campaign
    boss: true
    result: won
    do: [{deed: knockout, attack: assist}]
  total-recall:
    name: Total Recall
    about: Match two of Burter's vanishing combos in full, on his Sunday.
    hint: Stay on the ground, so that he uses his fists, and say the strikes aloud in the wind-up.
    mode: campaign
    boss: true
    foe: burter
    do: [{deed: escape, attack: combo, times: 2}]
