"""Reading a typed line."""

import os
import re
import select
import sys
from contextlib import suppress
from importlib import import_module
from types import BuiltinFunctionType

from squirrel_tui.board.geometry import Direction
from squirrel_tui.engine.commands import KeySet
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.files import is_terminal

_MAX_LINE = 1_000_000
_PATIENCE = 1.0  # seconds
_DIRECTION_WORDS = {direction.word: direction for direction in Direction}


class Quit(Exception):
    """The player has left, or the input has ended."""


def is_in_a_notebook() -> bool:
    """There `input` is the only way to hear the player, and so it is not Python's own."""
    return not isinstance(input, BuiltinFunctionType)


def ask(prompt: str) -> str:
    if is_in_a_notebook():
        line = _from_a_notebook(prompt)
    elif is_terminal(sys.stdin) and is_terminal(sys.stdout):
        line = _from_a_terminal(prompt)
    else:
        line = _from_a_pipe(prompt)
    typed = line.removeprefix("\ufeff").strip()
    if not line or typed.lower() in ("quit", "q"):
        raise Quit
    return typed


def _from_a_notebook(prompt: str) -> str:
    try:
        return input(prompt) + "\n"
    except (EOFError, NotImplementedError):
        print("The game cannot go on, since this notebook cannot ask for input.")
        return ""


def _from_a_terminal(prompt: str) -> str:
    with suppress(ImportError):
        import_module("readline")  # which gives `input` its editing keys, and a history
    try:
        return input(prompt) + "\n"
    except EOFError:
        print()
        return ""


def _from_a_pipe(prompt: str) -> str:
    print(prompt, end="", flush=True)
    line = sys.stdin.readline(_MAX_LINE + 1) if sys.stdin else ""
    if prompt:
        print()  # no echo has ended the prompt's line
    if len(line.removesuffix("\n")) > _MAX_LINE:
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(_MAX_LINE)
        raise Refused(f"That line is over {_MAX_LINE:,} characters long, and was not played.")
    return line


def ask_without_waiting() -> str:
    """The next line of a pipe, if it has one to give. A program that is done may hold it open."""
    if sys.platform == "win32":  # whose pipes cannot be asked that
        return ask("")
    try:
        pipe = sys.stdin.fileno()
        os.set_blocking(pipe, False)
    except (OSError, AttributeError):  # no real pipe
        return ask("")
    try:
        with suppress(Quit, BlockingIOError):
            return ask("")
        select.select([pipe], [], [], _PATIENCE)
        with suppress(BlockingIOError):
            return ask("")
        raise Quit
    finally:
        os.set_blocking(pipe, True)


def steps_in(line: str, keys: KeySet) -> list[tuple[Direction, int]]:
    """Each direction and how far: `down`, `rrdd`, `l u l`, `r11d2` or `down 3, left`."""
    directions = keys.directions | _DIRECTION_WORDS
    word = rf"\b(?:{'|'.join(_DIRECTION_WORDS)})\b"
    count = "[1-9][0-9]{0,3}+"
    step = rf"({word}|[{keys.letters}])\s*+({count})?[\s,]*"
    if not line or re.sub(step, "", line):
        raise Refused(f"Type {', '.join(keys.letters)} to move, or help, or quit.")
    return [(directions[name], int(times or 1)) for name, times in re.findall(step, line)]
