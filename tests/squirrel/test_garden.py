"""The rules of the log, the gate and the burrow, and all that must know them."""

import ast
import inspect
import json
import re
from pathlib import Path
from random import Random

import pytest

from squirrel_tui import (
    Burrow,
    Fox,
    Gate,
    HungrySquirrelGame,
    Log,
    Maze,
    Nut,
    Phase,
    SquirrelError,
    bot_view,
    solve,
)
from squirrel_tui.session.links import follow, link_to
from squirrel_tui.session.replay_file import read_replay
from squirrel_tui.squirrel import garden
from tests.support.chase_rules import STEPS, after, par_of, start_of
from tests.support.games import copy_of, squirrel_game, squirrel_session, steer
from tests.support.gardens import HELD_DOOR, SHUT_OUT, random_garden

STUCK_LOG = "The log will not move: it needs bare floor or a plate behind it."
SHUT_GATE = "The gate is shut. It is open only while something is on a plate."


def game_after(picture, route):
    game = squirrel_game(picture.replace("/", "\n"))
    for way in route:
        game.move(way)
    return game


def grid_of(game):
    return game.maze.grid_as_text().replace(" ", ".").replace("\n", "/")


@pytest.mark.parametrize(
    ("before", "route", "then"),
    [
        ("*@L..A*", "r", "*.@L.A*"),
        ("*@L_.GA*", "r", "*.@L.GA*"),
        ("*@L_.GA*", "rr", "*..@LGA*"),
        ("*A@L...F*", "r", "*A.@LF..*"),
        ("*@_G.A*", "rrr", "*._G@A*"),
        ("*A@.G._F*", "r", "*A.@GF_.*"),
        ("*A@..G_F*", "r", "*A.@.F_.*"),
        ("*@O*O.A*", "r", "*.O*@.A*"),
        ("*@OO.A*", "r", "*.O@.A*"),
        ("*@OO.A*", "rl", "*.O@.A*"),
        ("*A@..OO.F*", "r", "*A.@.OF..*"),
    ],
)
def test_what_each_move_does(before, route, then):
    assert grid_of(game_after(before, route)) == then


