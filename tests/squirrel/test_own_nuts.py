"""A new kind of piece is one class, defined outside the package."""

import io
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given

from squirrel_tui import (
    Almond,
    Entity,
    HungrySquirrelGame,
    Maze,
    Nut,
    OdysseyGame,
    Phase,
    SquirrelError,
    level,
    play,
    solve,
)
from squirrel_tui.session.replay_file import read_replay
from squirrel_tui.store.database import database_path
from tests.support.games import session_of, steer
from tests.support.pilot import playing
from tests.support.strategies import pictures


class GoldenAcorn(Nut):
    symbol = "G"
    name = "Golden Acorn"

    def points_after(self, points):
        return points * 2


class Walnut(Nut):
    symbol, name, NUTRITION_POINTS = "W", "Walnut", 20


class Toadstool(Nut):
    symbol, name, NUTRITION_POINTS = "T", "Toadstool", -5


class Mirror(Nut):
    """More points before it are fewer after it."""

    symbol, name = "M", "Mirror"

    def points_after(self, points):
        return 20 - points


class Berry(Nut):
    symbol, name, NUTRITION_POINTS, must_be_eaten = "B", "Berry", 15, False


class Medicine(Nut):
    symbol, name, NUTRITION_POINTS, must_be_eaten = "D", "Medicine", -10, True


class Leaf(Entity):
    symbol = "~"

    def create(self, cells):
        self.put(*cells[0])


KINDS = [GoldenAcorn, Walnut, Toadstool, Mirror, Berry, Medicine, Leaf]


def game_of(picture, **options):
    return HungrySquirrelGame(Maze.from_text(picture, pieces=KINDS), **options)


def best_by_playing(game):
    """(moves, points), by trying every move of the real game breadth first."""
    layer, seen = [""], set()
    while layer:
        following, wins = [], []
        for route in layer:
            for way in route:
                game.move(way)
            for way in "udlr":
                try:
                    game.move(way)
                except SquirrelError:
                    continue
                state = (game.maze.display(), game.squirrel.points_collected)
                if game.phase is Phase.WON:
                    wins.append((len(route) + 1, state[1]))
                elif game.phase is Phase.PLAYING and state not in seen:
                    seen.add(state)
                    following.append(route + way)
                game.take_back()
            for _ in route:
                game.take_back()
        if wins:
            return max(wins)
        layer = following
    return None, None


@given(pictures(cells="  *", pieces="GGMBDTCCP", most=4))
def test_the_solver_agrees_with_brute_force(picture):
    found = solve(game := game_of(picture))
    assert found.exact and (found.moves, found.points) == best_by_playing(game)


def test_solve_works_from_the_present_state_and_changes_nothing():
    game = game_of("*G @P C A*")
    assert (solve(game).moves, solve(game).winnable, game.moves) == (11, True, 0)
    for moves_left in range(11, 0, -1):
        assert solve(game).moves == moves_left
        game.move(solve(game).route[0])
    assert (solve(game).route, solve(game).points, game.phase) == ("", 10, Phase.WON)


def test_the_solver_does_not_vouch_for_a_piece_that_changes_its_mind():
    class Lottery(Nut):
        symbol, name, rolls = "L", "Lottery", count()

        def points_after(self, points):
            return points + next(self.rolls) % 7

    found = solve(HungrySquirrelGame(Maze.from_text("*@LCA*", pieces=[Lottery])))
    assert (found.winnable, found.exact, found.route) == (None, False, None)


def test_undo_redo_and_retry_keep_the_points_right():
    session = steer(session_of(game_of("*@PG~ A*")), "rrrr")
    for _ in range(3):
        session.seek(1)
        assert (session.view.score, session.view.picture()) == (10, "* @G~ A*")
        session.seek(4)
        assert session.view.score == 20
    assert session.retry().view.picture() == "*@PG~ A*"


def test_a_poison_names_itself():
    assert game_of("*@TA*").move("r")[2].text == "Squirrel died from a toadstool. Total points -5."


def test_a_deal_goes_round_scenery_and_can_go_beside_a_fixed_nut():
    assert len(game_of("*@" + " " * 12 + "~*").maze.pieces) == 12
    assert len(game_of("*W@" + " " * 12 + "*").nuts) == 1
    game = game_of("*W@" + " " * 12 + "*", deal=True)
    assert (game.total_nuts, len(game.nuts), len(game.redealt("2").nuts)) == (6, 11, 11)


@pytest.mark.parametrize(
    ("symbol", "why"),
    [("A", "Almond uses"), ("g", "GoldenAcorn uses"), ("#", "board itself"), ("GG", "one char")],
)
def test_a_clash_of_symbols_is_refused(symbol, why):
    rival = type("Rival", (Walnut,), {"symbol": symbol})
    with pytest.raises(SquirrelError, match=why):
        Maze.from_text("*@A*", pieces=[Almond, GoldenAcorn, rival])


def test_a_file_takes_only_the_pieces_that_it_is_given(maze_file):
    path = maze_file("*@w*")
    assert isinstance(Maze.create(path, pieces=[Walnut])[1, 3], Walnut)
    with pytest.raises(SquirrelError, match="unknown symbol"):
        Maze.create(path)


async def test_the_piece_shows_everywhere_with_its_true_effect():
    async with playing(session_of(game_of("*G @P C A*"))) as player:
        assert "G" in "".join(player.maze)
        assert "G Golden Acorn x2" in player.words(player.panel.legend)
        await player.press("?")
        await player.press("end")
        await player.wait_for("G Golden Acorn x2")
        await player.press("escape", *"rlll", "z", "x")
        assert player.log.endswith("ate Golden Acorn and gained 10 points (Total 20 points) !!!")
        await player.press("t", *"rr", "r", "v")
        await player.highlight("Move")
        assert "golden acorn at 1,2" in player.status


def test_play_in_a_pipe_stores_nothing(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("help\nrlllrrrrrrr\n"))
    play(game := game_of("*G @P C A*"))
    out = capsys.readouterr().out
    assert "G Golden Acorn x2" in out and "11 moves, par 11: 3 of 3 stars." in out
    assert game.phase is Phase.WON and not database_path().parent.exists()


def test_importing_the_package_does_not_import_textual():
    script = "import sys, squirrel_tui; sys.exit('textual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_scenery_leaves_a_seeds_deal_alone():
    maze = Maze.create()
    Leaf(maze).put(2, 21)
    plain, leafy = (HungrySquirrelGame(it, seed=1, start=(7, 23)) for it in (Maze.create(), maze))
    assert leafy.maze.display().replace("~", " ") == plain.maze.display()


def test_a_nut_may_use_the_newer_names_for_itself():
    class Conker(Walnut):
        def __init__(self, maze):
            super().__init__(maze)
            self.effect = self.nickname = 3

    assert solve(HungrySquirrelGame(Maze.from_text("*@W*", pieces=[Conker]), nuts=None)).moves == 1


def test_play_takes_up_a_game_that_has_begun(monkeypatch):
    squirrel, odyssey = level(1), OdysseyGame(3, 3, seed=2)
    squirrel.move("r")
    odyssey.make_move("r")
    odyssey.preview("r")
    for game, typed, moves in ((squirrel, "undo r6d2l6", 14), (odyssey, "y undo r y d y d y", 4)):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed.replace(" ", "\n") + "\nsave x.json\n"))
        play(game)
        assert read_replay("x.json").view.moves == game.moves == moves
        Path("x.json").unlink()
