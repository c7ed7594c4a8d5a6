"""Checks the chosen weeks of daily chases against the rules in docs/making-chases.md."""

import re
import sys
from datetime import timedelta
from functools import cache
from itertools import combinations, pairwise

from squirrel_tui.board.library.calendar import (
    CHOSEN_FILE,
    FIRST_CHOSEN_DAY,
    LAST_CHOSEN_DAY,
    read_calendar,
)
from squirrel_tui.squirrel.advice.chases.stage import Idea
from tests.support.chase_rules import best_ways, route_of
from tests.support.games import squirrel_game

DAYS = [
    FIRST_CHOSEN_DAY + timedelta(days)
    for days in range((LAST_CHOSEN_DAY - FIRST_CHOSEN_DAY).days + 1)
]
NEW_PIECES = {"L": "log", "G": "gate", "O": "burrow"}
TRICKS = [  # the most striking first
    *(Idea.SHUT_OUT, Idea.PRESS, Idea.BLOCK, Idea.POISON),
    *(Idea.JAM, Idea.TRAP, Idea.DEN, Idea.SHIELD, Idea.JUMP),
]
LEAST_FUN = 4
MONDAYS_PAR = 12
MOST_FENCES = 3  # in a week
PHRASE = 9  # moves in a row, which two boards may not share
LONGEST_TITLE = 20  # the width of the result card, less its quotes


def ratings_of(entry):
    """Its fun, and its difficulty."""
    fun, difficulty = re.fullmatch(r"fun (\S+), difficulty (\S+)", entry.notes[1]).groups()
    return float(fun), float(difficulty)


def pieces_of(board):
    return set(board) & set("LGOC")


@cache
def ways_of(board):
    return best_ways(board)


@cache
def phrases_of(board):
    """Each run of moves in any best route, as it is and flipped."""
    phrases = set()
    for route in map(route_of, ways_of(board)):
        for flip in ("udlr", "dulr", "udrl", "durl"):
            moves = route.translate(str.maketrans("udlr", flip))
            phrases |= {moves[at : at + PHRASE] for at in range(len(moves) - PHRASE + 1)}
    return phrases


@cache
def tricks_of(board):
    """As the game's own hints tell them."""
    ideas = {hint.aim.stage.idea for hint in squirrel_game(board).coach().commentary()}
    return [trick for trick in TRICKS if trick in ideas]


@cache
def ends_with_the_fence(board):
    """Whether, in the last four moves of a best route, a fox would like to step on the last nut."""
    for way in ways_of(board):
        for _, state in way[-5:-1]:
            nuts = [cell for cell, symbol in state.food if symbol != "C"]
            foxes = [fox for fox in state.foxes if not fox.is_gone]
            if len(nuts) == 1 and any(nuts[0] in state.cells_ahead_of(fox) for fox in foxes):
                return True
    return False


def faults_of_a_day(entry):
    ways = ways_of(entry.board)
    if not ways:
        yield "it cannot be won"
    elif squirrel_game(entry.board).coach().best().moves != len(route_of(ways[0])):
        yield "the game finds another par"
    if ratings_of(entry)[0] < LEAST_FUN:
        yield "it was rated too low"
    if not 0 < len(entry.notes[0]) <= LONGEST_TITLE:
        yield "its title does not fit"


def faults_of_a_week(entries):
    monday, *later = boards = [entry.board for entry in entries]
    if len(route_of(ways_of(monday)[0])) > MONDAYS_PAR:
        yield "Monday is too long"
    in_disguise = [board for board in later if pieces_of(board) != pieces_of(monday)]
    if not any(trick in tricks_of(it) for trick in tricks_of(monday)[:1] for it in in_disguise):
        yield "Monday's trick does not come back"
    *weekdays, saturday, sunday = (ratings_of(entry)[1] for entry in entries)
    if saturday <= max(*weekdays, sunday):
        yield "Saturday is not the hardest"
    for symbol, name in NEW_PIECES.items():
        if not any(symbol in board for board in boards):
            yield f"it has no {name}"
    if sum(map(ends_with_the_fence, boards)) > MOST_FENCES:
        yield "too many last nuts are fences"


def complaints(calendar):
    if list(calendar) != DAYS:
        yield "the days are not those of the chosen weeks"
        return
    for day, entry in calendar.items():
        yield from (f"{day}: {fault}" for fault in faults_of_a_day(entry))
    for first in range(0, len(DAYS), 7):
        week = [calendar[day] for day in DAYS[first : first + 7]]
        yield from (f"the week of {DAYS[first]}: {fault}" for fault in faults_of_a_week(week))
    for before, day in pairwise(DAYS):
        if pieces_of(calendar[before].board) == pieces_of(calendar[day].board):
            yield f"{day}: the same pieces as the day before"
    for earlier, day in combinations(DAYS, 2):
        if phrases_of(calendar[earlier].board) & phrases_of(calendar[day].board):
            yield f"{day}: it shares {PHRASE} moves with {earlier}"
        if calendar[earlier].notes[0] == calendar[day].notes[0]:
            yield f"{day}: it has the title of {earlier}"
    met = set()
    for day in DAYS[:7]:
        new = (pieces_of(calendar[day].board) & NEW_PIECES.keys()) - met
        met |= new
        if len(new) > 1:
            yield f"{day}: two new pieces at once"


if __name__ == "__main__":
    found = list(complaints(read_calendar(CHOSEN_FILE)))
    if found:
        sys.exit("\n".join(found))
    print(f"All {len(DAYS)} chosen chases keep the rules of the week.")
