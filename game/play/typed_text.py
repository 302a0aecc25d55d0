"""What a key does to the text being typed, in every prompt, count and drill."""

BACKSPACE, ERASE_WORD, ERASE_LINE = "\b", "\x17", "\x15"
ERASERS = (BACKSPACE, ERASE_WORD, ERASE_LINE)


def edited(text: str, char: str) -> str:
    if char == BACKSPACE:
        return text[:-1]
    if char == ERASE_WORD:
        earlier, space, _ = text.rstrip().rpartition(" ")
        return earlier + space
    return "" if char == ERASE_LINE else text + char
