import sys
from pathlib import Path

import pytest

from squirrel_tui.board.library.packs import Pack
from squirrel_tui.session.dailies import todays_board
from squirrel_tui.session.replay_file import read_replay
from squirrel_tui.store.database import database_path
from tests.support import setups
from tests.support.games import best_route, squirrel_session, steer
from tests.support.pilot import playing

CORRIDOR = "*@  A  P*"


@pytest.mark.parametrize(
    ("clicks", "title"),
    [
        (["Classic", " Maze "], "Hungry Squirrel"),
        (["Classic", "Warren"], "The Warren"),
        (["Next: Chase 1"], "Chase 1: Two Steps"),
        (["More", "Fresh puzzles", "Hard"], "Hard puzzle"),
        (["Today"], f"{todays_board()}"),
        (["Campaign", "Sideways"], "Chase 2: Sideways First"),
        (["Odyssey", "Classic"], "Outlier Odyssey  "),
        (["Odyssey", "scouts"], "Outlier Odyssey: Scout"),
    ],
)
async def test_starting_each_game_by_mouse_alone(clicks, title):
    async with playing(squirrel_session(CORRIDOR)) as player:
        for text in ["m Menu", *clicks]:
            await player.click_on(text)
        assert player.panel and title in player.rows[0]


async def test_the_level_list_by_keys_shows_previews_par_and_stars(store):
    async with playing(setups.level(1), store) as player:
        await player.press("r", "l", *best_route(player.game.session), "m")
        await player.choose("Campaign")
        await player.highlight("Levels")
        assert "★ 2/60" in player.text
        await player.press("enter")
        assert "Level 1: First Bite" in player.text and "16/14 ★★☆" in player.text
        assert "Look Both Ways" in player.text and "@" in player.text
        await player.press("enter")
        assert "Level 2" in player.rows[0]


async def test_game_keys_do_nothing_under_another_screen():
    async with playing(squirrel_session(CORRIDOR)) as player:
        await player.press("question_mark", "r", "g")
        assert "zero survives" in player.text
        await player.press("escape", "m", "r", "right", "escape")
        assert player.scoreboard.endswith("Position 1,2")


async def test_a_stray_retry_loses_nothing(store):
    async with playing(squirrel_session(CORRIDOR), store) as player:
        await player.press(*"rrrr", "t", "m")
        await player.choose("More", "Unfinished", "Test maze")
        assert player.scoreboard.endswith("1,6") and "Almond" in player.log
        assert "Resumed" in player.status
        await player.press("z")
        assert player.scoreboard.endswith("1,5")


async def test_a_bad_file_shows_its_message_and_leaves_the_game(maze_file):
    Path("mazes").mkdir()
    maze_file("*@Q*", "mazes/bad.txt")
    maze_file("Good one\n*@A*", "mazes/good.txt")
    async with playing(squirrel_session(CORRIDOR)) as player:
        await player.press("r", "m")
        for text in ("More", "Open a maze", "mazes/", "bad.txt"):
            await player.click_on(text)
        assert "bad.txt: line 1, column 3: unknown symbol 'Q'" in player.status
        assert player.game.session.view.moves == 1
        await player.press("down", *"good.txt", "enter")
        assert "Good one" in player.rows[0]


async def test_watching_and_exporting_a_replay(store):
    store.save(steer(squirrel_session(CORRIDOR), "r" * 6))
    async with playing(setups.classic(), store) as player:
        await player.press("m")
        await player.choose("More", "Records")
        assert "Maze 1 1 100% 15" in " ".join(player.text.split())
        await player.press("escape")
        await player.choose("Replays")
        await player.press("enter", *["right"] * 4, "left")
        assert "Turn 3 of 6" in player.status and player.maze == ["*···@  P*"]
        await player.press("end")
        assert "Total points 15." in player.status
        await player.press("home", "space")
        await player.wait_for("collected all")
        await player.press("e", "enter")
    assert read_replay("test-maze.json").view.moves == 6


