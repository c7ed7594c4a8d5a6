"""Whether the spaces at the ends of the rows are floor, or only an indent and padding."""

from itertools import groupby
from typing import NamedTuple

from squirrel_tui.board.maze_file import VISIBLE_FLOOR, WALLS
from squirrel_tui.board.maze_file.lines import Line, indent_of, length_of

_ADVICE = "to leave no doubt, draw the floor with dots"


class Margins(NamedTuple):
    """The grid is `text[left:right]` of each line."""

    left: int
    right: int
    warnings: tuple[str, ...] = ()


def without_spaces(grid: list[Line]) -> Margins:
    return Margins(indent_of(grid), length_of(grid))


def margins_of(grid: list[Line]) -> Margins:
    """Spaces beside an open border are floor, if all rows are equally long."""
    left, right, _ = without_spaces(grid)
    texts = [line.text for line in grid]
    if any(VISIBLE_FLOOR in text or "\t" in text for text in texts):
        return Margins(left, right)  # the floor is drawn in another way
    are_even = len({len(text) for text in texts}) == 1
    warnings = []

    # Floor beside a single opening leads nowhere. Beside two, it is a way round.
    if left > 0 and _openings(texts, left) > 1:
        reading = "floor" if are_even else "an indent"
        warnings.append(f"the spaces before the rows were read as {reading}; {_ADVICE}")
        if are_even:
            left = 0

    openings = _openings(texts, right - 1)
    longest = max(len(text) for text in texts)
    if are_even and openings > 0:
        right = longest
    elif longest > right and openings > 1:
        warnings.append(f"the spaces after the rows were left out; {_ADVICE}")
    return Margins(left, right, tuple(warnings))


def _openings(texts: list[str], column: int) -> int:
    """The runs of cells that are no wall, down one column."""
    cells = [text.ljust(column + 1)[column] for text in texts]
    runs = groupby(cells, key=lambda cell: cell in WALLS)
    return sum(not is_wall for is_wall, _ in runs)
