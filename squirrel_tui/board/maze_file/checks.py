"""What can be wrong with a grid: each cause, as a refusal or as a warning."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise

from squirrel_tui.board.entity import Entity
from squirrel_tui.board.kinds import FILE_PIECES, PACMAN_PIECES, is_rare
from squirrel_tui.board.maze_file import GOAL, START, VISIBLE_FLOOR, WALLS, FormatError, SymbolError
from squirrel_tui.board.maze_file.layout import Layout
from squirrel_tui.board.maze_file.lines import Line, is_outer_wall, length_of
from squirrel_tui.support.text import shortened

_LISTED_SYMBOLS = 40
_QUOTED = 20  # characters
_FINISH = "F"  # in many a file from another program


def mazes_in(grid: list[Line]) -> list[list[Line]]:
    """The rows of each maze. There are several if words or a gap stand between two outer walls."""
    rows = [line for line in grid if line.text.strip() and not _is_a_title(line)]
    if not rows:
        return [grid]
    spacing = min((below.number - above.number for above, below in pairwise(rows)), default=1)
    mazes = [[rows[0]]]
    for above, below in pairwise(rows):
        is_apart = below.number - above.number > spacing
        if is_apart and is_outer_wall(above) and is_outer_wall(below):
            mazes.append([])
        mazes[-1].append(below)
    are_whole = len(mazes) > 1 and all(len(maze) >= 3 for maze in mazes)
    return mazes if are_whole else [grid]


def _is_a_title(line: Line) -> bool:
    """Or a rule, such as -----."""
    content = line.text.strip()
    if line.is_clean or not content or content[0] in WALLS:
        return False
    return line.is_words or len(set(content)) == 1


def refuse_two_mazes(grid: list[Line], mazes: list[list[Line]]) -> None:
    """Unless they can be played as one, as they cannot with two starts or words between them."""
    starts = sum(any(START in line.text for line in maze) for maze in mazes)
    if len(mazes) > 1 and (starts > 1 or any(map(_is_a_title, grid))):
        count = "two" if len(mazes) == 2 else len(mazes)
        second = f"the second from line {mazes[1][0].number}"
        raise FormatError(f"it holds {count} mazes, {second}; give each a file of its own")


def warn_of_two_mazes(mazes: list[list[Line]]) -> list[str]:
    if len(mazes) == 1:
        return []
    spans = [f"{maze[0].number}-{maze[-1].number}" for maze in mazes]
    return [f"lines {spans[0]} and {spans[1]} look like two mazes, and were read as one"]


def refuse_a_note_beside_a_row(layout: Layout, symbols: str) -> None:
    """A line such as "#@  A#  <- start" would be taken for a title, or its letters for symbols."""
    grid = layout.grid
    right = max((len(line.text.rstrip()) for line in grid if line.is_clean), default=0)
    suspects = grid if layout.is_walled_above_and_below else layout.above + grid + layout.below
    for line in suspects:
        if not _is_a_walled_row(line.text[:right].lstrip(), symbols):
            continue
        beside = line.original[right:]
        note = beside.strip()
        if beside.startswith(" ") and line.is_words and not note.endswith(tuple(WALLS)):
            place = f"line {line.number}, column {line.original.index(note, right) + 1}"
            advice = "words go above or below the grid"
            raise FormatError(
                f"{place}: {shortened(note, _QUOTED)!r} stands beside the maze; {advice}"
            )


def _is_a_walled_row(text: str, symbols: str) -> bool:
    return len(text) > 2 and text[0] in WALLS and text[-1] in WALLS and not text.strip(symbols)


def refuse_a_header(grid: list[Line]) -> None:
    """A line such as "4x5*o" outside the outer wall. No swap of symbols would make a row of it."""
    if len(grid) < 4:
        return
    for line, beside in ((grid[0], grid[1]), (grid[-1], grid[-2])):
        content = line.text.strip()
        is_a_row = line.is_clean or 2 * line.tally(WALLS) >= len(content)
        if not is_a_row and beside.is_clean and is_outer_wall(beside):
            quoted = repr(shortened(line.original.strip(), _QUOTED))
            raise FormatError(
                f"line {line.number}: {quoted} is no row of the maze; take that line out"
            )


def refuse_unknown_symbols(
    grid: list[Line], strays: list[Line], symbols: str, piece_symbols: str
) -> None:
    """Only the grid can be at fault, but the symbols of the stray rows around it are listed too."""
    unknown = re.compile(f"[^{re.escape(symbols)}]")
    for line in grid:
        found = unknown.search(line.text.rstrip())
        if found is None:
            continue
        place = f"line {line.number}, column {found.start() + 1}"
        if found[0] == "\t":
            raise FormatError(
                f"{place}: a tab; use spaces, or else put a tab between every two cells"
            )
        text = "".join(row.text.rstrip() for row in grid + strays)
        first, *others = map(repr, dict.fromkeys(unknown.findall(text)))
        more = f", and also {' '.join(others[:_LISTED_SYMBOLS])}" if others else ""
        if len(others) > _LISTED_SYMBOLS:
            more += f" and {len(others) - _LISTED_SYMBOLS:,} more"
        ours = f"walls are * # or █, and pieces are {' '.join(sorted(piece_symbols))}"
        raise SymbolError(f"{place}: unknown symbol {first}{more}; {ours}")


def refuse_a_second_squirrel(grid: list[Line]) -> None:
    has_seen_one = False
    for line in grid:
        for found in re.finditer(START, line.text):
            if has_seen_one:
                place = f"line {line.number}, column {found.start() + 1}"
                raise SymbolError(f"{place}: a second squirrel; a maze cannot have two squirrels")
            has_seen_one = True


def refuse_pieces_out_of_company(grid: list[Line], kinds: Mapping[str, type[Entity]]) -> None:
    """Such as a gate with no plate, which is likely to be another program's G for its goal."""
    text = "".join(line.text for line in grid)
    present = [kind for symbol, kind in kinds.items() for _ in range(text.count(symbol))]
    for kind in dict.fromkeys(present):
        objection = kind.objection_to(present)
        if objection:
            line = next(line for line in grid if kind.symbol in line.text)
            raise SymbolError(f"line {line.number}: {objection}")


