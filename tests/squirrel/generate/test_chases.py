"""The search for chases: its model of the rules, its measures, and the boards that it makes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from squirrel_tui import Phase, SquirrelError, level, puzzle, solve
from squirrel_tui.squirrel.generate.chases.candidate import Candidate
from squirrel_tui.squirrel.generate.chases.faults import (
    Criteria,
    faults_as_a_puzzle,
    some_best_routes,
    waste_on,
)
from squirrel_tui.squirrel.generate.chases.figures import Figures, ShortestTour, figures_of
from tests.support.chase_rules import par_of
from tests.support.games import squirrel_game


def candidate_of(*rows):
    """The rows inside the wall."""
    edge = "*" * len(rows[0])
    return Candidate("".join(f"*{row}*\n" for row in [edge, *rows, edge]))


def designed(number):
    return Candidate(level(number, "chases").maze.display() + "\n")


def faults_of(candidate, criteria):
    routes = some_best_routes(candidate, criteria)
    faults = faults_as_a_puzzle(candidate, routes, ShortestTour(candidate), criteria)
    return {name: size for name, size in faults if size > 0}


def picture_of(state, candidate):
    cells = dict.fromkeys(candidate.floor, " ")
    cells |= {cell: candidate.text[cell] for cell in state.nuts | state.cashews}
    cells |= dict.fromkeys(state.foxes, "F")
    cells[state.squirrel] = "@"
    return candidate.changed(cells).text.rstrip("\n")


@given(st.permutations("@FFFAPPCC****" + " " * 17), st.text("udlr", min_size=12, max_size=30))
def test_a_candidate_plays_each_move_as_the_real_game_does(cells, moves):
    candidate = candidate_of(*("".join(cells[at : at + 6]) for at in range(0, 30, 6)))
    game = squirrel_game(candidate.text)
    state = candidate.start()
    for direction in moves:
        then = candidate.after(state, candidate.steps["udlr".index(direction)])
        try:
            game.move(direction)
        except SquirrelError:
            assert then is None
            continue
        if game.phase is Phase.LOST:
            assert then is None
            game.take_back()
            continue
        state = then
        assert picture_of(state, candidate) == game.maze.display()
        assert state.points == game.view.score
        assert (not state.nuts) == (game.phase is Phase.WON)
        if not state.nuts:
            break


def test_every_best_route_is_found_within_the_limit():
    field = candidate_of("@  ", "   ", "  A")
    assert len(list(field.best_routes(4))) == 6
    assert (field.par(), field.par(most_moves=3)) == (4, None)


@pytest.mark.parametrize(
    ("number", "figures"),
    [
        (1, Figures(feints=0, tail=6, lull=0)),
        (7, Figures(feints=3, tail=4, lull=3)),
        (13, Figures(feints=3, tail=3, lull=1)),
        (15, Figures(feints=3, tail=4, lull=2)),
        (18, Figures(feints=2, tail=12, lull=5)),
    ],
)
def test_the_figures_of_a_designed_chase(number, figures):
    candidate = designed(number)
    found = [figures_of(route, ShortestTour(candidate)) for route in candidate.best_routes(30)]
    assert min(found) == figures


@pytest.mark.parametrize(
    ("number", "criteria", "fault", "size"),
    [
        (20, Criteria(3, 23), "too long a par", 3),
        (17, Criteria(3, 20), "too many dead ends", 2),
        (7, Criteria(4, 20), "too few feints", 3),
        (7, Criteria(3, 20), "the foxes add too little", 4),
        (16, Criteria(1, 20), "too long a tail", 6),
    ],
)
def test_a_fault_is_named_and_sized(number, criteria, fault, size):
    assert faults_of(designed(number), criteria)[fault] == size


@pytest.mark.parametrize("number", range(21, 33))
def test_a_chase_of_the_summit_has_four_feints_and_wastes_nothing(number):
    candidate = designed(number)
    assert faults_of(candidate, Criteria(feints=4, most_moves=32)) == {}
    assert all(size <= 0 for _, size in waste_on(candidate, next(candidate.best_routes(32))))


def test_each_best_route_of_second_sitting_seats_a_fox_where_the_cashew_was():
    candidate = designed(27)
    (cashew,) = candidate.start().cashews
    assert all(
        sum(cashew in state.foxes for state in route) >= 3 for route in candidate.best_routes(24)
    )


@pytest.mark.parametrize(("number", "needed"), [(23, 1), (29, 0), (29, 1)])
def test_where_a_tip_says_that_a_fox_is_needed_it_is(number, needed):
    candidate = designed(number)
    assert candidate.without([candidate.start().foxes[needed]]).par() is None


def test_an_open_field_with_a_walled_in_fox_is_no_chase():
    candidate = candidate_of("@      *F", "       **", "      A  ")
    faults = faults_of(candidate, Criteria(0, 20))
    assert {"too many best routes", "too much open ground", "too long a lull"} <= set(faults)


def test_waste_is_ground_and_pieces_that_play_no_part():
    candidate = candidate_of("@ A  ", "**** ", "C    ", " ****")
    waste = dict(waste_on(candidate, next(candidate.best_routes(9))))
    assert {name for name in waste if waste[name] > 0} == {
        "an unused corner",
        "an unused margin",
        "an idle piece",
    }


def test_tidy_hedges_seal_nothing_off_and_never_meet_at_a_corner_alone():
    assert candidate_of("@  ", " * ", "  A").plan.is_tidy()
    assert not candidate_of("@A* ").plan.is_tidy()
    assert not candidate_of("@   ", " *  ", "  * ", "   A").plan.is_tidy()


def test_a_fresh_chase_holds_up_by_other_rules_and_can_be_written_to_a_file(cli):
    game = puzzle("chase", "2")
    picture = game.maze.display()
    assert par_of(picture) == solve(game).moves <= 20
    assert (par_of(picture.replace("F", " ")) or 0) + 10 <= par_of(picture)
    status, text, _ = cli("generate", "--difficulty", "chase", "--seed", "2")
    assert status == 0 and text.startswith("Chase (seed 2)\n\n***")
    assert squirrel_game(text).maze.display() == picture
