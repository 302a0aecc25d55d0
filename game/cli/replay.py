from game.cli import common


def add_to(commands: "common.Commands") -> None:
    pass
