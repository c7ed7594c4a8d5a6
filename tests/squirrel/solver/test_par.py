import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given

from squirrel_tui import HungrySquirrelGame, Maze, Phase, Position, SquirrelError
from squirrel_tui.board.geometry import Direction
from squirrel_tui.board.grid import Flood, Grid
from squirrel_tui.engine.par import Par
from squirrel_tui.search.budget import Budget
from squirrel_tui.squirrel.advice.review import Reviewer
from squirrel_tui.squirrel.generate.landscapes import STYLES, landscape
from squirrel_tui.squirrel.solver import calm, tracing
from squirrel_tui.squirrel.solver.calm import CalmSolver
from squirrel_tui.squirrel.solver.many_nuts import search
from squirrel_tui.support.chance import between, pick, seeded, shuffled
from tests.support.brute_force import brute_force
from tests.support.games import best_route, copy_of, squirrel_game, squirrel_session, steer
from tests.support.strategies import pictures


def check_against_brute_force(picture):
    game = squirrel_game(picture)
    route, points, exact, _ = CalmSolver(game.board).solve()
    assert exact
    assert (route and (len(route), points)) == brute_force(picture)
    for way in route or "":
        game.move(way)
    assert route is None or (game.phase, game.squirrel.points_collected) == (Phase.WON, points)
    return route


def seeded_board(seed):
    chance = seeded(seed)
    walls = landscape(pick(chance, list(STYLES)), 9, 15, chance)
    symbols = "@" + "C" * between(chance, 1, 4) + "".join(pick(chance, "AP") for _ in range(5))
    cells = shuffled(chance, next(Grid(walls).areas()))
    return Maze.from_walls(walls, dict(zip(cells, symbols, strict=False))).display()


@pytest.mark.parametrize("largest_bit_grid", [0, 10_000], ids=["by cells", "by bits"])
def test_agrees_with_brute_force_on_seeded_boards(largest_bit_grid, monkeypatch):
    monkeypatch.setattr(tracing, "_LARGEST_BIT_GRID", largest_bit_grid)
    routes = [check_against_brute_force(seeded_board(seed)) for seed in range(400)]
    assert 20 < routes.count(None) < 200


@given(pictures(most=8))
def test_agrees_with_brute_force_on_crowded_boards(picture):
    check_against_brute_force(picture)


def test_agrees_with_brute_force_on_default_deals():
    for seed in range(10):
        game = HungrySquirrelGame(Maze.create(), seed=seed, start=(7, 23))
        assert check_against_brute_force(game.maze.display())


@pytest.mark.parametrize(
    ("picture", "answer"),
    [
        ("*@PAC P*", ("rrrrr", 10)),
        ("*@PCP*", (None, None)),
        ("*@A*A*", (None, None)),
        ("*@ C*", (None, None)),
        ("@PPC\n**.A", ("rrdr", 25)),
    ],
    ids=["zero survives", "cannot pay", "walled off", "no nuts", "most points among equals"],
)
def test_known_answers(picture, answer):
    assert CalmSolver(squirrel_game(picture).board).solve() == (*answer, True, None)


@pytest.fixture
def tiny_budget(monkeypatch):
    monkeypatch.setattr(calm, "Budget", lambda work=50, stop=None: Budget(work, stop))
    monkeypatch.setattr(search, "_TOUR_BUDGET", 0)


def test_past_the_budget_par_is_a_range_and_stars_go_by_the_best_found(tiny_budget):
    session = squirrel_session("*A   @ A   P  P*")
    session.find_par()
    assert (str(session.par), session.par.proven) == ("par 13 to 22", None)
    assert "best found" in session.coach().hint(1).text
    assert steer(session, "l" * 4 + "r" * 13).stars == 3


def test_past_the_budget_with_no_route_it_is_unknown(tiny_budget):
    coach = squirrel_game("*AC A@P     C  PP*").coach()
    assert (str(coach.best().par), coach.bad_news()) == ("par unknown", "")


def test_a_search_stops_when_asked():
    game = HungrySquirrelGame(Maze.create(), seed=1, start=(7, 23), nuts=200)
    assert game.coach().best(stop=lambda: True).par == Par(None, exact=False)


@pytest.mark.parametrize(("moves", "stars"), [(10, 3), (11, 2), (12, 2), (13, 1)])
def test_stars(moves, stars):
    assert Par(10, exact=True).stars_for(moves, 0) == stars


def test_following_hints_makes_par():
    session = squirrel_session(seeded_board(3))
    par = session.coach().best().par
    while not session.view.phase.is_over:
        assert "Par is still in reach" in session.coach().hint(0).text
        steer(session, session.coach().hint(2).overlay.strokes[0].route)
    assert (session.view.phase, session.view.moves) == (Phase.WON, par.target)


def test_a_hint_says_when_it_costs_a_cashew():
    session = squirrel_session("*@PA C P*")
    coach = steer(session, "rr").game.coach()
    assert (
        coach.hint(1).text == "Hint: next, the peanut at 1,8." and not coach.hint(1).overlay.strokes
    )
    assert (
        coach.hint(2).text == "Hint: right 4 to the peanut at 1,8. That costs 15 points on the way."
    )


