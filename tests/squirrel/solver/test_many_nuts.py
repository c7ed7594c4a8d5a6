"""The search for boards with many nuts, and the files that such boards come in."""

import json
from contextlib import suppress
from math import inf
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from squirrel_tui import HungrySquirrelGame, Maze, Phase, SquirrelError, solve
from squirrel_tui.search.budget import Budget, never
from squirrel_tui.squirrel.generate.landscapes import landscape
from squirrel_tui.squirrel.solver import calm
from squirrel_tui.squirrel.solver.calm import CalmSolver
from squirrel_tui.squirrel.solver.many_nuts import search
from squirrel_tui.squirrel.solver.many_nuts.search import ManyNuts
from squirrel_tui.squirrel.solver.many_nuts.tours import TourImprover
from squirrel_tui.support.chance import seeded
from tests.squirrel.solver.test_par import seeded_board
from tests.support.brute_force import brute_force, nearest_first
from tests.support.games import session_of, squirrel_game, squirrel_session, steer
from tests.support.strategies import pictures


def by_tours(game):
    """The new search alone, whatever the number of nuts. Its route must win when it is played."""
    solver = CalmSolver(game.board)
    found = ManyNuts(solver.graph, solver.start, never, lambda _: None).solve()
    for way in found.route or "":
        game.move(way)
    if found.route:
        assert (game.phase, game.squirrel.points_collected) == (Phase.WON, found.points)
    return found


def check_against_brute_force(picture):
    found, best = by_tours(squirrel_game(picture)), brute_force(picture)
    if best is None:
        assert found.route is None
    elif found.route:
        assert found.at_least <= best[0] <= found.moves
    return found


@given(pictures(most=8))
def test_exact_is_never_wrong_on_crowded_boards(picture):
    found = check_against_brute_force(picture)
    assert found.exact or "C" in picture or not found.route


def test_exact_is_never_wrong_with_tolls_and_nearest_first_is_matched():
    boards = [seeded_board(seed) for seed in range(200)]
    answers = list(map(check_against_brute_force, boards))
    assert sum(found.exact for found in answers) > 100
    assert all(found.exact for found in answers if found.route)
    assert all(found.route for found, it in zip(answers, boards, strict=True) if nearest_first(it))


@pytest.mark.parametrize("seed", range(12))
def test_branching_alone_finds_what_the_full_search_finds(seed, monkeypatch):
    monkeypatch.setattr(TourImprover, "_try", lambda *_: None)  # so every good tour comes from it
    game = HungrySquirrelGame(Maze.create("Hedges"), seed=seed, nuts=13, cashews=0, start=(2, 2))
    solver = CalmSolver(game.board)
    best, found = solver.solve_exactly(solver.start, Budget()), by_tours(game)
    assert found.exact and found.moves == best.moves


def deal(nuts, cashews=0, seed=2):
    return HungrySquirrelGame(Maze.create(), seed=seed, nuts=nuts, cashews=cashews, start=(7, 23))


def test_sixty_nuts_get_the_par_that_cp_sat_proves():
    assert solve(deal(60)).par[:2] == (185, True)


def test_a_maze_too_vast_to_measure_whole_still_gets_a_true_range(monkeypatch):
    monkeypatch.setattr(search, "_MEASURING_BUDGET", 3_000)
    found = by_tours(deal(60))
    assert found.at_least <= 185 <= found.moves


def test_an_unproven_par_is_a_range(cli):
    arguments = ["solve", "Maze", "--start", "7,23", "--seed", 1, "--nuts", 400, "--cashews", 20]
    found = json.loads(cli(*arguments, "--json")[1])
    assert found["winnable"] and not found["exact"] and 400 <= found["at_least"] < found["moves"]


def test_hints_on_the_known_route_need_no_search(monkeypatch):
    session = session_of(deal(40, 10))
    session.find_par()
    monkeypatch.delattr(ManyNuts, "solve")
    while not session.view.phase.is_over:
        steer(session, session.coach().hint(2).overlay.strokes[0].route)
    assert session.view.moves == session.par.target


RING = "**********\n*@AAAAAAA*\n*A******A*\n*A******A*\n*AAAAAAAA*\n**********"


def test_a_hint_knows_a_best_route_other_than_its_own():
    session = steer(squirrel_session(RING), "ddd")
    assert session.coach().hint(0).text == "Par is still in reach, with 16 moves to go."
    hint = steer(session, "rrrrrrlrruuul").coach().hint(0)
    assert hint.last_chance == 9 and hint.text.endswith("was last in reach after move 9.")


