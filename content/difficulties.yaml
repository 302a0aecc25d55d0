# yaml-language-server: $schema=schema.json
# Hands are measured against the classic beat, where 75 words a minute is about four dodges.
difficulties:
  easy:
    name: Easy
    about: Slow hands, and it often dodges when it should think.
    hands: {wpm: 46, reaction: 0.8, typos: 0.02, misreads: 0.2}
    wits: {depth: 3, nodes: 200, whim: 110, lapses: 0.8, learns: false}
  normal:
    name: Normal
    about: Knows all its tricks, and gets about three dodges a count.
    hands: {wpm: 58}
    wits: {depth: 3, nodes: 400, whim: 55, lapses: 0.45, cunning: 2}
  hard:
    name: Hard
    about: Nearly four dodges a count, and it expects your counter.
    hands: {wpm: 70, reaction: 0.55, typos: 0.01, misreads: 0.1}
    wits: {depth: 3, nodes: 500, whim: 25, lapses: 0.15, wary: true, cunning: 4}
  legend:
    name: Legend
    about: Quick, never careless, and three moves ahead.
    hands: {wpm: 78, reaction: 0.5, typos: 0.008, misreads: 0.06}
    wits: {depth: 5, width: 2, nodes: 700, wary: true, cunning: 12}
  greedy:
    name: Greedy
    about: Finishes, heals at the line, or hits hardest. Only dodges, blocks and matches.
    judgement: greedy
    offered: false
    hands: {wpm: 60}
  random:
    name: Random
    about: Anything legal, short of giving up.
    judgement: random
    offered: false
    hands: {wpm: 60}
