"""Small helpers for wording."""

import unicodedata


def printable(text: str) -> str:
    """Make a user's text safe for a terminal: one line, with control characters spelled out."""
    return text if text.isprintable() else "".join(map(_printable_character, text))


def _printable_character(character: str) -> str:
    if character.isprintable():
        return character
    if character.isspace():
        return " "
    if unicodedata.category(character) == "Cf":  # joiners and direction marks have no shape
        return ""
    return character.encode("unicode_escape").decode()


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 3] + "..."


def counted(number: int, noun: str) -> str:
    """`counted(2, "move")` is "2 moves"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
