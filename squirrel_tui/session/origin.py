"""Where a game came from: what it is called, and what its result counts towards."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from enum import StrEnum, auto

from squirrel_tui.core.fields import Fields, invalid
from squirrel_tui.core.text import printable, shortened

_LONGEST = {"title": 250, "label": 250, "tip": 250, "seed": 2_500}


class Mode(StrEnum):
    CLASSIC = auto()
    MAZE = auto()
    LEVEL = auto()
    PUZZLE = auto()
    DAILY = auto()
    ODYSSEY = auto()
    SCOUT = auto()


@dataclass(frozen=True)
class Origin:
    mode: Mode
    title: str
    label: str = ""  # the level's number, the puzzle's difficulty or the daily's date
    tip: str = ""
    seed: str = ""  # empty where chance plays no part

    def __post_init__(self) -> None:
        # Every text that a user can choose passes through here on its way to a screen.
        for name, limit in _LONGEST.items():
            object.__setattr__(self, name, shortened(printable(getattr(self, name)), limit))

    def __str__(self) -> str:
        return f"{self.title} (seed {self.seed})" if self.seed else self.title

    def to_data(self) -> dict[str, object]:
        return asdict(self) | {"mode": str(self.mode)}

    @classmethod
    def from_data(cls, data: Fields) -> Origin:
        try:
            mode = Mode(data.text("mode"))
        except ValueError:
            raise invalid("mode") from None
        return cls(
            mode, data.text("title"), data.text("label"), data.text("tip"), data.text("seed")
        )
