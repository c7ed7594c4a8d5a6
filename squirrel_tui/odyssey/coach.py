"""Outlier Odyssey's advice, which is sparing: any more would give the hidden cells away."""

from squirrel_tui.core.coach import Hint, Review, Stop, never
from squirrel_tui.core.view import View
from squirrel_tui.odyssey import messages


class OdysseyCoach:
    def __init__(self, view: View) -> None:
        self._view = view

    def par(self, stop: Stop = never) -> None:
        return None

    def is_hopeless(self, stop: Stop = never) -> bool:
        return False

    def hint(self, stop: Stop = never) -> Hint:
        return Hint(messages.NO_HINTS)

    def review(self, stop: Stop = never) -> Review:
        """A finished board shows both routes by itself."""
        return Review(self._view, {}, self._view.legend, self._view.verdict(None))
