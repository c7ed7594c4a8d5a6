"""The one place where the date is read, so that a test can move it."""

from datetime import date


def today() -> date:
    """By the player's own clock."""
    return date.today()
