"""What is known of a board, whichever game was played on it and however that was opened."""

from __future__ import annotations

from typing import NamedTuple

NO_GAME = "none"
"""In place of a game's id, once no game on the board can be a first try."""


class Marks(NamedTuple):
    """Marks only ever grow. So two windows, or a backup, can add theirs in any order."""

    first_go: str = ""  # the id of the game that was first to move; empty until one has
    helped_on: str = ""  # the latest day with a hint or a review, as YYYY-MM-DD
    catches: int = 0

    @classmethod
    def of_a_go(cls, game_id: str, *, is_lost: bool, catches: int = 0) -> Marks:
        """Those that a game with moves in it leaves."""
        return cls(NO_GAME if is_lost else game_id, catches=catches)

    def merged_with(self, other: Marks) -> Marks:
        first_go = self.first_go or other.first_go
        if other.first_go not in ("", first_go):
            first_go = NO_GAME
        helped_on = max(self.helped_on, other.helped_on)
        return Marks(first_go, helped_on, max(self.catches, other.catches))


class MarksByBoard(dict[str, Marks]):
    """By the board's id."""

    def __missing__(self, board: str) -> Marks:
        return Marks()

    def add(self, more: dict[str, Marks]) -> None:
        for board, marks in more.items():
            self[board] = self[board].merged_with(marks)
