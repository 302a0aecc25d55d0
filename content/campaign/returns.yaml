# yaml-language-server: $schema=../schema.json
# A spared boss comes back once, no stronger than on their Sunday, and yields after one hit.
_return: &return {deck: returns, one_hit: true}

encounters:
  raditz-returns:
    <<: *return
    name: Raditz again
    needs: {spared: [raditz], week: 4, day: 23}
    who: raditz
    backdrop: island
    text: '"I have been resting," says Raditz, "and I have conditioned the hair. Go on, child. One free hit."'
    gain: {text: '"That was the free one?" says the crater. "What do the others cost?"'}
  nappa-returns:
    <<: *return
    name: Nappa again
    needs: {spared: [nappa], week: 5, day: 31}
    who: nappa
    backdrop: wasteland
    text: '"Best of three!" says Nappa, who has been counting on his fingers since he woke up. "You first."'
    gain: {text: '"Best of one," says Nappa, some time later. "Best of one is good."'}
  king-piccolo-returns:
    <<: *return
    name: The king again
    needs: {spared: [king-piccolo], week: 5, day: 31}
    who: king-piccolo
    backdrop: city-ruins
    text: '"I have reconsidered my abdication. Strike, peasant, and learn what three centuries can endure."'
    gain: {text: "He climbs into the rice cooker by himself, and asks you to do the lid."}
  vegeta-returns:
    <<: *return
    name: Vegeta again
    needs: {spared: [vegeta], week: 6, day: 38}
    who: vegeta
    backdrop: mountains
    text: '"A prince does not train. A prince is simply correct. I shall stand here, and you will see."'
    gain: {text: '"I yield, and you will tell nobody." A pause. "How many push-ups, exactly?"'}
  zarbon-returns:
    <<: *return
    name: Zarbon again
    needs: {spared: [zarbon], week: 7, day: 45}
    who: zarbon
    backdrop: forest
    text: '"The light was against me last time. Again, please, and anywhere but the face."'
    gain: {text: '"That was both faces," says Zarbon faintly. "I yield."'}
  king-cold-returns:
    <<: *return
    name: King Cold again
    needs: {spared: [king-cold], week: 7, day: 45}
    who: king-cold
    backdrop: ice
    text: '"I have worked it out. It was the sword that let me down. Try that again, now that I have none."'
    gain: {text: '"So it was not the sword." He asks whether you would consider adopting him.'}
  burter-returns:
    <<: *return
    name: Burter again
    needs: {spared: [burter], week: 8, day: 51}
    who: burter
    backdrop: desert
    text: '"You only won because you hit me," says Burter. "Bet you cannot do it twice. I will even wait."'
    gain: {text: It is the fastest that anyone in the universe has ever yielded. He is a little consoled.}
  freeza-returns:
    <<: *return
    name: Freeza again
    needs: {spared: [freeza], week: 8, day: 53}
    who: freeza
    backdrop: town
    text: '"It has come to me that you were lucky. I have not trained, of course. One does not. Do it again, and this time I shall be looking."'
    gain: {text: '"Lucky twice," says Freeza, from inside a postbox. "When is the next collection?"'}
  android-19-returns:
    <<: *return
    name: Android 19 again
    needs: {spared: [android-19], week: 9, day: 58}
    who: android-19
    backdrop: town
    text: '"It is my lunch hour. I would like what I had last time, please."'
    gain: {text: '"That was not what I had last time." Smoke comes out of the hat. "No dessert."'}
  android-13-returns:
    <<: *return
    name: Android 13 again
    needs: {spared: [android-13], week: 9, day: 58}
    who: android-13
    backdrop: ice
    text: '"Computer says I get one redelivery. Same model, new hat. Sign here, with whatever you got."'
    gain: {text: 'He watches the new hat go over the horizon. "Return to sender," he says.'}
  android-17-returns:
    <<: *return
    name: Android 17 again
    needs: {spared: [android-17], week: 9, day: 61}
    who: android-17
    backdrop: ice
    text: '"I cannot get back to sleep. Whatever you did last Sunday, do it again."'
    gain: {text: '"That''s the one," he says, and yields into a snowdrift until Tuesday.'}
