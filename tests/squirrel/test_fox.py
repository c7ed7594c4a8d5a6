"""The fox, and the pack of chases."""

import json
from random import Random

import pytest

from squirrel_tui import Fox, HungrySquirrelGame, Maze, Nut, Phase, SquirrelError, level, solve
from squirrel_tui.board.library.packs import CHASES
from squirrel_tui.engine.commands import Step
from squirrel_tui.engine.par import UNKNOWN
from squirrel_tui.session.replay_file import read_replay
from squirrel_tui.ui.art.canvas import picture_of
from squirrel_tui.ui.widgets.motion import Motion
from tests.support import setups
from tests.support.chase_rules import par_of
from tests.support.games import copy_of, squirrel_game, squirrel_session, steer
from tests.support.pilot import playing


def texts(events):
    return [event.text for event in events if event.text]


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        ("@.....F/A......", "r", ".@..F../A......"),
        ("@..*..F/A......", "r", ".@.*F../A......"),
        ("....F/...../@.*.A", "r", "..F../...../.@*.A"),
        ("..*F./...../@...A", "r", "..*../..F../.@..A"),
        ("@..AF/P****", "r", ".@.AF/P****"),
        ("@....FF/A......", "r", ".@.FF../A......"),
        ("@...C.F/A......", "r", ".@...../A......"),
    ],
)
def test_two_steps_sideways_first_and_never_through_a_nut(before, move, after):
    game = squirrel_game(before.replace("/", "\n"))
    game.move(move)
    assert game.maze.display().replace(" ", ".") == after.replace("/", "\n")


def test_the_messages():
    assert texts(squirrel_game("*@..CF.A*").move("r")) == [
        "!!! Fox ate Poisonous Cashew and slunk away !!!"
    ]
    assert texts((game := squirrel_game("*@P.FA*")).move("r"))[1:] == [
        "Squirrel was caught by the fox. Total points 10.",
        "Thank you for playing this game",
    ]
    assert game.phase is Phase.LOST


def test_the_last_nut_wins_first_and_a_refused_move_gives_the_fox_no_turn():
    game = squirrel_game("*A@F.*")
    for way, why in (("r", "The fox is in the way"), ("u", "edge")):
        with pytest.raises(SquirrelError, match=why):
            game.move(way)
    game.move("l")
    assert (game.phase, game.maze.display()) == (Phase.WON, "*@ F *")


def test_par_agrees_with_brute_force():
    chance, winnable = Random(22), 0
    for number in range(400):
        cells = [*"@FAP", *"FC"[: number % 3], *"*" * 7]
        cells += "." * (30 - len(cells))
        chance.shuffle(cells)
        picture = "\n".join("*" + "".join(cells[at : at + 6]) + "*" for at in range(0, 30, 6))
        found = solve(squirrel_game(picture))
        assert found.exact and found.moves == par_of(picture), picture
        winnable += found.winnable
    assert winnable > 20


def test_a_fox_is_never_dealt_and_does_not_stop_the_deal():
    game = squirrel_game("*@" + "." * 14 + "F*", seed=1)
    for each in (game, copy_of(squirrel_session(game.maze.display())).game, game.redealt("2")):
        assert (len(each.nuts), len(each.maze.find(Fox))) == (10, 1)


@pytest.mark.parametrize("symbol", "Ff")
def test_a_programs_own_f_wins_over_the_fox(symbol):
    fig = type("Fig", (Nut,), {"symbol": symbol, "name": "Fig", "NUTRITION_POINTS": 3})
    assert solve(HungrySquirrelGame(Maze.from_text("*@Ff*", pieces=[fig]))).points == 6


