"""How a game ended, and what to do next."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Button, Static

from squirrel_tui.engine.par import MAX_STARS
from squirrel_tui.engine.view import Tone
from squirrel_tui.ui.themes import toned

_STAR = [
    row.replace(" ", "\N{NO-BREAK SPACE}") for row in ("  ▄█▄  ", "▀█████▀", " ▄█▀█▄ ")
]  # centring would drop spaces
_GAP = "\N{NO-BREAK SPACE}" * len(_STAR[0])
_ARCH = ((_GAP, *_STAR), (*_STAR, _GAP), (_GAP, *_STAR))  # the middle star stands higher


class NextStep(NamedTuple):
    """A button: its key, its words, and the action that it runs."""

    key: str
    label: str
    action: str


class Card(NamedTuple):
    """All that a card shows. The first of the steps is the one to take."""

    headline: Content
    stars: int
    remarks: Sequence[Content]
    steps: Sequence[NextStep]


class ResultCard(VerticalGroup):
    """Empty until it is given a result."""

    result: reactive[Card | None] = reactive(None, recompose=True)

    def compose(self) -> ComposeResult:
        if self.result:
            headline, stars, remarks, steps = self.result
            earned = (place < stars for place in range(MAX_STARS))
            arch = [Content("").join(it) for it in zip(*map(_star, _ARCH, earned), strict=True)]
            yield Static(Content("\n").join([headline, *(arch if stars else []), *remarks]))
            for key, label, action in steps:
                button = Button(Content(f"{key}  {label}"), action=action, compact=True)
                button.can_focus = False  # the keys stay with the game
                yield button


def _star(rows: Sequence[str], is_earned: bool) -> list[Content]:
    """One that was missed is faint in shape too, so that it needs no colour."""
    faint = [toned(re.sub("[▄▀█]", "░", row), Tone.QUIET) for row in rows]
    return [toned(row, Tone.RICH) for row in rows] if is_earned else faint
