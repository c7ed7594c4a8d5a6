"""Empty, connected mazes of any size, in several styles."""

from collections.abc import Callable
from random import Random

from squirrel_tui.board.maze_file import FLOOR, WALL
from squirrel_tui.support.chance import between, pick

OnProgress = Callable[[float], None]
"""Told now and then what share of the work is done."""

_WALL = ord(WALL)
_FLOOR = ord(FLOOR)
_REPORT_EVERY = 20_000
_SMALLEST_SHAPED_SIDE = 5


class Rock:
    """Solid rock to dig in. Cells are indices into one flat array, counted from 0."""

    def __init__(self, rows: int, columns: int) -> None:
        self.rows = rows
        self.columns = columns
        self.cells = bytearray([_WALL]) * (rows * columns)

    def dig(self, top: int, left: int, bottom: int, right: int) -> None:
        """Clear a rectangle, its edges included."""
        for row in range(top, bottom + 1):
            first = row * self.columns + left
            self.cells[first : first + right - left + 1] = bytes([_FLOOR]) * (right - left + 1)

    def lines(self) -> list[str]:
        text = self.cells.decode()
        return [text[first : first + self.columns] for first in range(0, len(text), self.columns)]


def corridors(rows: int, columns: int, chance: Random, progress: OnProgress) -> list[str]:
    """A depth-first maze with some walls knocked through, so that it has loops."""
    rock = Rock(rows - 1 + rows % 2, columns - 1 + columns % 2)  # its lattice needs odd sides
    cells = rock.cells
    width = rock.columns
    junctions = [r * width + c for r in range(1, rock.rows, 2) for c in range(1, width, 2)]
    undug = set(junctions[1:])
    trail = junctions[:1]
    cells[trail[0]] = _FLOOR
    while trail:
        here = trail[-1]
        ways = [step for step in (-width, width, -1, 1) if here + 2 * step in undug]
        if not ways:
            trail.pop()
            continue
        step = pick(chance, ways)
        cells[here + step] = cells[here + 2 * step] = _FLOOR
        undug.remove(here + 2 * step)
        trail.append(here + 2 * step)
        if len(undug) % _REPORT_EVERY == 0:
            progress(1 - len(undug) / len(junctions))
    for here in junctions:
        if here % width < width - 2 and chance.random() < 0.14:
            cells[here + 1] = _FLOOR
        if here // width < rock.rows - 2 and chance.random() < 0.14:
            cells[here + width] = _FLOOR

    # An even side is made up by doubling a line between junctions, which only stretches corridors.
    lines = rock.lines()
    if columns % 2 == 0:
        middle = width // 4 * 2
        lines = [line[: middle + 1] + line[middle:] for line in lines]
    if rows % 2 == 0:
        middle = rock.rows // 4 * 2
        lines.insert(middle, lines[middle])
    return lines


def rooms(rows: int, columns: int, chance: Random, progress: OnProgress) -> list[str]:
    """A hall divided again and again, with a door or two in each dividing wall."""
    rock = Rock(rows, columns)
    # Walls stand on even lines and doors on odd ones, so no later wall can block a door.
    halls = [(1, 1, rows - 2, columns - 2)]
    done = 0
    while halls:
        top, left, bottom, right = halls.pop()
        height = bottom - top + 1
        width = right - left + 1
        if width >= 7 and width > 1.5 * height:
            wall = left + 3 + 2 * between(chance, 0, (width - 7) // 2)
            halls += [(top, left, bottom, wall - 1), (top, wall + 1, bottom, right)]
            for door in _doors(top, height, chance):
                rock.dig(door, wall, door, wall)
        elif height >= 5:
            wall = top + 1 + 2 * between(chance, height >= 7, (height - 4) // 2)
            halls += [(top, left, wall - 1, right), (wall + 1, left, bottom, right)]
            for door in _doors(left, width, chance):
                rock.dig(wall, door, wall, door)
        else:
            rock.dig(top, left, bottom, right)
            done += (height + 1) * (width + 1)
            if done % _REPORT_EVERY < height * width:
                progress(done / (rows * columns))
    return rock.lines()


def _doors(first: int, length: int, chance: Random) -> list[int]:
    return [first + 2 * between(chance, 0, (length - 1) // 2) for _ in range(1 + (length > 8))]


def caves(rows: int, columns: int, chance: Random, progress: OnProgress) -> list[str]:
    """Rounded chambers, joined to their neighbours by narrow tunnels."""
    rock = Rock(rows, columns)
    down = max(1, (rows - 1) // 5)
    across = max(1, (columns - 1) // 8)
    above: list[tuple[int, int]] = []
    for band in range(down):
        top, bottom = _share(rows, down, band)
        centres = [
            _dig_chamber(rock, top, bottom, *_share(columns, across, plot), chance)
            for plot in range(across)
        ]
        for plot, centre in enumerate(centres):
            earlier = centres[max(plot - 1, 0) : plot] + above[plot : plot + 1]
            if len(earlier) == 2 and chance.random() < 0.45:
                earlier = [pick(chance, earlier)]  # one is enough to keep the caves connected
            for other in earlier:
                _dig_tunnel(rock, centre, other, chance)
        above = centres
        progress((band + 1) / down)
    return rock.lines()


def _share(length: int, parts: int, part: int) -> tuple[int, int]:
    """The first and last line of one of `parts` equal plots, with rock left between them."""
    return 1 + (length - 1) * part // parts, (length - 1) * (part + 1) // parts - 1


def _dig_chamber(
    rock: Rock, top: int, bottom: int, left: int, right: int, chance: Random
) -> tuple[int, int]:
    row = between(chance, top + 1, bottom - 1)
    column = between(chance, left + 1, right - 1)
    for line in range(top, bottom + 1):
        reach = 2 - abs(line - row)
        if reach >= 0:
            west, east = (reach + between(chance, 0, 1) for _ in range(2))
            rock.dig(line, max(left, column - west), line, min(right, column + east))
    return row, column


def _dig_tunnel(rock: Rock, start: tuple[int, int], end: tuple[int, int], chance: Random) -> None:
    row, column = start
    end_row, end_column = end
    while (row, column) != end:
        down = end_row - row
        right = end_column - column
        if between(chance, 1, abs(down) + abs(right)) <= abs(down):
            row += 1 if down > 0 else -1
        else:
            column += 1 if right > 0 else -1
        rock.cells[row * rock.columns + column] = _FLOOR


STYLES = {"corridors": corridors, "rooms": rooms, "caves": caves}


def landscape(
    style: str, rows: int, columns: int, chance: Random, progress: OnProgress = lambda share: None
) -> list[str]:
    """The walls of a maze of exactly this size. One too thin for any shape is an open strip."""
    if min(rows, columns) >= _SMALLEST_SHAPED_SIDE:
        return STYLES[style](rows, columns, chance, progress)
    rock = Rock(rows, columns)
    top = int(rows > 2)
    left = int(columns > 2)
    rock.dig(top, left, rows - 1 - top, columns - 1 - left)
    return rock.lines()
