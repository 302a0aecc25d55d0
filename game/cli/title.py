def run(args: object) -> int:
    return 0