def test_the_first_hint_finds_the_last_move_at_which_par_was_in_reach():
    for seed in range(30):
        session = squirrel_session(seeded_board(seed))
        if route := best_route(session):
            kept = min(seed, len(route) - 2)
            steer(session, route[: kept + 1] + Direction(route[kept]).opposite)
            par, hint = len(route), session.coach().hint(0)
            last = session.view.moves if hint.last_chance is None else hint.last_chance
            for moves in range(session.view.moves + 1):
                session.seek(moves)
                assert (fewest_moves_in_all(session) == par) == (moves <= last)


def test_a_spoiled_game_is_known_to_be():
    session = steer(squirrel_session("*AC A@P C PP*"), "rll")
    assert session.coach().bad_news() == ""
    coach = steer(session, "ll").game.coach()
    assert "no longer be won" in coach.bad_news() and coach.hint(0).last_chance == 0
    assert coach.review().pages[-1].text == (
        "Move 5: eating the cashew at 1,3 lost the game. "
        "Going to the cashew at 1,9 first would have won."
    )


def test_the_review_names_the_costly_move():
    review = steer(squirrel_session("*A   @ A      P*"), "r" * 9 + "l" * 13).game.coach().review()
    assert review.summary == "22 moves, par 17."
    assert review.pages[2].text == (
        "Move 1: going to the almond at 1,2 first would have saved 4 moves."
    )


def test_dithering_is_not_blamed_on_the_choice_of_nut():
    session = steer(squirrel_session("*A  @     A*"), "rl" * 5 + "r" * 6 + "l" * 9)
    assert [page.text for page in session.coach().review().pages[2:]] == [
        "Move 1: going to the almond at 1,2 first would have saved 3 moves.",
        "Move 2: a shorter way to the almond at 1,11 would have saved 10 moves.",
    ]


def test_undo_is_not_offered_on_a_board_that_never_could_be_won():
    coach = steer(squirrel_session("*@A *P*"), "r").game.coach()
    assert coach.bad_news() == "This board cannot be won from this start."


def test_an_answer_does_not_depend_on_what_was_asked_before():
    kept, budget = CalmSolver(squirrel_game(seeded_board(3)).board), Budget()
    kept.solve_exactly(kept.start, budget)
    again = Budget()
    kept.solve_exactly(kept.start, again)
    assert again.left == budget.left


def test_a_game_at_par_has_nothing_to_review():
    session = squirrel_session(seeded_board(3))
    review = steer(session, best_route(session)).game.coach().review()
    assert len(review.pages) == 2 and "Not a move wasted" in review.summary


def fewest_moves_in_all(session):
    if session.view.phase is Phase.WON:
        return session.view.moves
    return session.view.moves + brute_force(session.view.picture(), session.view.score)[0]


def walked_to(session, piece):
    """Take a shortest way to a piece that eats nothing else."""
    game, here = session.game, session.view.player
    others = (game.board.grid.index(nut.position) for nut in game.nuts if nut.position != piece)
    flood = Flood(game.board.grid, others)
    assert flood.reaches(game.board.grid.index(here), [game.board.grid.index(piece)])
    steer(session, flood.route_to(game.board.grid.index(piece)))


def test_brute_force_bears_out_every_claim_of_the_review():
    claims = Counter()
    for seed in range(100):
        session, chance = squirrel_session(seeded_board(seed)), Random(seed)
        for _ in range(40):
            with suppress(SquirrelError):
                steer(session, pick(chance, "udlr"))
        solved = CalmSolver(session.game.board)
        rest = solved.solve(solved.after("".join(session.turns))).route
        if rest is None:
            continue
        route = "".join(steer(session, rest).turns)
        found = list(Reviewer(solved, route, Budget()).findings())
        assert sum(finding.cost for finding in found) == len(route) - len(solved.solve().route)
        for finding in found:
            session.seek(finding.move - 1)
            here = session.view.player
            direct, advised, pieces = copy_of(session), copy_of(session), len(session.game.nuts)
            while len(session.game.nuts) == pieces:
                session.step_forward()
            walked_to(direct, session.view.player)
            named = Position.parse(re.search(r" at (\d+,\d+)", finding.text)[1])
            assert (
                direct.view.player
                == here.trail(route[finding.move - 1 :][: len(finding.taken)])[-1]
            )
            assert here.trail(finding.better)[-1] == finding.piece == named
            if is_detour := "shorter way" in finding.text:
                assert named == session.view.player
                saved = session.view.moves - direct.view.moves
            else:
                walked_to(advised, named)
                saved = fewest_moves_in_all(direct) - fewest_moves_in_all(advised)
            assert saved == finding.cost > 0 and f"saved {saved} move" in finding.text
            claims[is_detour] += 1
    assert min(claims[True], claims[False]) > 10
