"""A long game with a fox costs no more for each move than a short one. The benchmark times it."""

import tracemalloc

import pytest

from squirrel_tui import Fox, HungrySquirrelGame, Maze, Piece
from squirrel_tui.search.budget import Budget
from squirrel_tui.squirrel import turn
from squirrel_tui.squirrel.solver.real_moves import MoveSearch
from tests.support.crowds import MANY_FOXES, MANY_NUTS, PENNED_FOX
from tests.support.games import squirrel_game, squirrel_session, steer


@pytest.fixture
def fox_turns(monkeypatch):
    """A list that grows by one with each turn of a fox."""
    turns = []
    on_turn = Fox.on_turn
    monkeypatch.setattr(Fox, "on_turn", lambda *arguments: turns.append(on_turn(*arguments)))
    return turns


def test_a_move_among_a_thousand_pieces_keeps_only_what_it_changed():
    session = steer(squirrel_session(MANY_NUTS), "rl")
    tracemalloc.start()
    try:
        steer(session, "rl" * 20)
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert kept / 40 < 5_000


def test_undo_gives_back_the_very_piece_that_another_one_holds():
    class Magpie(Piece):
        symbol = "M"

        def on_start(self, squirrel):
            self.hoard = [self.maze[1, 5]]

        def on_turn(self, squirrel):
            self.hoard.append(squirrel.position)

    game = HungrySquirrelGame(Maze.from_text("*@  A*M*", pieces=[Magpie]))
    game.move("r")
    game.take_back()
    assert game.maze[1, 7].hoard == [game.maze[1, 5]]


def test_asking_whether_it_can_still_be_won_does_not_play_the_game_again(fox_turns):
    work = []
    for moves in (2, 200):
        session = steer(squirrel_session(PENNED_FOX), "rl" * moves)
        fox_turns.clear()
        assert session.coach().bad_news() == ""
        work.append(len(fox_turns))
    assert work[0] == work[1] > 0


def test_a_run_of_moves_in_one_line_copies_the_maze_no_more_than_a_short_one(
    cli, maze_file, monkeypatch
):
    copies = []
    copy = Maze.copy
    monkeypatch.setattr(Maze, "copy", lambda maze: copies.append(1) or copy(maze))
    counts = []
    for moves in (2, 50):
        copies.clear()
        cli("--maze", maze_file(PENNED_FOX), "--brief", typed=["rl" * moves])
        counts.append(len(copies))
    assert counts[0] == counts[1]


def test_a_crowd_of_foxes_does_not_look_for_a_nut_after_each_one(monkeypatch):
    game = squirrel_game(MANY_FOXES)
    looks = []
    look = turn._nut_to_eat
    monkeypatch.setattr(turn, "_nut_to_eat", lambda maze: looks.append(1) or look(maze))
    game.move("r")
    assert 0 < len(looks) < 10


def test_each_fox_of_a_crowd_is_charged_to_the_budget(fox_turns):
    search = MoveSearch(squirrel_game(MANY_FOXES).maze, Budget(1_000_000))
    assert search.solve().winnable is None and 0 < len(fox_turns) < 10_000
