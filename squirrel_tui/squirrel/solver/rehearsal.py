"""Trying a route for real, on a copy of the maze."""

from collections.abc import Iterator

from squirrel_tui.board.journal import JournalEntry
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.memento import Memento
from squirrel_tui.squirrel.entities import Squirrel
from squirrel_tui.squirrel.solver.base import Arrival
from squirrel_tui.squirrel.turn import ending_of, take_turn


class Rehearsal:
    """After a route, `maze` and `squirrel` show where it led."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze.copy()
        self.squirrel = self.maze.find(Squirrel)[0]
        self.journal: list[JournalEntry] = []  # of the latest move
        self._beginning = Memento(self.maze)

    def play(self, route: str) -> Iterator[Arrival]:
        """From the beginning, a move at a time, until the game would end. May raise Blocked."""
        self._beginning.restore()
        self.journal = []
        squirrel = self.squirrel
        for moves, direction in enumerate(route, 1):
            if ending_of(squirrel) is not None:
                return
            ahead = self.maze.pieces.get(squirrel.position.step(direction))
            journal = self.maze.open_journal()
            try:
                take_turn(squirrel, direction)
            finally:
                self.maze.close_journal()
            self.journal = journal
            yield Arrival(moves, squirrel.position, ahead, squirrel.points_collected)
