"""Outlier Odyssey's advice, which is sparing: any more would give the hidden cells away."""

from squirrel_tui.core.coach import Hint, Review, Stop, never
from squirrel_tui.core.view import LegendEntry, Tile, View
from squirrel_tui.odyssey import messages
from squirrel_tui.odyssey.view import ROUTE_TONES

_ROUTE_LEGEND = [
    LegendEntry(Tile(note.ljust(4), ROUTE_TONES[note], raised=True), meaning)
    for note, meaning in (("you", "your path"), ("best", "healthiest route"), ("both", "on both"))
]


class OdysseyCoach:
    def __init__(self, view: View) -> None:
        self._view = view

    def par(self, stop: Stop = never) -> None:
        return None

    def bad_news(self, stop: Stop = never) -> str:
        return ""

    def hint(self, stop: Stop = never) -> Hint:
        return Hint(messages.NO_HINTS)

    def review(self, stop: Stop = never) -> Review:
        """A finished board shows both routes by itself."""
        return Review(self._view, {}, _ROUTE_LEGEND, self._view.verdict(None))
