"""Checks the calendar of daily chases against the measures. With a file's name, makes one there."""

import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from pathlib import Path

from squirrel_tui import HungrySquirrelGame, Maze, solve
from squirrel_tui.board.calendar import FIRST_DAY, WEEKS, has_a_chase, read_calendar
from squirrel_tui.squirrel.generate.chases.faults import (
    Brief,
    faults_as_a_puzzle,
    is_tidy,
    some_best_routes,
    waste_on,
)
from squirrel_tui.squirrel.generate.chases.figures import Kind, PlainWay
from squirrel_tui.squirrel.generate.chases.search import EASIEST, find_chase
from squirrel_tui.squirrel.generate.chases.sketch import Sketch
from squirrel_tui.support.chance import seeded, shuffled

INTRODUCTION = """\
The daily chases. Players share these boards by their dates, so none may ever change.
Wednesdays and Sundays have a riddle. docs/dailies.md says how the boards were made.
"""
MONDAY = TUESDAY = EASIEST._replace(longest_tail=6, roam=10)
THURSDAY = FRIDAY = Brief(feints=4, most_moves=28, longest_tail=6, roam=10)
SATURDAY = Brief(feints=6, most_moves=32, longest_tail=6, roam=11)
BRIEFS = [MONDAY, TUESDAY, THURSDAY, FRIDAY, SATURDAY]
KINDS = [Kind.DEN, Kind.POISON, Kind.JAM, Kind.PARK, None]


def briefs_of_week(week):
    """For each of its days that has a chase."""
    days = [FIRST_DAY + timedelta(7 * week + weekday) for weekday in range(7)]
    kinds = shuffled(seeded("calendar", week), KINDS)
    briefs = [brief._replace(kind=kind) for brief, kind in zip(BRIEFS, kinds, strict=True)]
    return dict(zip(filter(has_a_chase, days), briefs, strict=True))


def briefs_of_year():
    return {day: brief for week in range(WEEKS) for day, brief in briefs_of_week(week).items()}


def entry_for(day, brief):
    return f"{day:%A} {day}\n{find_chase(brief, seeded('calendar', day)).text}"


def make(file):
    briefs = briefs_of_year()
    with ProcessPoolExecutor() as pool:
        entries = pool.map(entry_for, briefs.keys(), briefs.values())
        Path(file).write_text("\n".join([INTRODUCTION, *entries]), encoding="utf-8")


def faults_of(board, brief):
    """Their names. The real game is asked for its par too."""
    sketch = Sketch(board)
    routes = some_best_routes(sketch, brief)
    if not routes:
        return ["no win"]
    faults = list(faults_as_a_puzzle(sketch, routes, PlainWay(sketch), brief))
    faults += waste_on(sketch, routes[0])
    names = [fault.name for fault in faults]
    if not is_tidy(sketch):
        names.append("untidy hedges")
    if len(sketch.inside()) > 6 or len(sketch.inside()[0]) > 9:
        names.append("larger than 6 by 9")
    if solve(HungrySquirrelGame(Maze.from_text(board))).moves != len(routes[0]) - 1:
        names.append("the game finds another par")
    return names


def shape_of(board):
    """The same for boards that differ only by a flip, or in the kinds of their nuts."""
    rows = board.replace("A", "P").splitlines()
    mirrored = [row[::-1] for row in rows]
    return tuple(min(rows, rows[::-1], mirrored, mirrored[::-1]))


def complaints(calendar, briefs):
    """About the days that `briefs` names, and about any board that comes twice."""
    for day, brief in briefs.items():
        faults = faults_of(calendar[day], brief) if day in calendar else ["no board"]
        for fault in faults:
            yield f"{day}: {fault}"
    first_days = {}
    for day, board in calendar.items():
        first_day = first_days.setdefault(shape_of(board), day)
        if first_day != day:
            yield f"{day}: the same board as {first_day}"


def check():
    briefs = briefs_of_year()
    found = list(complaints(read_calendar(), briefs))
    if found:
        sys.exit("\n".join(found))
    print(f"All {len(briefs)} chases meet their measures, and no two are alike.")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        make(sys.argv[1])
    else:
        check()
