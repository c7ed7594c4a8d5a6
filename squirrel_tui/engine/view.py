"""What a game shows of itself: everything a front end may know, and nothing that is hidden."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.engine.events import Event
from squirrel_tui.engine.par import Par
from squirrel_tui.support.text import counted

if TYPE_CHECKING:
    from squirrel_tui.engine.game import Game

COMMAND_PROMPT = "Enter command: "
YES_OR_NO = "(y/n): "  # how a prompt ends, if the game asks a question
CATCHING = "catching"  # the pose of a piece that has caught the player
FALLEN = "fallen"  # and of one that has met its end
CHOOSABLE = "choosable"  # and of a wall on which a cursor may rest, with nothing amiss


class Phase(Enum):
    """Where a game stands."""

    PLACING = auto()
    PLAYING = auto()
    CONFIRMING = auto()
    WON = auto()
    LOST = auto()

    @property
    def is_over(self) -> bool:
        return self in _ENDINGS


_ENDINGS = (Phase.WON, Phase.LOST)


class BoardKind(Enum):
    """How a board is played, by which a front end chooses its words on the controls."""

    MAZE = auto()  # it is walked, by a way that can be seen first
    OPEN_MAP = auto()  # likewise, but each new cell is taken by itself
    HIDDEN_MAP = auto()  # each step is previewed, and then confirmed
    DRAFT = auto()  # it is not played, but drawn


class Tone(StrEnum):
    """What something means to the player. A theme decides how each tone looks."""

    NORMAL = auto()
    QUIET = auto()
    WALL = auto()
    PLAYER = auto()
    GOOD = auto()
    RICH = auto()
    HARM = auto()
    GUIDE = auto()


class Caution(NamedTuple):
    """What the player should know before answering the game's question."""

    text: str
    is_dire: bool


class Tile(NamedTuple):
    """How one cell looks."""

    label: str
    tone: Tone = Tone.NORMAL
    raised: bool = False  # drawn as a counter lying on the floor
    note: str = ""  # a second line, on boards with large cells
    caption: str = ""  # its value, on boards that show values; a note takes its place
    art: str = ""  # the name of its picture, if it has one
    pose: str = ""  # such as "fallen"; art.toml has a second picture for some poses
    badge: str = ""  # a digit that tells it from others of its kind
    sign: str = ""  # a character over its head
    facing: str = ""
    under: Tile | None = None  # what it stands on
    shift: tuple[int, int] = (0, 0)  # in half cells, right and down, while it is on the move
    is_floor: bool = False  # lines may be drawn over it
    is_flat: bool = False  # it is part of the ground, so a ghost may be drawn in its place
    is_wall: bool = False
    is_harmful: bool = False


class Stat(NamedTuple):
    """A line of the scoreboard. One with no name is the history of the line above."""

    name: str
    value: str
    is_a_detail: bool = False  # if so, a designed board does without it


class LegendEntry(NamedTuple):
    """A kind of piece, and what it does."""

    tile: Tile
    name: str
    value: str = ""


class GameView(ABC):
    """A live, read-only window on a game."""

    name: str
    rows: int
    columns: int
    is_walled = False  # whether its border is all wall, and so may be drawn thin
    goal = ""  # the aim of the game, in a line
    label_width = 1  # of the longest tile label
    legend: Sequence[LegendEntry] = ()
    signs: Sequence[LegendEntry] = ()  # for the legend: what a sign or a badge on a piece means
    has_movers = False  # whether a move is answered by others, which take time to watch
    rules = ""
    piece_rules: Mapping[str, str] = {}  # by symbol: a sentence for one who has yet to meet it
    board_kind = BoardKind.MAZE
    no_hints = "This game has no hints."
    no_export = "This board is not a maze."  # empty if it is one

    def __init__(self, game: Game) -> None:
        self._game = game

    @property
    def phase(self) -> Phase:
        return self._game.phase

    @property
    def moves(self) -> int:
        return self._game.moves

    @property
    def closing(self) -> list[Event]:
        return self._game.closing

    @property
    @abstractmethod
    def player(self) -> Position | None: ...

    @property
    @abstractmethod
    def score(self) -> int: ...

    @abstractmethod
    def tile(self, cell: Position) -> Tile: ...

    def tile_of(self, piece: Entity) -> Tile:
        """How a piece looks, or looked before it was eaten."""
        return Tile(piece.symbol)

    def extra_cells_to_repaint(self) -> Sequence[Position]:
        """The cells that may look different after a move, though none of its events names them."""
        return ()

    @abstractmethod
    def stats(self, par: Par | None) -> list[Stat]:
        """The scoreboard. `par` is None until it has been worked out."""

    @property
    def facing(self) -> Direction | None:
        """The way of the latest step."""
        return None

    @property
    def is_caught(self) -> bool:
        """Whether the game was lost to something that came after the player."""
        return False

    @property
    def goals(self) -> Sequence[Position]:
        """The cells that the player still has to reach."""
        return ()

    @property
    def fullness(self) -> float | None:
        """The score from 0 to 1, in a game that draws it as a bar."""
        return None

    @property
    def prompt(self) -> str:
        """The question that the game is asking."""
        return COMMAND_PROMPT

    @property
    def caution(self) -> Caution | None:
        return None

    def verdict(self, par: Par | None) -> list[str]:
        """How well a finished game went: one line, in the parts at which it may be broken."""
        return [f"{counted(self.moves, 'move')}."]

    def labels(self) -> list[list[str]]:
        rows = range(1, self.rows + 1)
        columns = range(1, self.columns + 1)
        return [[self.tile(Position(row, column)).label for column in columns] for row in rows]

    def picture(self) -> str:
        """The whole board as text."""
        return "\n".join(map("".join, self.labels()))

    def whereabouts(self) -> str:
        """Where the player is, in a few words."""
        return f"You are at {self.player}."

    def surroundings(self) -> list[str]:
        """The board in words, for those who cannot see it."""
        return [self.whereabouts()]
