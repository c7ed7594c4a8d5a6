"""Reading what the user says that a file's own symbols mean, such as "1=# 0=floor"."""

import re
from collections.abc import Mapping

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.kinds import is_rare
from squirrel_tui.board.maze_file import (
    EMOJI_STYLE,
    EXAMPLE_SWAPS,
    GOAL,
    GROUND,
    START,
    VISIBLE_FLOOR,
)
from squirrel_tui.support.errors import Refused

_WORDS = {"wall": "#", "floor": VISIBLE_FLOOR, "start": START, "exit": GOAL}
# Spaces or commas part the pairs, but a comma may be a symbol too, as in ",=#".
_PAIR_OR_OTHER_WORD = re.compile(r"\S=\S[^\s,]*|[^\s,]+")


def parse_swaps(
    symbols: str | Mapping[str, str], kinds: Mapping[str, type[Entity]]
) -> dict[str, str]:
    """A mapping from a file's symbols to ours."""
    if isinstance(symbols, str):
        pairs = _PAIR_OR_OTHER_WORD.findall(symbols)
    else:
        pairs = [f"{theirs}={ours}" for theirs, ours in symbols.items()]
    swaps: dict[str, str] = {}
    for written in pairs:
        pair = written[0] + written[1:].removeprefix(EMOJI_STYLE)
        if len(pair) < 3 or pair[1] != "=":
            raise Refused(f"Symbols come in pairs such as {EXAMPLE_SWAPS}; {pair!r} is not one.")
        theirs = pair[0]
        ours = _symbol_for(pair[2:], kinds)
        if ours is None:
            advice = f"use one of # . {' '.join(sorted(kinds))}, or a word such as wall or almond"
            raise Refused(f"In {pair!r}, {pair[2:]!r} is no wall, floor or piece: {advice}.")
        if swaps.setdefault(theirs, ours) != ours:
            raise Refused(f"The symbol {theirs!r} is given two meanings.")
    return swaps


def _symbol_for(meaning: str, kinds: Mapping[str, type[Entity]]) -> str | None:
    if len(meaning) == 1 and meaning in GROUND:
        return meaning
    word = meaning.lower()
    if word in _WORDS:
        return _WORDS[word]
    for symbol in kinds:
        if word == symbol.lower():
            return symbol
    for kind in sorted(kinds.values(), key=is_rare):  # a Gate of the user's comes before ours
        if word in _words_for(kind):
            return kind.symbol
    return None


def _words_for(kind: type[Entity]) -> list[str]:
    """PoisonousCashew is "poisonouscashew" or "cashew". A subclass has its parents' words too."""
    names = [it.__name__ for it in kind.__mro__ if getattr(it, "symbol", None) == kind.symbol]
    last_words = [re.split("(?=[A-Z])", name)[-1] for name in names]
    return [word.lower() for word in names + last_words]
