import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given

from squirrel_tui import HungrySquirrelGame, Maze, Phase, SquirrelError
from squirrel_tui.core.chance import between, pick, seeded, shuffled
from squirrel_tui.core.par import Par, stars_for
from squirrel_tui.core.paths import Grid
from squirrel_tui.squirrel.landscapes import STYLES, landscape
from squirrel_tui.squirrel.solver import Budget, Solver, solver, tracing
from tests.support.brute_force import brute_force
from tests.support.games import best_route, squirrel_game, squirrel_session, steer
from tests.support.strategies import pictures


def check_against_brute_force(picture):
    game = squirrel_game(picture)
    route, points, exact = Solver(game.dealt).solve()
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
    assert Solver(squirrel_game(picture).dealt).solve() == (*answer, True)


@pytest.fixture
def tiny_budget(monkeypatch):
    monkeypatch.setattr(solver, "Budget", lambda work=50, stop=None: Budget(work, stop))


def test_past_the_budget_a_route_is_only_the_best_found(tiny_budget):
    session = squirrel_session("*A   @ A   P  P*")
    session.par = session.game.coach().par()
    assert (str(session.par), session.par.proven) == ("best found 22", None)
    assert "best found" in session.game.coach().hint().text
    assert steer(session, "l" * 4 + "r" * 13).stars == 1


def test_past_the_budget_with_no_route_it_is_unknown(tiny_budget):
    coach = squirrel_game("*AC A  @P  C  PP*").coach()
    assert (str(coach.par()), coach.is_hopeless()) == ("par unknown", False)


def test_a_search_stops_when_asked():
    game = HungrySquirrelGame(Maze.create(), seed=1, start=(7, 23), nuts=200)
    assert game.coach().par(stop=lambda: True) == Par(None, exact=False)


@pytest.mark.parametrize(("moves", "stars"), [(10, 3), (11, 2), (12, 2), (13, 1)])
def test_stars(moves, stars):
    assert stars_for(moves, 10) == stars


def test_following_hints_makes_par():
    session = squirrel_session(seeded_board(3))
    par = session.game.coach().par()
    while not session.view.phase.is_over:
        arrow = session.game.coach().hint().marks[session.view.player].label
        steer(session, "udlr"["^v<>".index(arrow)])
    assert (session.view.phase, session.view.moves) == (Phase.WON, par.moves)


def test_a_hint_says_when_it_costs_a_cashew():
    session = squirrel_session("*@PA C P*")
    assert "costs a cashew later" in session.game.coach().hint().text
    hint = steer(session, "rr").game.coach().hint()
    assert hint.text == "Hint: right 2 to the cashew at 1,6. That costs 15 points."


def test_a_spoiled_game_is_known_to_be():
    session = steer(squirrel_session("*AC A@P C PP*"), "rll")
    assert not session.game.coach().is_hopeless()
    coach = steer(session, "ll").game.coach()
    assert coach.is_hopeless() and "no longer be won" in coach.hint().text
    assert coach.review().findings[0].text == (
        "Move 5: eating the cashew at 1,3 lost the game. "
        "Going to the cashew at 1,9 first would have won."
    )


def test_the_review_names_the_costly_move():
    review = steer(squirrel_session("*A   @ A      P*"), "r" * 9 + "l" * 13).game.coach().review()
    assert review.summary == "22 moves, par 17."
    assert review.findings[0].text == (
        "Move 1: going to the almond at 1,2 first would have saved 4 moves."
    )


def test_a_game_at_par_has_nothing_to_review():
    session = squirrel_session(seeded_board(3))
    review = steer(session, best_route(session)).game.coach().review()
    assert review.findings == [] and "Not a move wasted" in review.summary


def fewest_moves_in_all(session):
    if session.view.phase is Phase.WON:
        return session.view.moves
    return session.view.moves + brute_force(session.view.picture(), session.view.score)[0]


def test_brute_force_bears_out_every_claim_of_the_review():
    claims = 0
    for seed in range(60):
        session, chance = squirrel_session(seeded_board(seed)), Random(seed)
        for _ in range(30):
            with suppress(SquirrelError):
                steer(session, pick(chance, "udlr"))
        finish = Solver(session.game.dealt)
        rest = finish.solve(finish.after("".join(session.turns))).route
        if rest is None:
            continue
        for finding in steer(session, rest).game.coach().review().findings:
            session.seek(finding.move - 1)
            at_best, pieces = fewest_moves_in_all(session), len(session.game.nuts)
            advised = finish.solve(finish.after("".join(session.turns[: session.cursor]))).route
            meal = next(
                c
                for c in finding.cell.trail(advised)
                if c in session.game.maze.pieces and c != finding.cell
            )
            assert session.view.moves + len(advised) == at_best
            assert re.search(rf" at {meal}\b", finding.text)
            session.step_forward()
            assert fewest_moves_in_all(session) > at_best
            while len(session.game.nuts) == pieces:
                session.step_forward()
            assert fewest_moves_in_all(session) - at_best == finding.cost
            assert f"saved {finding.cost} move" in finding.text
            claims += 1
    assert claims > 40
