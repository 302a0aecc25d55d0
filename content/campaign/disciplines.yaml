# yaml-language-server: $schema=../schema.json
# What a training day can be spent on. The talents that they lead to are in ../talents.yaml.
disciplines:
  body:
    name: Body
    about: Rocks, mostly. Leads to talents that take a hit and give it back.
    colour: "#e8743b"
    backdrop: mountains
    trial:
      kind: lift
      call: Lift the boulder. Type heave ho, over and over. Dawdle, and it sinks.
      words: [heave, ho]
      goal: 2.5
      done_well: The boulder lands in the next county, where it is made mayor.
      done: The boulder moves an inch. Something in you moves further.
    days:
      - You lift a rock. It is a good rock. You lift it again.
      - A thousand press-ups. You lose count at nine hundred and start over.
      - You punch a cliff until one of you apologises.
      - A farmer asks if you could do that nearer his field, and in rows.
      - You find a bigger rock. The old one takes it badly.
      - Lunch is eleven chickens. You count it as a set.
      - You carry a hill to the shops and back.
      - Everything hurts, including the hair.
  ki:
    name: Ki
    about: Shouting, with intent. Leads to talents for blasts and beam struggles.
    colour: "#4fb4f0"
    backdrop: desert
    trial:
      kind: gather
      call: Gather your ki. Type the chant without a slip, for every slip spills some.
      words: [breathe, gather, kindle, deepen, steady, burn, swell, hold, glow, rise, blaze, hum]
      goal: 2.9
      done_well: For a moment there are two suns, and yours is the better one.
      done: It goes off early and takes your eyebrows. But you felt where it came from.
    days:
      - You scream at the horizon for six hours. The horizon had it coming.
      - You boil an egg from forty paces. Then the pan, then the kitchen.
      - Small stones float up around you. Nobody knows why they do that.
      - Three villages write in about the noise.
      - You hold a ball of light all afternoon. Moths come from miles around.
      - There used to be a mountain there. The maps will catch up.
      - You practise the last syllable. It is mostly A.
      - You sneeze while charging, and invent a lake.
  speed:
    name: Speed
    about: Not being there. Leads to talents for dodges and fists.
    colour: "#6fd06a"
    backdrop: forest
    trial:
      kind: catch
      call: Catch the hornets. Type the word on any of them before it gets past you.
      words: [zip, nab, jab, dip, zag, bob, hop, nip, whiz, dart, flit, swat, snap, yank, grab, pop]
      goal: 2.4
      done_well: You put them all back in the nest before they notice they were out.
      done: You are stung eleven times, but you saw every one coming.
    days:
      - You deliver the milk to four islands. It arrives as butter.
      - You race your shadow. It asks for best of three.
      - You kick a hornets' nest, on purpose, as a professional.
      - You run through the rain and come home dry.
      - You leave an afterimage at the dentist's.
      - A cheetah watches you go by, and reconsiders things.
      - You turn off the light and are in bed before it is dark.
      - You get back from your run in time to see yourself off.
  mind:
    name: Mind
    about: Sitting very still. Leads to talents for openings, feints and counters.
    colour: "#c08af0"
    backdrop: island
    trial:
      kind: recall
      call: Read the words, then type them from memory. They vanish at your first key.
      words: [moon, leaf, pond, mist, bell, crow, reed, snow, carp, pine, rice, moss, frog, tea]
      goal: 2.6
      done_well: You understand everything. It wears off, but some of it sticks.
      done: Your mind wanders off, and comes back with something.
    days:
      - You think of nothing. It is shaped like lunch.
      - You sit under a waterfall. A salmon uses you as a step.
      - You fight yourself in your head, and lose on points.
      - A bird nests in your hair. You let it finish.
      - You ponder the sound of one hand punching.
      - You sense every living thing for miles. Most of them are beetles.
      - You achieve perfect stillness. Witnesses report snoring.
      - You play chess with a turtle, and lose on time.
