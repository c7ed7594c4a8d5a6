"""What a game shows of itself: everything a front end may know, and nothing that is hidden."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Protocol

from squirrel_tui.core.geometry import Position
from squirrel_tui.core.par import Par

COMMAND_PROMPT = "Enter command: "


class Phase(Enum):
    PLACING = auto()
    PLAYING = auto()
    CONFIRMING = auto()
    WON = auto()
    LOST = auto()

    @property
    def is_over(self) -> bool:
        return self in (Phase.WON, Phase.LOST)


class Tone(StrEnum):
    """What something means to the player. A theme decides how each tone looks."""

    PLAIN = auto()
    QUIET = auto()
    WALL = auto()
    PLAYER = auto()
    GOOD = auto()
    RICH = auto()
    HARM = auto()
    GUIDE = auto()


class Event(NamedTuple):
    """Something that happened: the words for it, if any, and the cells that it changed."""

    text: str = ""
    tone: Tone = Tone.PLAIN
    cells: tuple[Position, ...] = ()


class Tile(NamedTuple):
    """How one cell looks."""

    label: str
    tone: Tone = Tone.PLAIN
    raised: bool = False  # drawn as a counter lying on the floor
    note: str = ""  # a second line, on boards with large cells


class Stat(NamedTuple):
    """A line of the scoreboard."""

    name: str
    value: str
    fullness: float | None = None  # from 0 to 1, to be drawn as a bar


class LegendEntry(NamedTuple):
    tile: Tile
    name: str
    value: str = ""


class View(Protocol):
    """A live, read-only window on a game."""

    name: str
    label_width: int  # of the longest tile label
    legend: Sequence[LegendEntry]
    rules: str
    guidance: str  # how to move, in a line
    controls: Sequence[tuple[str, str]]  # the keys that are its own, and what they do

    @property
    def rows(self) -> int: ...
    @property
    def columns(self) -> int: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def player(self) -> Position | None: ...
    @property
    def moves(self) -> int: ...
    @property
    def score(self) -> int: ...

    @property
    def goals(self) -> Sequence[Position]:
        """The cells that the player still has to reach."""

    @property
    def prompt(self) -> str:
        """The question that the game is asking."""

    @property
    def caution(self) -> Event | None:
        """What the player should know before answering it."""

    @property
    def closing(self) -> list[Event]:
        """The messages that end the game; none while it goes on."""

    def tile(self, cell: Position) -> Tile: ...

    def stats(self, par: Par | None) -> list[Stat]:
        """The scoreboard. `par` is None until it has been worked out."""

    def verdict(self, par: Par | None) -> str:
        """How well a finished game went, in a line."""

    def picture(self) -> str:
        """The whole board as text."""

    def whereabouts(self) -> str:
        """Where the player is, in a few words."""

    def surroundings(self) -> list[str]:
        """The board in words, for those who cannot see it."""
