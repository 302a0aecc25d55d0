"""Transcripts of any length, in the shapes most likely to be slow."""

# Each is the start of a fight, and then a piece that is repeated.
LONG = {
    "one line of moves": ("Ann: ", "fly land "),
    "one line of strikes": ("Ann: ", "LP "),
    "one endless aim": ("Ann: zap at ", "x "),
    "one line of dodges": ("Ann: zap\nRef: 1\nBo: ", "dodge "),
    "a line a word": ("Ann: zap\nRef: 1\n", "Bo: absorb\n"),
    "counter upon counter": ("Ann: zap\nRef: 1\nBo: ", "counter multi "),
    "an endless wind-up": ("Ann: zap\n", "Bo: fly\nRef: well\n"),
    "counts begun again": ("Ann: zap\n", "Ref: 5\nRef: 4\n"),
    "a line a strike": ("", "Ann: LP\n"),
    "nobody acts": ("", "Ann: hm\n"),
    "one word": ("Ann: ", "x"),
    "spaces": ("", " "),
    "strikes after the 1": ("Ann: zap\nRef: 1\n", "Bo: LP\n"),
    "onlookers counting": ("Ann: zap\nRef: 5\n", "Al: 3\nCy: 1\n"),
    "bylines": ("", "Ann — Today at 9:04 PM\nhm\n"),
}


def long_transcript(shape, size):
    start, piece = LONG[shape]
    header = "match: {fighters: [ann, bo]}\nmoves: {zap: {pl: 1}}\ncharacters:\n"
    header += "".join(
        f"  {id}: {{pl: 99999, moves: [zap, flight, energy-absorption]}}\n" for id in ("ann", "bo")
    )
    return f"{header}---\n{start}{piece * (size // len(piece))}x"
