"""How a draft shows itself, so that the maze widget can draw it as it draws a game."""

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file import FLOOR, WALL
from squirrel_tui.engine.par import Par
from squirrel_tui.engine.view import (
    CHOOSABLE,
    BoardKind,
    GameView,
    LegendEntry,
    Phase,
    Stat,
    Tile,
    Tone,
)
from squirrel_tui.guard import construct
from squirrel_tui.session.making.draft import Draft
from squirrel_tui.squirrel.looks.tiles import legend_entry
from squirrel_tui.support.text import printable

_ORDER = "@AFPCLG_O"  # of the palette; pieces of the user's own come after
_RULES = (
    "Draw a board with a squirrel and at least one almond or peanut. The verdict under it follows "
    "each change. Once you have won your board, you can share it as a link. Your draft is kept as "
    "you draw."
)


class DraftView(GameView):
    """There is no game behind it. After a change of size, make a new one."""

    board_kind = BoardKind.DRAFT
    is_walled = True
    phase = Phase.PLACING
    player = None
    moves = 0
    score = 0

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.rows = len(draft.sketch.rows)
        self.columns = len(draft.sketch.rows[0])
        self.palette = {
            WALL: LegendEntry(Tile(WALL, Tone.WALL, pose=CHOOSABLE, is_wall=True), "Hedge"),
            FLOOR: LegendEntry(Tile(FLOOR, is_floor=True), "Floor"),
        }
        self.rule_of: dict[str, str] = {}
        for symbol in sorted(draft.kinds, key=lambda symbol: (_ORDER + symbol).index(symbol)):
            sample = construct(draft.kinds[symbol], Maze(1, 1))
            sample.put(1, 1)
            self.palette[symbol] = legend_entry(sample)
            self.rule_of[symbol] = printable(str(sample.rule_text))
        self.legend = [entry for entry in self.palette.values() if entry.tile.art]
        self.rules = "\n\n".join([_RULES, *filter(None, self.rule_of.values())])

    def tile(self, cell: Position) -> Tile:
        return self.palette[self._draft.sketch.symbol_at(cell)].tile

    def stats(self, par: Par | None) -> list[Stat]:
        return []

    def name_at(self, cell: Position) -> str:
        return f"{self.palette[self._draft.sketch.symbol_at(cell)].name} at {cell}."
