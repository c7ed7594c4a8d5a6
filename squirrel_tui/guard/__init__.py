"""Watches over the user's own pieces, so that a mistake in one is told with its class and line.

This file is the one way in. The package imports no piece and no maze, so the model can call it.
"""

from squirrel_tui.guard.building import add_pieces
from squirrel_tui.guard.fingerprint import Fingerprinter
from squirrel_tui.guard.misspellings import warn_of_idle_hooks, warn_of_misspellings
from squirrel_tui.guard.mistakes import (
    Abort,
    checked_rule,
    construct,
    guarded,
    is_ours,
    run_hook,
    running_hook,
)
from squirrel_tui.guard.outside_state import own_classes, refusing_outside_state

__all__ = [
    "Abort",
    "Fingerprinter",
    "add_pieces",
    "checked_rule",
    "construct",
    "guarded",
    "is_ours",
    "own_classes",
    "refusing_outside_state",
    "run_hook",
    "running_hook",
    "warn_of_idle_hooks",
    "warn_of_misspellings",
]
