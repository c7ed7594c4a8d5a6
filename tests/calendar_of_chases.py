"""Checks the calendar of daily chases against the measures. With a file's name, makes one there."""

import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from itertools import combinations, count, pairwise, repeat
from pathlib import Path

from squirrel_tui import HungrySquirrelGame, Maze, solve
from squirrel_tui.board.library.calendar import FIRST_DAY, WEEKS, has_a_chase, read_calendar
from squirrel_tui.squirrel.generate.chases.candidate import Candidate
from squirrel_tui.squirrel.generate.chases.faults import (
    Criteria,
    faults_as_a_puzzle,
    some_best_routes,
    waste_on,
)
from squirrel_tui.squirrel.generate.chases.figures import Kind, ShortestTour
from squirrel_tui.squirrel.generate.chases.search import find_chase
from squirrel_tui.support.chance import seeded, shuffled

INTRODUCTION = """\
The daily chases. Players share these boards by their dates, so none may ever change.
Wednesdays and Sundays have a riddle. docs/dailies.md says how the boards were made.
"""
MONDAY = Criteria(feints=3, most_moves=20, longest_tail=6, longest_shuffle=2, roam=9, tricks=2)
TUESDAY = MONDAY
THURSDAY = FRIDAY = MONDAY._replace(feints=4, most_moves=28, roam=10)
SATURDAY = MONDAY._replace(feints=6, most_moves=32, roam=10)
CRITERIA = [MONDAY, TUESDAY, THURSDAY, FRIDAY, SATURDAY]
KINDS = [Kind.DEN, Kind.POISON, Kind.JAM, Kind.PARK, None]
PHRASE = 14  # moves in a row, which two boards may not share
RECENTLY = timedelta(weeks=12)


def criteria_of_week(week):
    """For each of its days that has a chase."""
    days = [FIRST_DAY + timedelta(7 * week + weekday) for weekday in range(7)]
    kinds = shuffled(seeded("calendar", week), KINDS)
    criteria = [it._replace(kind=kind) for it, kind in zip(CRITERIA, kinds, strict=True)]
    return dict(zip(filter(has_a_chase, days), criteria, strict=True))


def criteria_of_year():
    return {
        day: criteria for week in range(WEEKS) for day, criteria in criteria_of_week(week).items()
    }


def chase_for(day, criteria, attempt):
    return find_chase(criteria, seeded("calendar", day, attempt)).text


def make(file):
    """Each round makes a board again for the days whose last one was a repeat."""
    criteria = criteria_of_year()
    calendar = {}
    days = list(criteria)
    with ProcessPoolExecutor() as pool:
        for attempt in count():
            boards = pool.map(chase_for, days, map(criteria.get, days), repeat(attempt))
            calendar.update(zip(days, boards, strict=True))
            days = list(repeats_in(calendar))
            if not days:
                break
    entries = [f"{day:%A} {day}\n{board}" for day, board in calendar.items()]
    Path(file).write_text("\n".join([INTRODUCTION, *entries]), encoding="utf-8")


def faults_of(board, criteria):
    """Their names. The real game is asked for its par too."""
    candidate = Candidate(board)
    routes = some_best_routes(candidate, criteria)
    if not routes:
        return ["no win"]
    faults = list(faults_as_a_puzzle(candidate, routes, ShortestTour(candidate), criteria))
    faults += waste_on(candidate, routes[0])
    names = [fault.name for fault in faults if fault.size > 0]
    if not candidate.plan.is_tidy():
        names.append("untidy hedges")
    if len(candidate.inside()) > 6 or len(candidate.inside()[0]) > 9:
        names.append("larger than 6 by 9")
    if solve(HungrySquirrelGame(Maze.from_text(board))).moves != len(routes[0]) - 1:
        names.append("the game finds another par")
    return names


def shape_of(board):
    """The same for boards that differ only by a flip, or in the kinds of their nuts."""
    rows = board.replace("A", "P").splitlines()
    mirrored = [row[::-1] for row in rows]
    return tuple(min(rows, rows[::-1], mirrored, mirrored[::-1]))


def phrases_of(board):
    """Each run of moves in a best route, as it is and flipped."""
    candidate = Candidate(board)
    route = next(candidate.best_routes(SATURDAY.most_moves))
    steps = (after.squirrel - before.squirrel for before, after in pairwise(route))
    moves = "".join("udlr"[candidate.steps.index(step)] for step in steps)
    controls = set()
    for flip in ("udlr", "dulr", "udrl", "durl"):
        flipped = moves.translate(str.maketrans("udlr", flip))
        controls |= {flipped[at : at + PHRASE] for at in range(len(moves) - PHRASE + 1)}
    return controls


def repeats_in(calendar):
    """Each day that has an earlier day's board, or a recent day's moves, with that other day."""
    shapes = {day: shape_of(board) for day, board in calendar.items()}
    controls = {day: phrases_of(board) for day, board in calendar.items()}
    repeats = {}
    for earlier, day in combinations(calendar, 2):
        plays_alike = day - earlier <= RECENTLY and controls[day] & controls[earlier]
        if (plays_alike or shapes[day] == shapes[earlier]) and earlier not in repeats:
            repeats[day] = earlier
    return repeats


def complaints(calendar, criteria_by_day):
    """About the days that have criteria, and about any repeat."""
    for day, criteria in criteria_by_day.items():
        faults = faults_of(calendar[day], criteria) if day in calendar else ["no board"]
        for fault in faults:
            yield f"{day}: {fault}"
    for day, earlier in repeats_in(calendar).items():
        yield f"{day}: too like {earlier}"


def check():
    criteria = criteria_of_year()
    found = list(complaints(read_calendar(), criteria))
    if found:
        sys.exit("\n".join(found))
    print(f"All {len(criteria)} chases meet their measures, and no two are alike.")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        make(sys.argv[1])
    else:
        check()
