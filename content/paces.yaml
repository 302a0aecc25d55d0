# yaml-language-server: $schema=schema.json
paces:
  fitted:
    name: Fitted
    about: A short warm-up sets the beat, so that you get about four dodges a count.
    keys: 27  # four and a half dodges, so that four usually land and a fifth is earned
    reaction: 0.4
    usual_wpm: 40
    warmup_seconds: 20
    warmup_words: [dodge, dodge, dodge, dodge, block, block, block, dodge, dodge, deflect, counter]
    refit_fights: 3
    refit_percent: 20
  classic:
    name: Classic
    about: One second a beat, as in the chat rooms. Four dodges take fast hands.
    beat: 1
  untimed:
    name: Untimed
    about: No clock. Each count gives you a budget of keys to spend.
    keys_per_beat: 5.2
