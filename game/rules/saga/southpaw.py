"""A combo's feint: partway through, it changes sides (9.6)."""

_OTHER_SIDE = str.maketrans("LR", "RL")


def southpaw(strikes: tuple[str, ...], answered: int) -> tuple[str, ...]:
    """The strike that is due stays as it is, since it may be half typed."""
    kept = answered + 1
    return (*strikes[:kept], *(strike.translate(_OTHER_SIDE) for strike in strikes[kept:]))