@pytest.mark.parametrize(
    ("before", "route", "why"),
    [
        ("*A@L*", "r", STUCK_LOG),
        ("*A@L", "r", STUCK_LOG),
        ("*@LA*", "r", STUCK_LOG),
        ("*A@LC*", "r", STUCK_LOG),
        ("*A@LL.*", "r", STUCK_LOG),
        ("*A@LF*", "r", STUCK_LOG),
        ("*A@LO.O*", "r", STUCK_LOG),
        ("*@_LG.A*", "rr", STUCK_LOG),
        ("*_@GA*", "r", SHUT_GATE),
        ("*@_.GA*", "rrr", SHUT_GATE),
        ("*A@.O*O.F*", "rr", "The burrow is blocked: someone stands on the other end."),
        ("*A@.O.F*O*", "rr", "The fox is in the way."),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(before, route, why):
    game = game_after(before, route[:-1])
    picture = game.maze.display()
    with pytest.raises(SquirrelError) as refusal:
        game.move(route[-1])
    assert str(refusal.value) == why
    assert (game.maze.display(), game.moves) == (picture, len(route) - 1)


def assert_the_same(game, state):
    maze = game.maze
    assert game.squirrel.position == state.squirrel
    assert game.squirrel.points_collected == state.points
    assert [fox.position for fox in maze.find(Fox)] == state.fox_cells
    assert [log.position for log in maze.find(Log)] == sorted(state.logs)
    assert {(nut.position, nut.symbol) for nut in game.nuts} == state.food
    assert {burrow.position for burrow in maze.find(Burrow)} == state.burrows
    shut = {gate.position for gate in maze.find(Gate) if not gate.is_open}
    assert shut == set(filter(state.is_shut, state.gates))
    assert game.phase is {"": Phase.PLAYING, "won": Phase.WON, "lost": Phase.LOST}[state.ending]


def test_the_game_and_its_undo_follow_the_second_rules_move_by_move():
    chance = Random(38)
    refusals = 0
    for _ in range(300):
        picture = random_garden(chance)
        game = squirrel_game(picture)
        states = [start_of(picture)]
        for _ in range(40):
            way = chance.choice(list(STEPS))
            then = after(states[-1], way)
            if states[-1].ending:
                game.take_back()
                states.pop()
            elif then is None:
                refusals += 1
                with pytest.raises(SquirrelError):
                    game.move(way)
            else:
                game.move(way)
                states.append(then)
            assert_the_same(game, states[-1])
    assert refusals > 1000


def test_par_agrees_with_the_second_rules():
    chance = Random(83)
    pars = []
    for _ in range(200):
        picture = random_garden(chance)
        found = solve(squirrel_game(picture))
        assert found.exact and found.moves == par_of(picture), picture
        pars.append(found.moves)
    assert len(list(filter(None, pars))) > 20
    assert solve(squirrel_game(SHUT_OUT)).moves == 16


def test_a_bots_successors_follow_the_second_rules():
    for picture in (SHUT_OUT, HELD_DOOR):
        view = bot_view(squirrel_game(picture))
        pairs = [(view.state, start_of(picture))]
        seen = {view.state}
        while pairs:
            moment, state = pairs.pop()
            survived = {
                way: it for way in STEPS if (it := after(state, way)) and it.ending != "lost"
            }
            offered = dict(view.successors(moment))
            assert offered.keys() == survived.keys()
            for way, then in offered.items():
                assert then.position == survived[way].squirrel
                if then not in seen and not then.won:
                    seen.add(then)
                    pairs.append((then, survived[way]))
        assert len(seen) > 30


def test_a_bot_sees_each_piece():
    view = bot_view(game_after("*@L_.G.O.OA*", "r"))
    assert (view.logs, view.plates, view.burrows) == (((1, 4),), ((1, 4),), ((1, 8), (1, 10)))
    assert view.gates == {(1, 6): True}


@pytest.mark.parametrize("picture", [SHUT_OUT, HELD_DOOR], ids=["burrows", "log"])
def test_a_game_is_saved_undone_linked_and_replayed(picture, cli, maze_file):
    session = squirrel_session(picture)
    route = solve(session.game).route
    assert follow(link_to(session, None), None).game.maze.display() == picture
    pictures = []
    for way in route:
        pictures.append(session.view.picture())
        steer(session, way)
    restored = copy_of(session)
    assert restored.view.phase is Phase.WON
    for before in reversed(pictures):
        restored.undo()
        assert restored.view.picture() == before
    cli("--maze", maze_file(picture), typed=[route, "save mine.json"])
    assert read_replay("mine.json").view.moves == len(route)
    (row,) = json.loads(cli("replay", "mine.json", "--json")[1])["replays"]
    assert row["stars"] == 3


def test_a_printed_board_names_what_is_covered():
    game = game_after("*****/*@L_*/*G*A*/*****", "r")
    assert game.maze.display().splitlines()[1:] == [
        "* @L*",
        "*G*A*",
        "*****",
        "Under the L at 2,4: Plate.",
    ]
    assert ">L_<" in game.maze._repr_svg_() and ">/<" in game.maze._repr_svg_()


def test_check_knows_that_burrows_join_two_rooms(cli, maze_file):
    status, out, _ = cli("check", maze_file("*@O*OA*"))
    assert status == 0 and "cut off" not in out.lower().replace("cut off: none", "")


def test_a_deal_is_fair_beside_a_gate_that_may_never_open():
    for seed in range(20):
        game = squirrel_game("*_.@" + "." * 11 + "G" + "." * 20 + "*", seed=seed, cashews=0)
        assert all(nut.column < 16 for nut in game.nuts)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("*****\n*@ G*\n*****", "line 2: a gate (G) needs a plate (_)"),
        ("*****\n*@_A*\n*****", "line 2: a plate, _, needs a gate, G"),
        ("*****\n*@OA*\n*****", "needs two, and this has 1"),
        ("******\n*@OOO*\n******", "needs two, and this has 3"),
        ("*****\n*@lA*\n*****", "unknown symbol 'l'"),
        ("******\n*@ooA*\n******", "unknown symbol 'o'"),
    ],
)
def test_a_file_that_means_something_else_by_these_letters_is_refused(text, cause):
    with pytest.raises(SquirrelError, match=re.escape(cause)) as refusal:
        Maze.from_text(text)
    assert "--symbols" in str(refusal.value)


@pytest.mark.parametrize("title", ["GOAL", "LOG", "GO GO", "POOL", "____", "A LOOP"])
@pytest.mark.parametrize("grid", ["****\n*@A*\n****", "@..A\n.**."])
def test_a_title_of_these_letters_is_still_a_title(title, grid):
    maze = Maze.from_text(f"{title}\n\n{grid}")
    assert maze.display().replace(" ", ".") == grid


@pytest.mark.parametrize("words", ["# POOL", "G.O.", "** GOAL **"])
def test_words_that_touch_an_open_border_are_still_words(words):
    maze = Maze.from_text(f"**P**\n{words}")
    assert (maze.display(), maze.tip) == ("**P**", words)
    assert "line 2 could be a row, but was not read as one" in maze.warnings


@pytest.mark.parametrize("grid", ["A* *  \n**@ L*", "..O*\nAO*@\n*...", "G._.\n@.*A"])
def test_a_row_of_these_pieces_at_an_open_border_is_a_row(grid):
    maze = Maze.from_text(grid)
    assert maze.display().replace(".", " ") == grid.replace(".", " ")


def test_a_piece_of_the_users_own_takes_the_symbol():
    acorn = type("Acorn", (Nut,), {"symbol": "G", "name": "Acorn", "NUTRITION_POINTS": 3})
    assert solve(HungrySquirrelGame(Maze.from_text("*@Gg*", pieces=[acorn]))).points == 6


def test_the_pieces_use_only_members_that_the_manual_documents():
    docs = Path(__file__).parents[2] / "docs"
    manual = (docs / "python-api.md").read_text("utf-8") + (docs / "own-pieces.md").read_text(
        "utf-8"
    )
    nodes = list(ast.walk(ast.parse(inspect.getsource(garden))))
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    assert [name for name in used - own if not re.search(rf"[`.]{name}\b", manual)] == []
