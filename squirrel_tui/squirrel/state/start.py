"""The board before the first move. Retry goes back to it, and par is counted from it."""

from functools import cached_property

from squirrel_tui.board.maze import Maze
from squirrel_tui.squirrel.solver.base import Solver
from squirrel_tui.squirrel.solver.calm import CalmSolver
from squirrel_tui.squirrel.solver.real_moves import MoveSolver
from squirrel_tui.squirrel.state.board import Board


class Start:
    """It has a copy of the maze, so asking it anything never disturbs the game."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze.copy()
        self.board = Board.of(self.maze)
        self.is_calm = self.maze.is_calm

    @cached_property
    def solver(self) -> Solver:
        """One for every game on this board, since it keeps what it has surveyed."""
        if self.is_calm:
            return CalmSolver(self.board)
        return MoveSolver(self.maze)

    def __getstate__(self) -> dict[str, object]:
        """A game that is sent to a bot's process leaves the solver behind."""
        return {"maze": self.maze, "board": self.board, "is_calm": self.is_calm}
