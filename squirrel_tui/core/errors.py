"""The errors that a player can cause. Each one's text is a single line, fit to show as it is."""


class SquirrelError(Exception):
    """The base of every error that this package raises on purpose."""


class Refused(SquirrelError):
    """The rules do not allow that. Nothing has changed."""


class FileError(SquirrelError):
    """A file cannot be read, understood or written."""
