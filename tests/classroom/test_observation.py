"""Bots in the caller's own process, the problem that they search, and notebooks."""

import json
from collections import deque
from xml.etree import ElementTree

import pytest
from hypothesis import given

from squirrel_tui import Maze, OdysseyGame, SquirrelError, bot_view, level, play, run_bot, solve
from squirrel_tui.squirrel.solver.move_problem import CalmMoveProblem, MoveProblem
from squirrel_tui.ui.screens.replay import ReplayOptions
from tests.classroom.test_bots import outcome
from tests.squirrel.test_hooks import Burrow, Door, Key, game_of
from tests.support.games import squirrel_game, squirrel_session
from tests.support.pilot import playing
from tests.support.strategies import pictures


def breadth_first(view):
    queue, seen = deque([(view.state, [])]), {view.state}
    while queue:
        state, route = queue.popleft()
        if state.won:
            return route
        for direction, after in view.successors(state):
            if after not in seen:
                seen.add(after)
                queue.append((after, [*route, direction]))
    return []


def test_one_bot_makes_par_on_tolls_foxes_and_a_students_own_pieces():
    own = game_of("*K@O*O D A*", Key, Door, Burrow)
    for game in (level(7), level(8, "riddles"), *(level(n, "chases") for n in range(1, 21)), own):
        result = run_bot(breadth_first, game)
        assert (result.won, result.stars, result.error) == (True, 3, None)
        assert result.expanded >= result.moves == solve(game).moves and game.moves == 0


def test_states_are_the_same_from_turn_to_turn():
    expected = []

    def move(view):
        assert not expected or view.state == expected[-1]
        direction = breadth_first(view)[0]
        expected.append(dict(view.successors(view.state))[direction])
        return direction

    assert run_bot(move, level(3, "chases")).stars == 3 and expected[-1].won


@given(pictures(most=8))
def test_the_fast_problem_is_the_real_one(picture):
    maze = squirrel_game(picture).maze
    fast, real = CalmMoveProblem(maze), MoveProblem(maze)
    pairs, seen = [(fast.start, real.start)], set()
    for ours, theirs in pairs:
        ways = dict(fast.successors(ours)), dict(real.successors(theirs))
        assert ours[:4] == theirs[:4] and list(ways[0]) == list(ways[1])
        if ours not in seen and len(seen) < 40:
            seen.add(ours)
            pairs += [(ways[0][it], ways[1][it]) for it in ways[0]]


def test_a_view_is_a_snapshot_of_where_the_game_stands():
    game = game_of("*K@D A*F*", Key, Door)
    before = bot_view(game)
    game.move("l"), game.move("r")
    assert (before.legal_moves, bot_view(game).legal_moves) == (["l"], ["l", "r"])
    assert (before.state.nuts, before.foxes, bot_view(game).moves) == ({(1, 6)}, ((1, 8),), 2)
    assert bot_view(squirrel_game("*@CA*")).legal_moves == ["r"]
    with pytest.raises(AttributeError, match="has no state"):
        _ = bot_view(OdysseyGame(seed=1)).state


def test_run_bot_gives_the_fields_of_the_json_and_lets_trouble_through(cli, maze_file, monkeypatch):
    bot = maze_file("move = lambda view: 'r'", "a.py")
    (row,) = json.loads(cli("bot", bot, "--level", 1, "--json")[1])["games"]
    result = run_bot(lambda view: "r", level(1))
    same = row.keys() - {"bot", "board", "error"}
    assert all(getattr(result, it) == row[it] for it in same) and row["error"].endswith(
        result.error
    )
    monkeypatch.setattr("sys.breakpointhook", lambda: level(0))
    with pytest.raises(SquirrelError, match="no level 0"):
        run_bot(lambda view: breakpoint(), level(1))


async def test_watching_shades_what_was_explored():
    source = (
        "def move(view):\n    view.successors(view.successors(view.state)[0][1])\n    return 'rr'"
    )
    session, _, explored, *_ = outcome(source, squirrel_session("*. @ A*"))
    async with playing(session, show=ReplayOptions("Bot", explored=explored)) as player:
        assert player.maze == ["* ░@ A*"] and "search of 2 states" in player.status


def test_mazes_and_games_print_as_their_board_and_show_as_pictures():
    maze = Maze.from_text("*@ A*")
    assert repr(maze) == str(maze) == repr(squirrel_game("*@ A*")) == "*@ A*"
    for shown, labels in ((maze, "@A"), (level(1), "@APAP"), (OdysseyGame(2, 2, seed=1), "P???")):
        assert sorted("".join(ElementTree.fromstring(shown._repr_svg_()).itertext())) == sorted(
            labels
        )


def test_a_notebook_is_asked_by_input(monkeypatch, capsys):
    answers, game = iter(["r", "r", ""]), squirrel_game("*@ A*")
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))
    play(game)
    assert game.phase.name == "WON" and not list(answers)

    def cannot(prompt):
        raise NotImplementedError

    monkeypatch.setattr("builtins.input", cannot)
    play(level(1))
    assert "cannot ask for input" in capsys.readouterr().out