def _right_edge(maze: list[Line]) -> int:
    """That of the longest row, unless most rows agree with the top or the bottom on another."""
    edges = [len(line.text.rstrip()) for line in maze]
    usual, count = Counter(edges).most_common(1)[0]
    is_agreed = usual in (edges[0], edges[-1]) and 2 * count > len(edges)
    return usual if is_agreed else max(edges)


def refuse_collapsed_spaces(maze: list[Line]) -> None:
    rows = [line.text.strip() for line in maze]
    if any("  " in row or not row.endswith(tuple(WALLS)) for row in rows):
        return
    right = _right_edge(maze)
    # A row padded to the full width was not squeezed: it has floor at its end.
    are_padded = all(len(line.text) == len(maze[0].text) for line in maze)
    for line, row in zip(maze, rows, strict=True):
        is_padded = are_padded and len(line.text) == right
        if " " in row and len(line.text.rstrip()) < right and not is_padded:
            raise FormatError(
                f"line {line.number}: runs of spaces seem to have been collapsed, as by pasting "
                "from a web page; copy the raw text, or draw the floor with dots"
            )


def warn_of_uneven_rows(maze: list[Line]) -> list[str]:
    widest = length_of(maze)
    if all(len(line.text) >= widest for line in maze):
        return []
    right = _right_edge(maze)
    warnings = []
    for line in maze:
        if len(line.text) < right:
            how = "shorter than the others, and was filled with floor"
            warnings.append(f"line {line.number} is {how}")
        elif len(line.text.rstrip()) > right:
            how = "longer than the others, which were filled with floor"
            warnings.append(f"line {line.number} is {how}")
    return warnings


def warn_of_mistaken_pieces(
    grid: list[Line], pieces: list[str], kinds: Mapping[str, type[Entity]], swaps: Mapping[str, str]
) -> list[str]:
    """Some of our letters mean something else in other programs' files."""
    others = set(pieces) - {START}
    if len(others) != 1:
        return []
    symbol = others.pop()
    if kinds[symbol] is not FILE_PIECES.get(symbol) or symbol in swaps.values():
        return []  # the user has said what it is
    name = kinds[symbol].__name__.lower()
    text = "".join(line.text for line in grid)
    if symbol == _FINISH:
        letter = symbol if symbol in text else symbol.lower()
        advice = f"if it is the finish, draw {GOAL} there, or give --symbols {letter}={GOAL}"
        return [f"{letter} is a {name}, and there is no nut; {advice}"]
    if is_rare(kinds[symbol]):
        return [f"{symbol} is a {name}; if it stands for something else, name that with --symbols"]
    # In Pac-Man the dots are food, and the one piece is the player.
    has_dots = not swaps and VISIBLE_FLOOR in text
    if len(pieces) == 1 and has_dots and PACMAN_PIECES.get(symbol) == START:
        return [f"{symbol} is a {name}, and dots are floor; a start is {START}"]
    return []
