"""A game on a board that a player has made: their own, or a friend's."""

from dataclasses import dataclass, field

from squirrel_tui.board.kinds import FILE_PIECES
from squirrel_tui.engine.game import Game
from squirrel_tui.search.budget import Stop, never
from squirrel_tui.session.making.sketch import LONGEST_SIDE, Kinds, Sketch
from squirrel_tui.session.setups import Heading, Mode, NewGame, Setup
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import counted

_OWN = "own"  # the label of the maker's game; a friend's has the maker's moves


@dataclass(frozen=True)
class Made(Setup):
    """`makers_moves` is 0 where there are none to beat."""

    sketch: Sketch
    makers_moves: int = 0
    is_own: bool = False
    kinds: Kinds = field(default_factory=lambda: FILE_PIECES, compare=False)
    mode = Mode.MADE
    is_designed = True

    @classmethod
    def stored_as(cls, label: str, game: Game, heading: Heading) -> "Made":
        """Raises ValueError if that cannot be."""
        sketch = sketch_of(game)
        if sketch is None:
            raise ValueError("it is no small board")
        sketch = sketch._replace(title=_title_in(heading))
        if label == _OWN:
            return cls(sketch, is_own=True)
        return cls(sketch, max(int(label), 0))

    @property
    def label(self) -> str:
        return _OWN if self.is_own else str(self.makers_moves)

    @property
    def place(self) -> str:
        return f"maker: {counted(self.makers_moves, 'move')}" if self.makers_moves else ""

    def deal(self, stop: Stop = never) -> NewGame:
        missing = self.sketch.what_is_missing(self.kinds)
        if missing:
            raise Refused(missing)
        game = HungrySquirrelGame(self.sketch.to_maze(self.kinds), seed="made")
        tip = self.sketch.tip
        if self.is_own:
            tip = tip or "A board can be shared once its maker has won it."
        elif self.makers_moves:
            tip = f"Its maker won in {counted(self.makers_moves, 'move')}."
        return NewGame(game, Heading(self.sketch.title or _UNTITLED[self.is_own], tip))

    def challenge(self, moves: int) -> str:
        if not self.is_own:
            return ""
        name = f'"{self.sketch.title}", a board' if self.sketch.title else "a board"
        return f"I made {name} for Hungry Squirrel, and won it in {counted(moves, 'move')}."

    def comparison(self, moves: int) -> str:
        if not self.makers_moves:
            return ""
        if moves == self.makers_moves:
            return f"You matched the maker's {counted(moves, 'move')}."
        winner = "You beat the maker" if moves < self.makers_moves else "The maker wins"
        fewer, more = sorted([moves, self.makers_moves])
        return f"{winner}, {fewer:,} to {more:,}."


_UNTITLED = {True: "Your board", False: "A friend's board"}  # by whether it is one's own


def _title_in(heading: Heading) -> str:
    return "" if heading.title in _UNTITLED.values() else heading.title


def sketch_of(game: Game) -> Sketch | None:
    """Its board as it began, with no words. None unless a sketch can hold all of it."""
    if not isinstance(game, HungrySquirrelGame):
        return None
    maze = game.start.maze
    is_plain = all(maze.kinds.get(piece.symbol) is type(piece) for piece in maze.all_pieces())
    if not is_plain or maze.covered or max(maze.rows, maze.columns) > LONGEST_SIDE + 2:
        return None
    try:
        return Sketch(Sketch.of(maze).inside)
    except Refused:
        return None