def test_a_chase_is_saved_undone_and_replayed(cli):
    route = solve(level(9, "chases")).route
    session, pictures = setups.level(9, CHASES), []
    for way in route:
        pictures.append(session.view.picture())
        steer(session, way)
    restored = copy_of(session)
    assert restored.view.phase is Phase.WON and restored.setup == session.setup
    for picture in reversed(pictures):
        restored.undo()
        assert restored.view.picture() == picture
    cli("level", 9, "--pack", "chases", typed=[route, "save mine.json"])
    assert read_replay("mine.json").view.moves == len(route)
    (row,) = json.loads(cli("replay", "mine.json", "--json")[1])["replays"]
    assert (row["genuine"], row["stars"]) == (True, 3)


def test_brief_mode_tells_what_the_fox_does(cli, maze_file):
    board = maze_file("*@....F*\n*.*****.\n*A......".replace(".\n", "*\n"))
    out = cli("--maze", board, "--brief", typed=["r", "look"])[1]
    assert "Squirrel at 1,3. Fox went left, left to 1,5." in out
    assert "Right: open for 1, then Fox, but one step is FATAL." in out


def test_the_two_steps_are_shown_one_after_the_other():
    session = squirrel_session("*A@......F*")
    motion, frames = Motion(session.view, session.play(Step("r"))), []
    for tenth in range(11):
        motion.advance_to(motion.duration * tenth / 10)
        cells = [session.view.player._replace(column=it) for it in range(8, 11)]
        frames.append(
            "".join((motion.tiles.get(it) or session.view.tile(it)).label for it in cells)
        )
    assert list(dict.fromkeys(frames)) == ["  F", " F∴", "F∴∴"]


async def test_a_catch_is_plain_and_one_key_from_undone():
    async with playing(squirrel_session("*A@.....F*")) as player:
        await player.press("r")
        assert player.maze == ["*A·@  F∴∴*"]
        await player.point_at(*player.spot_of(player.game.session.view.player.step("r")))
        assert "FATAL" in player.status and "caught by the fox" in player.status
        await player.press("r")
        assert "!" in player.maze[0] and "caught by the fox" in player.status
        assert "z Undo" in player.card
        await player.press("z")
        assert player.maze == ["*A·@  F∴∴*"]


def test_the_review_names_the_move_that_lost():
    session = steer(squirrel_session("*A@.....F*"), "rr")
    pages = [page for page in session.coach().review().pages if page.move]
    assert [page.title for page in pages[::2]] == ["Move 1: 2 lost", "Move 2: fatal"]


@pytest.mark.parametrize("number", range(1, 33))
def test_each_chase_is_small_tight_and_about_the_fox(number):
    game = level(number, "chases")
    picture, route = game.maze.display(), solve(game).route
    assert game.maze.rows <= 8 and game.maze.columns <= 11 and game.maze.title and game.maze.tip
    assert len(route) == par_of(picture) <= (10 if number <= 3 else 26 if number <= 20 else 32)
    if number > 3:
        assert (par_of(picture.replace("F", " ")) or 0) + 4 <= len(route)
        for at in (at for at, symbol in enumerate(picture) if symbol in "APCF"):
            assert par_of(f"{picture[:at]} {picture[at + 1 :]}") != len(route)
        answered = [bool(game.move(way) and game.history.steps_of_others) for way in route]
        assert sum(answered) >= 0.35 * len(route)


async def test_tab_says_why_it_has_nothing_to_show():
    async with playing(squirrel_session("*@.*A*F*")) as player:
        await player.press("tab")
        assert "Try a step at a time" in player.status


def test_where_par_is_unknown_a_hint_never_calls_a_lost_game_winnable():
    session = steer(squirrel_session("*A*.******\n*..@....F*"), "u")
    assert solve(session.game).winnable is False
    for depth in range(3):
        hint = session.game.coach(best=UNKNOWN).hint(depth)
        assert hint.text == "This game cannot be won from here. Undo to take moves back."


def test_a_beaten_fox_looks_it_until_the_win_is_taken_back():
    session = steer(squirrel_session("*A@.*F*"), "l")
    cell = session.game.maze.find(Fox)[0].position
    assert picture_of(session.view.tile(cell)) == "beaten-fox"
    session.undo()
    assert picture_of(session.view.tile(cell)) == "stuck-fox"
