"""Which class each symbol of a maze file stands for.

This layer knows no game, so Hungry Squirrel enters its classes here as it defines them.
"""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from squirrel_tui.board.entity import Entity
from squirrel_tui.support.errors import Refused

E = TypeVar("E", bound=Entity)

FILE_PIECES: dict[str, type[Entity]] = {}
"""The class behind each of our symbols."""

PACMAN_PIECES: dict[str, str] = {}
"""Our symbol for each one of a Pac-Man layout."""

RARE_SYMBOLS = "LGO_"
"""In a file they are likelier to be part of a word than pieces, and count only as capitals."""

_BASIC_SYMBOLS = "@APC"


def in_maze_files(kind: type[E]) -> type[E]:
    """A class decorator: a maze file's `kind.symbol` stands for one of these."""
    FILE_PIECES[kind.symbol] = kind
    return kind


def is_rare(kind: type[Entity]) -> bool:
    """False for a piece of the user's own that has only taken such a symbol."""
    return kind.symbol in RARE_SYMBOLS and issubclass(kind, FILE_PIECES[kind.symbol])


def kinds_by_symbol(
    known: Mapping[str, type[E]], more: Iterable[type[E]], reserved: str, base: type = Entity
) -> dict[str, type[E]]:
    """The known kinds and some more, each under its symbol.

    A subclass with its parent's symbol plays in place of the parent. In a maze file, a class of the
    user's may take any symbol of ours but the basic four. Any other clash is refused, even one
    between a capital and a small letter.
    """
    kinds = dict(known)
    for kind in more:
        _require_usable(kind, base)
        if kind.symbol in reserved:
            raise _clash(kind, "the board itself")
        rival = kinds.get(kind.symbol.upper()) or kinds.get(kind.symbol.lower())
        if rival is None:
            kinds[kind.symbol] = kind
        elif issubclass(rival, kind):
            continue  # it is there already, or its subclass is
        elif issubclass(kind, rival) or _gives_way(rival):
            del kinds[rival.symbol]
            kinds[kind.symbol] = kind
        else:
            raise _clash(kind, rival.__name__)
    return kinds


def _gives_way(kind: type[Entity]) -> bool:
    return kind in FILE_PIECES.values() and kind.symbol not in _BASIC_SYMBOLS


def _require_usable(kind: type[Entity], base: type) -> None:
    if not (isinstance(kind, type) and issubclass(kind, base)):
        raise Refused(f"A piece must be a subclass of {base.__name__}, and {kind!r} is not.")
    missing: frozenset[str] = getattr(kind, "__abstractmethods__", frozenset())
    if missing:
        raise Refused(f"{kind.__name__} has yet to define {min(missing)}.")
    symbol = getattr(kind, "symbol", None)
    if not isinstance(symbol, str) or len(symbol) != 1 or not symbol.isprintable():
        raise Refused(f"{kind.__name__} needs a symbol of one character.")


def _clash(kind: type[Entity], owner: str) -> Refused:
    return Refused(f"{kind.__name__} cannot have the symbol {kind.symbol!r}: {owner} uses it.")
