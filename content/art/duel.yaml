# yaml-language-server: $schema=../schema.json
# Quick duel's roster.
pictures:
  question-mark:
    palette: {y: "#ffd23f"}
    pixels: |
      .yyy.
      y...y
      ...y.
      ..y..
      .....
      ..y..
