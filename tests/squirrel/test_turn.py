"""The one turn that every move goes through, its undo, and the two solvers that follow it."""

import pytest

from squirrel_tui import Almond, Phase, Piece, Squirrel, SquirrelError, Wall, solve
from squirrel_tui.engine.par import Par
from squirrel_tui.squirrel.solver.calm import CalmSolver
from squirrel_tui.squirrel.solver.real_moves import MoveSolver
from tests.guard.test_right_code import game_of, play_all
from tests.support.games import copy_of, session_of


class Hopper(Squirrel):
    def move(self, direction):
        super().move(direction)
        return super().move(direction)


class Mason(Piece):
    """Walls up the cell behind the squirrel, and opens the one ahead."""

    symbol = "M"

    def on_enter(self, squirrel):
        Wall(self.maze).put(1, 2)
        self.maze[1, 4].remove()


class Thief(Piece):
    symbol = "T"

    def on_turn(self, squirrel):
        squirrel.points_collected -= 1


class Policeman(Piece):
    symbol = "O"

    def on_turn(self, squirrel):
        for thief in self.maze.find(Thief):
            thief.remove()


class Coin(Piece):
    symbol = "$"

    def on_enter(self, squirrel):
        squirrel.points_collected += 1


@pytest.mark.parametrize(("picture", "route"), [("*@$*\n*.A*", "rd"), ("*@.*\n*$A*", "dr")])
def test_of_two_routes_as_short_the_one_with_more_points_is_par(picture, route):
    assert solve(game_of(picture, Coin)) == (route, 6, True, None)


def test_undo_puts_a_changed_wall_back():
    game = game_of("*@M*A*", Mason)
    game.move("r")
    assert game.maze.display() == "**@ A*"
    game.take_back()
    assert game.maze.display() == "*@M*A*"


def test_a_piece_that_was_removed_earlier_in_the_turn_does_not_act():
    game = game_of("*O@.AT*", Policeman, Thief)
    game.move("r")
    assert (game.phase, game.squirrel.points_collected) == (Phase.PLAYING, 0)


def test_a_total_below_zero_kills_whichever_piece_took_the_points():
    game = game_of("*@.AT*", Thief)
    assert solve(game).winnable is False
    assert play_all(game, "r")[0] == "Squirrel died from a thief. Total points -1."
    assert game.phase is Phase.LOST


def test_a_nut_later_in_the_same_move_does_not_bring_the_dead_back():
    game = game_of("*@.PCP.A*", Hopper)
    play_all(game, "rr")
    assert game.phase is Phase.LOST


def test_the_calm_solver_refuses_a_board_that_it_cannot_judge():
    for game in (game_of("*@.AF*"), game_of("*@.A*", Hopper)):
        with pytest.raises(SquirrelError, match="cannot judge"):
            CalmSolver(game.board)
        assert isinstance(game.solver, MoveSolver)


def test_both_solvers_give_the_same_answers_on_a_calm_board():
    game = game_of("*P@.C.A*\n*P******")
    calm, real = game.solver, MoveSolver(game.start.maze)
    assert isinstance(calm, CalmSolver)
    best = calm.best()
    assert real.best() == best
    for route in ("", "l", "r", "rr"):
        assert calm.advise(route, best) == real.advise(route, best)
        assert calm.is_hopeless(route) == real.is_hopeless(route)
        assert list(map(str, calm.follow(route))) == list(map(str, real.follow(route)))


def test_a_board_is_calm_again_once_its_fox_is_gone():
    game = game_of("*@..CF.A*")
    assert not game.maze.is_calm
    game.move("r")
    assert game.maze.is_calm
    assert game.route_finder().ways_to(game.maze.find(Almond)[0].position)[0].route == "rrrrr"
    game.take_back()
    assert not game.maze.is_calm


@pytest.mark.parametrize(("moves", "stars"), [(100, 3), (101, 2), (120, 2), (121, 1)])
def test_two_stars_are_for_a_fifth_over_par_and_no_more(moves, stars):
    assert Par(100, exact=True).stars_for(moves, 0) == stars


def test_a_board_with_a_fox_and_a_thousand_nuts_is_resumed():
    picture = "\n".join(["@" + "." * 39, *["." * 40] * 38, "." * 39 + "F"])
    session = session_of(game_of(picture, nuts=990, cashews=10, seed=1))
    assert copy_of(session).view.picture() == session.view.picture()
