# yaml-language-server: $schema=../../schema.json
# Mornings, allies, the town's board and the endings. Scenes wait for flags, not for week numbers,
# so that they still come in order if another pack lengthens the campaign before this one.
_veteran: &veteran {pl: 39000, hp: 580, energy: 1400, speed: 40, int: 70, zeni: 1200, garments: 50,
  forms: [super-saiyan], items: {senzu: 1}, breakthroughs: 4, flags: [ship]}

allies:
  buu-dabura:
    name: Dabura
    who: buu-dabura
    story: [buu-dabura-stays]
    assist: buu-garden-ornament
    epilogue: Dabura is a bird bath. He rules the sparrows with great mercy.
  buu-majin:
    name: Majin Buu
    who: buu-majin
    story: [buu-majin-stays]
    assist: buu-second-helping
    epilogue: Majin Buu dries Mr. Satan's socks, and has not eaten anybody since.

encounters:
  buu-so-far:
    name: The story so far
    who: bulma
    backdrop: town
    text: |
      "It's for the insurance," says Bulma. "Sky cracked, nine villains fell out, you turned gold and beat Cell. I have all that. There's just one box left, {name}. Cause of craters?"
    stage:
      - {who: bulma, at: 68, pose: reach}
      - {who: you, do: transform, form: super-saiyan, cue: turned gold}
    choices:
      beams:
        say: Things that I fired
        gain: {<<: *veteran, energy: 1900, moves: [kamehameha, big-bang-attack, galick-gun, bukujutsu]}
      misses:
        say: Things that missed me
        gain: {<<: *veteran, speed: 200, moves: [masenko, chasing-bullet, zanzoken, bukujutsu]}
      landings:
        say: Me, landing
        gain: {<<: *veteran, hp: 740, moves: [eraser-cannon, tri-beam, ki-barrier, bukujutsu]}

  buu-the-shell:
    name: Do not heat
    deck: buu-story
    who: buu-babidi
    backdrop: buu-dig
    text: |
      Your fight with Cell has dug something up: a clay shell with a lid, marked DO NOT HEAT. A hat is lighting a fire under it.
      "I am the wizard Babidi," says the hat. "My father put Majin Buu in here to soak. Nine weeks of your blasts have warmed him through, and he'll be ready on Sunday."
    stage:
      - {who: buu-shell, at: 62}
      - {who: buu-babidi, at: 84, pose: crouch}
      - {who: you, do: enter, way: left, at: 24}
      - {who: buu-babidi, do: pose, pose: cheer, cue: I am the}
      - {do: shake, cue: warmed him}
    gain: {then: buu-old-kai}
  buu-old-kai:
    name: Old Kai
    who: buu-kai
    backdrop: buu-rooftops
    text: |
      "Psst," says the weathercock on the town hall. "I'm a god. A witch put me up here, and it turned out I liked it."
      He swings round to look at you. "Super Saiyan? That's the first one. Did nobody tell you they were numbered? I have been struck by lightning four thousand times, {name}. Come up, and I'll show you what it's for."
    stage:
      - {who: buu-kai, at: 70}
      - {who: you, do: enter, way: below, at: 28}
      - {who: buu-kai, do: move, at: 62, cue: He swings}
      - {who: buu-kai, do: pose, pose: cheer, cue: struck by}
      - {do: shake, together: true}
    gain: {flags: [buu-kai], hint: a master}

  buu-the-fountain:
    name: The demon king
    deck: buu-story
    needs: {weekday: 6}
    backdrop: buu-dig
    text: |
      There is a drinking fountain by the shell that was not there yesterday. Round it stand several statues of thirsty people.
      "I am Dabura, king of the demons," it gurgles. "The hat has my soul, and I have the weekend shift. You look parched."
    stage:
      - {who: buu-shell, at: 94}
      - {who: buu-dabura, at: 66}
      - {who: buu-dabura, do: move, at: 56, pose: reach, cue: You look}
      - {who: you, do: move, at: 20, pose: guard}
    choices:
      fight:
        say: Turn him off
        fight:
          foe: buu-dabura
          spared:
            items: {senzu: 1}
            text: Something comes unblocked. It is a bean. The spell runs out after it, and the statues go home to tea.
            stage: [{who: buu-dabura, do: rise, cue: The spell}, {who: villager, do: enter, way: air, at: 92, pose: cheer, cue: the statues}]
          killed:
            zeni: 1100
            text: He crumbles, and the statues go home to tea. People have been throwing coins in him for centuries.
            stage: [{who: buu-dabura, do: explode, cue: crumbles}]
      leave:
        say: Say that you brought a flask
        gain:
          text: '"They all have flasks now," says Dabura, and drips.'
          stage: [{who: buu-dabura, do: pose, pose: crouch, cue: and drips}]
  buu-dabura-stays:
    name: A sparrow
    who: buu-dabura
    backdrop: forest
    text: |
      "A sparrow has washed in me," says Dabura. "I have ruled the pit for six thousand years, and nobody ever did that. It shook its little bottom."
      He is quiet for a while. "If anybody threatens it, {name}, call me. They can stand by the pond."
    stage:
      - {who: you, at: 18}
      - {who: buu-dabura, at: 76}
      - {who: buu-sparrow, do: enter, way: above, at: 50, up: 60}
      - {who: buu-dabura, do: pose, pose: crouch, cue: He is quiet}
    gain: {hint: Dabura as an ally}
  buu-majin-stays:
    name: The lodger
    who: buu-majin
    backdrop: town
    text: |
      Mr. Satan has found Buu out in the rain, and is drying his socks on him for the cameras.
      "He says eating people is rude," says Buu. "Nobody told Buu. Five million years, and everybody just said aaargh." He offers you a ladle. "Buu mends. You want mending, you shout."
    stage:
      - {who: you, at: 12}
      - {who: buu-majin, at: 58}
      - {who: hercule, at: 92, pose: cheer}
      - {who: buu-majin, do: move, at: 50, pose: reach, cue: He offers}
    gain: {hint: Majin Buu as an ally}

  buu-pepper-town:
    name: Pepper Town
    deck: buu-story
    needs: {flags: [buu-majin-beaten]}
    who: oob
    backdrop: buu-candy-town
    text: |
      The smoke has been through Pepper Town, and everybody in it is a sweet.
      "The ones who put their arms up are gobstoppers," says Oob. "The ones who ran are sherbet. It wears off if they're kept dry. The town hall is only fudge, nobody was in it." He shivers. "Funny. I feel as if I'd know how it's done."
    stage:
      - {who: you, at: 6}
      - {who: buu-gobstopper, at: 36}
      - {who: buu-sherbet, at: 63}
      - {who: oob, at: 94}
      - {who: buu-gobstopper, do: pose, pose: guard, cue: arms up}
      - {who: buu-sherbet, do: pose, pose: hurt, cue: who ran}
      - {who: oob, do: pose, pose: crouch, cue: He shivers}
    choices:
      wrap:
        say: Wrap everybody up
        gain:
          speed: 50
          flags: [buu-town-kept]
          text: Nine thousand wrappers, with rain coming. You have never moved so fast.
          stage: [{who: you, do: leave, way: right}, {who: you, do: enter, way: left, at: 30, pose: cheer}]
      eat:
        say: Leave that to Oob, and eat the town hall
        gain:
          energy: 200
          flags: [buu-town-hall]
          text: You are a Saiyan, and it was only going to go stale.
          stage: [{who: you, do: power, cue: Saiyan}, {who: oob, do: pose, pose: hurt}]
  buu-the-champion:
    name: The champion's turn
    deck: buu-story
    needs: {flags: [buu-majin-beaten], weekday: 4}
    who: hercule
    backdrop: buu-candy-town
    text: |
      Mr. Satan has promised the world that he will lick this Buu. He finds a drip that Buu left on a railing, waits for the cameras, and does.
      It takes you and a kettle to get him off. "Thith never happened," he says, and pays.
    stage:
      - {who: hercule, at: 70, pose: cheer}
      - {who: hercule, do: pose, pose: crouch, cue: and does}
      - {who: you, do: move, at: 52, pose: reach, cue: It takes}
      - {who: hercule, do: move, at: 82, pose: down, cue: get him off}
    gain: {zeni: 800, flags: [buu-licked]}
  buu-a-plan:
    name: A plan
    deck: buu-story
    needs: {flags: [buu-evil-beaten]}
    who: piccolo
    backdrop: buu-shop
    text: |
      One jar in the sweet shop is watching the street. Whatever is put near it goes in, and then it knows things. It has had the cat, briefly, and now lands on its feet.
      "I'll go first on Sunday, and Gohan will be close behind," says Piccolo. "It is a perfect plan. Hold my bean."
    stage:
      - {who: you, at: 12}
      - {who: buu-super, at: 92}
      - {who: piccolo, at: 50}
      - {who: piccolo, do: pose, pose: reach, cue: Hold my}
      - {who: buu-super, do: pose, pose: cheer}
    gain: {items: {senzu: 1}}

  buu-babidi:
    name: Babidi
    deck: buu-challengers
    backdrop: buu-dig
    choices:
      fight:
        say: "Challenge: Babidi"
        about: The card says GOOD HEAD WANTED, ANY SIZE.
        fight:
          foe: buu-babidi
          spared:
            int: 20
            flags: [buu-hat-hung]
            text: You shake him out. There is a rabbit, a dove and a quite useful book.
            stage: [{who: you, do: move, at: 44, pose: reach}, {who: buu-babidi, do: rise, pose: hurt}]
        gain: {zeni: 900}
  buu-gingerbread:
    name: Gingerbread Man
    deck: buu-challengers
    backdrop: buu-candy-town
    choices:
      fight:
        say: "Challenge: Gingerbread Man"
        about: He sniffed the shell on his round, and does not want to be cured.
        fight:
          foe: buu-gingerbread
          spared:
            speed: 40
            flags: [buu-ran]
            text: You dry him on a rack. He shows you how to take a corner without snapping.
            stage: [{who: buu-gingerbread, do: rise}, {who: buu-gingerbread, do: move, at: 88, pose: cheer, cue: a corner}]
        gain: {zeni: 900}

  buu-ending-backwards:
    name: Next time
    needs: {killed: [buu-super]}
    who: oob
    backdrop: tournament
    text: |
      King Yemma has Buu scrubbed, and sends him round again as somebody who likes rules. The office is behind, so it is backdated by about ten years.
      Oob reads his own name badge in a shop window, and goes very quiet.
      "It's spelled differently," he says. You agree, {name}. You buy him a toffee, and watch how he eats it.
    stage:
      - {who: you, at: 30}
      - {who: oob, do: enter, way: right, at: 70, cue: Oob reads}
      - {who: oob, do: pose, pose: crouch, cue: very quiet}
      - {who: you, do: move, at: 40, pose: reach, cue: You buy}
      - {who: oob, do: pose, pose: cheer, cue: watch how}
  buu-ending-shop:
    name: Buu and Son
    needs: {spared: [buu-majin]}
    who: buu-majin
    backdrop: buu-shop
    text: |
      Majin Buu picks up the burnt lump, and puts it in his oven to sleep. "This is Buu's worst bit," he says. "Buu will keep it warm."
      They take over the sweet shop. Everything in it is guaranteed never to have been anybody. You get ten per cent off, {name}, and bitten.
    stage:
      - {who: you, at: 14}
      - {who: buu-majin, at: 86}
      - {who: buu-super, at: 48, form: buu-kid, pose: down}
      - {who: buu-majin, do: pose, pose: reach}
      - {who: buu-super, do: rise, cue: They take}
      - {who: buu-majin, do: pose, pose: cheer, together: true}
      - {who: buu-super, do: strike, to: you, cue: and bitten}
  buu-ending-lid:
    name: The lid
    who: buu-kai
    backdrop: buu-dig
    text: |
      You glue the shell together with the lump inside, still snoring, and bury it somewhere cool.
      "That's five million years of peace," says Old Kai, "so long as nobody has a fight near it." You both look at the craters.
      Under DO NOT HEAT you add WE MEAN IT, and sign it {name}.
    stage:
      - {who: you, at: 20, pose: reach}
      - {who: buu-shell, at: 54}
      - {who: buu-kai, at: 88}
      - {who: buu-kai, do: pose, pose: crouch, cue: You both}
      - {who: you, do: move, at: 28, pose: reach, cue: you add}