@given(pictures(most=6), st.text("udlr", max_size=8))
def test_hints_from_the_many_nut_search_claim_only_what_brute_force_confirms(picture, route):
    session, totals = squirrel_session(picture), []

    def total():
        found = brute_force(session.view.picture(), session.view.score)
        return session.view.moves + found[0] if found else inf

    totals.append(total())
    for way in route:
        with suppress(SquirrelError):
            if steer(session, way).view.phase.is_over:
                session.undo()
            else:
                totals.append(total())
    with patch.multiple(calm, FEW_NUTS=0, MOST_TO_SEARCH=0):
        session.find_par()
        target, first, third = session.par.target, session.coach().hint(0), session.coach().hint(2)
    if "is still in reach" in first.text:
        assert totals[-1] <= target
    if (last := first.last_chance) is not None:
        assert totals[last] <= target < totals[-1]
        assert "last in reach" not in first.text or totals[last + 1] > target
    if third.overlay.strokes and session.par.exact and totals[-1] == target:
        steer(session, third.overlay.strokes[0].route)
        assert (session.view.moves if session.view.phase.is_over else total()) == target


SHEET = [list(row) for row in ["*****", "*@ A*", "     ", "*PC**"]]
PICTURE = "*****\n*@.A*\n.....\n*PC**"


def sheet(separator, cell=str.strip, before=(), margin=0):
    rows = [[""] * margin + [cell(it) for it in row] + [""] * margin for row in SHEET]
    empty = [[""] * len(rows[0])] * margin
    return "\r\n".join(map(separator.join, [*before, *empty, *rows, *empty])) + "\r\n"


SHEETS = {
    "commas": sheet(","),
    "semicolons and a title": sheet(";", before=[["Garden, north", "", "", "", ""]]).encode(
        "utf-8-sig"
    ),
    "unicode text": sheet("\t", margin=1).encode("utf-16"),
    "quoted": sheet(",", lambda it: f'"{it.strip()}"', before=[['"My ""own"", maze"']], margin=2),
    "padded": sheet(", ", str),
    "formula guard": sheet(",", lambda it: "'@" if it == "@" else it.strip().lower()),
}


@pytest.mark.parametrize("content", SHEETS.values(), ids=SHEETS)
def test_a_spreadsheet_is_a_maze(content, maze_file):
    maze = Maze.create(maze_file(content))
    assert (maze.display(), maze.warnings) == (PICTURE, ())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (",*,*,*\n,*,AA,*\n,*,*,*", "line 2, column 3: a cell holds one symbol"),
        (",*,x,*\n,*,@,*\n,*,*,*", "line 1, column 3: unknown symbol 'x'"),
        ("*,*,*\n*,@,A\nX,X,X", "line 3, column 1: unknown symbol"),
        (",A,x\n*,@,*\n*,*,*", "line 1, column 3: unknown symbol"),
        ("%%%%%\n%P?.%\n%%%%%", "line 2, column 3: unknown symbol '\\?'"),
        ("%%%%%\n%PP.%\n%%%%%", "second squirrel"),
    ],
)
def test_a_flaw_in_another_form_is_named_where_it_is(text, cause):
    with pytest.raises(SquirrelError, match=cause):
        Maze.from_text(text)


def test_a_sheet_warns_of_a_doubtful_or_a_short_row():
    warnings = Maze.from_text("*,*,*\n*,@\n*,A,*\n,AP,").warnings
    assert [warning[:15] for warning in warnings] == ["line 4 could be", "line 2 is short"]


def test_a_pacman_layout_is_a_maze():
    maze = Maze.from_text("Pac-Man\n%%%%%%\n%.P G%\n 1.o. \n%%%%%%\n")
    assert (maze.display(), maze.title) == ("******\n*A@  *\n  A A \n******", "Pac-Man")
    assert maze.warnings == ("its ghosts and capsules were read as floor",)
    assert Maze.from_text("% 100 %\n*****\n*@.P*\n*****").display() == "*****\n*@ P*\n*****"


@pytest.mark.parametrize("seed", range(12))
def test_subsets_alone_prove_what_the_full_search_finds(seed, monkeypatch):
    monkeypatch.setattr(search, "_FIRST_PROOF_BUDGET", 0)
    monkeypatch.setattr(TourImprover, "_try", lambda *_: None)
    game = HungrySquirrelGame(Maze.create("Hedges"), seed=seed, nuts=12, cashews=seed, start=(2, 2))
    solver = CalmSolver(game.board)
    best, found = solver.solve_exactly(solver.start, Budget()), by_tours(game)
    assert found.exact and found.moves == best.moves


def test_a_tour_that_respects_the_tolls_is_found_and_proven():
    game = HungrySquirrelGame(Maze.create("Hedges"), seed="aud19", nuts=41, start=(6, 18))
    assert by_tours(game).par[:2] == (164, True)


def test_the_bound_is_close_on_a_crowded_board():
    maze = Maze.from_walls(landscape("corridors", 15, 33, seeded(0)))
    game = HungrySquirrelGame(maze, seed=0, nuts=220, cashews=0, start=(2, 2))
    found = CalmSolver(game.board).solve()
    assert found.moves <= 1.1 * found.at_least