async def test_long_records_scroll_to_their_last_line(store):
    for number in range(1, 21):
        session = setups.level(number)
        store.save(steer(session, best_route(session)))
    async with playing(setups.classic(), store) as player:
        await player.press("m")
        await player.choose("More", "Records")
        assert "At par" in player.text and "Level 20  " not in player.text
        await player.press(*["pagedown"] * 3)
        assert "At par" not in player.text and "Level 20  " in player.text


async def test_the_theme_and_keys_are_remembered(store):
    async with playing(squirrel_session(CORRIDOR), store, theme=None) as player:
        await player.press("m")
        await player.choose("Settings", "Keys", "Theme")
        await player.press("m", "d", "r")
        assert player.scoreboard.endswith("1,3")
    async with playing(squirrel_session(CORRIDOR), store, theme=None) as player:
        assert (player.app.theme, player.app.settings["keys"]) == ("meadow", "wasd")


async def test_trouble_with_the_store_is_shown_and_play_goes_on(store):
    database_path().parent.write_text("a file in the way")
    async with playing(squirrel_session(CORRIDOR), store) as player:
        await player.press("r")
        store.flush()
        await player.press("r")
        assert "Games are not being saved" in player.text
        assert player.scoreboard.endswith("1,4")


@pytest.mark.parametrize(("title", "shown"), [("a[/x]c", "a[/x]c"), ("a\x1b[2Jc", "a\\x1b[2Jc")])
async def test_a_title_is_text_on_every_screen(title, shown, store, maze_file):
    path = maze_file(f"{title}\n{title}\n*@ A*", "a[b]c.txt")
    store.save(steer(setups.classic(path), "r"))
    async with playing(setups.classic(path), store) as player:
        for keys, choice in [
            ([], None),
            (["m"], None),
            ([], "More"),
            ([], "Unfinished"),
            (["m", "r", "r", "v"], None),
            (["escape", "m"], "More"),
            ([], "Replays"),
            (["enter"], None),
        ]:
            await player.press(*keys)
            await player.choose(*filter(None, [choice]))
            assert (shown in player.text or choice == "More") and "\x1b" not in player.text
        await player.press("escape", "m", "m")
        await player.choose("More", "Open a maze")
        await player.press(*"a[/x]c", "enter")
        assert "a[b]c.txt" in player.text and "x]c: no such file" in player.status


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX links and escapes")
async def test_a_looping_link_and_a_dropped_path(maze_file):
    Path("loop").symlink_to("loop")
    maze_file("Mine\n*@A*", "my maze.txt")
    async with playing(squirrel_session(CORRIDOR)) as player:
        await player.press("m")
        await player.choose("More", "Open a maze")
        assert "my maze.txt" in player.text
        await player.press(*"my\\ maze.txt", "enter")
        assert "Mine" in player.rows[0]


async def test_the_file_dialog_asks_for_symbols_when_a_file_needs_them(maze_file):
    maze_file("Digits 1\n1111\n1SE1\n1111", "digits.txt")
    async with playing(squirrel_session(CORRIDOR)) as player:
        await player.press("m")
        await player.choose("More", "Open a maze")
        assert "symbols mean" not in player.text
        await player.click_on("digits.txt")
        assert "'1', and also 'S' 'E'" in player.status and "symbols mean" in player.text
        await player.press(*"1=#", "enter")
        assert "'S', and also 'E'" in player.status
        await player.press(*" S=@ E=A", "enter")
        assert "Digits 1" in player.rows[0] and player.maze[1] == "*@A*"


async def test_a_packs_name_is_text_on_the_card(tmp_path):
    folder = tmp_path / "a\x9b2Jb"  # an escape code that every system allows in a name
    folder.mkdir()
    for name in ("1.txt", "2.txt"):
        (folder / name).write_text("*@A*")
    async with playing(setups.level(1, Pack(folder))) as player:
        await player.press("r")
        assert "Next: a\\x9b2Jb 2" in player.card


@pytest.mark.parametrize("keys", [["end", "up"], ["home", "pagedown", "up"]])
async def test_every_key_of_a_list_keeps_its_place_in_a_burst(keys):
    async with playing(setups.level(1)) as player:
        await player.press("m")
        await player.press(*keys, "enter")
        assert player.rows[0].strip() == "More"
