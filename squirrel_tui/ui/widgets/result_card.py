"""How a game ended, and what to do next."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Button

from squirrel_tui.engine.par import MAX_STARS
from squirrel_tui.engine.view import Note, Tone
from squirrel_tui.ui.widgets.line_panel import LinePanel
from squirrel_tui.ui.widgets.toned import Line, centred, wrapped

_STAR = ("  ▄█▄  ", "▀█████▀", " ▄█▀█▄ ")
_GAP = " " * len(_STAR[0])
_ARCH = ((_GAP, *_STAR), (*_STAR, _GAP), (_GAP, *_STAR))  # the middle star stands higher


class NextStep(NamedTuple):
    """A button: its key, its words, and the action that it runs."""

    key: str
    label: str
    action: str


class Result(NamedTuple):
    """All that a card shows. The first of the steps is the one to take."""

    headline: Note
    stars: int
    remarks: Sequence[Note]
    steps: Sequence[NextStep]


class _Face(LinePanel):
    """The card's stars and words."""

    def __init__(self, result: Result) -> None:
        super().__init__()
        self._result = result

    def lines(self, width: int) -> list[Line]:
        headline, stars, remarks, _ = self._result
        lines: list[Line] = [(headline,)]
        if stars:
            tones = [Tone.RICH] * stars + [Tone.QUIET] * (MAX_STARS - stars)
            lines += [tuple(map(Note, row, tones)) for row in zip(*_ARCH, strict=True)]
        lines += [line for text, tone, _ in remarks for line in wrapped(text, tone, width - 2)]
        return [centred(line, width) for line in lines]


class ResultCard(VerticalGroup):
    """Empty until it is given a result."""

    result: reactive[Result | None] = reactive(None, recompose=True)

    def compose(self) -> ComposeResult:
        if self.result:
            yield _Face(self.result)
            for key, label, action in self.result.steps:
                button = Button(Content(f"{key}  {label}"), action=action, compact=True)
                button.can_focus = False  # the keys stay with the game
                yield button
