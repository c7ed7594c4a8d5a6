"""The errors that a player can cause. Each one's text is a single line, fit to show as it is."""

from contextlib import suppress


class SquirrelError(Exception):
    """The base of every error that this package raises on purpose."""


class Refused(SquirrelError):
    """The rules do not allow that. Nothing has changed."""


class Blocked(Refused):
    """Something is in the player's way."""


class NotPlaced(Refused):
    """A piece was asked for its cell before it had one."""


class PieceError(Refused):
    """There is a mistake in a piece of the user's own."""


class Unforeseeable(PieceError):
    """A piece can be played with, but not searched."""

    def __init__(self, why: str) -> None:
        super().__init__(f"Par is unknown: {why}")


class PieceWarning(UserWarning):
    """A piece of the user's own runs, but probably not as it was meant to."""


class FileError(SquirrelError):
    """A file cannot be read, understood or written."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause or message  # without the file's name


def whole(number: float, name: str) -> int:
    """The number as an int, or a refusal that calls it by `name`."""
    if type(number) is int:
        return number
    with suppress(TypeError, ValueError, OverflowError):
        if int(number) == number:
            return int(number)
    raise Refused(f"{name} must be a whole number, not {number!r}.")
