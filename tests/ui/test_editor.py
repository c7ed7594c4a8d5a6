"""The editor, from a blank board to a link."""

import threading
from pathlib import Path
from time import monotonic

from textual import events

from squirrel_tui import Piece, Position
from squirrel_tui.board.kinds import FILE_PIECES
from squirrel_tui.board.library.packs import GARDEN, Dialect
from squirrel_tui.session.links import follow, link_in, link_to_a_sketch
from squirrel_tui.session.making.draft import Draft
from squirrel_tui.session.making.files import kinds_of, open_draft
from squirrel_tui.session.making.made import Made
from squirrel_tui.session.making.sketch import Sketch
from squirrel_tui.session.making.verdict import verdict_on
from squirrel_tui.session.session import Opening
from tests.support import setups
from tests.support.games import squirrel_session, won
from tests.support.pilot import playing
from tests.support.terminal import GAME, Terminal


def editing(*inside, store=None, draft=None, **options):
    draft = draft or Draft(Sketch(inside))
    return playing(Opening(setups.level(1), draft=draft), store, **options)


def drawn(player):
    return [row.replace(" ", ".") for row in player.app.screen.draft.sketch.inside]


def verdict(player):
    return player.words(player.app.screen.query_one("#verdict"))


def spot(player, row, column):
    maze = player.app.screen.maze
    x, y = maze.region_of(Position(row, column)).center
    return maze.content_region.x + int(x), maze.content_region.y + int(y)


async def test_from_the_menu_to_a_link_by_keys(store):
    async with playing(setups.level(1), store) as player:
        await player.press("m")
        await player.choose("Make a board")
        assert verdict(player) == "It needs a squirrel."
        await player.press("@", "right", "right", "a", "e")
        assert "Your board" in player.rows[0]
        await player.press("e", "h")
        assert "Win your board first" in player.status
        await player.press("e", *"rlrr")
        assert "c Copy share line e Edit" in player.card
        await player.press("e", "t", *"[b]Quiz", "enter")
        assert "[b]Quiz" in player.rows[0] and "You won in 4 moves." in verdict(player)
        await player.press("h")
        assert "For a friend" in player.text and "made-" in player.text
        sketch = player.app.screen.draft.sketch
        assert follow(link_in(player.app.clipboard), None).setup == Made(sketch, 4)
        await player.press("down", "p", "h")
        assert "Win your board first" in player.status


async def test_a_win_is_kept_at_once_and_an_undo_does_not_take_it_away(store):
    async with editing("@A", store=store) as player:
        await player.press("e", "r", "z")
    store.flush()
    assert [draft.makers_moves for draft in store.drafts(FILE_PIECES)] == [1]


async def test_the_mouse_paints_and_rubs_out_and_one_undo_takes_back_a_drag():
    async with editing("@   ", "   A") as player:
        await player.click_on("Fox")
        await player.click(*spot(player, 3, 2))
        await player.click_on("Hedge")
        for kind, column in [(events.MouseDown, 3), (events.MouseMove, 6)]:  # a quick drag
            x, y = spot(player, 2, column)
            player.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await player.settle()
        assert drawn(player) == ["@***", "F..A"]
        await player.press("z")
        assert drawn(player) == ["@...", "F..A"]
        await player.press("x")
        await player.click(*spot(player, 2, 4), button=3)
        await player.click_on("Add row")
        assert "A row was added below the cursor." in player.status
        assert drawn(player) == ["@*.*", "....", "F..A"] and "3 by 4" in player.rows[0]


async def test_an_idle_piece_is_named_and_marked():
    async with editing("@ A*F") as player:
        assert verdict(player).endswith("without the fox at 2,6 (marked ?).")
        assert player.app.screen.maze.overlay.labels == {(2, 6): "?"}


async def test_a_slow_verdict_holds_up_no_key_and_is_dropped_once_the_board_has_changed(
    monkeypatch,
):
    may_answer = threading.Event()

    def slowly(sketch, kinds, stop):
        may_answer.wait()
        return verdict_on(sketch, kinds, stop)

    async with editing("@ A") as player:
        monkeypatch.setattr("squirrel_tui.ui.edit.screen.verdict_on", slowly)
        try:
            player.send("right", "p")
            await player.until_shown("Peanut at 2,3.")
            assert "Par" not in player.text
            player.send("*")
            await player.until_shown("Hedge at 2,3.")
        finally:
            may_answer.set()
        await player.settle()
        assert verdict(player) == "It cannot be won."


async def test_a_remix_keeps_the_draft_before_it(store):
    store.keep(Draft(Sketch(("@P",))))
    async with playing(won(setups.level(10, GARDEN)), store) as player:
        await player.click_on("Remix")
        assert verdict(player).startswith("Par 7.") and "earlier draft is kept" in player.status
        await player.press("b")
        assert drawn(player) == ["@P"]
        await player.press("n", "b")
        assert drawn(player) == ["@P"]
    async with playing(won(squirrel_session(f"*@{'.' * 11}A*")), store) as player:
        assert "PERFECT" in player.card and "Remix" not in player.card


async def test_the_friend_sees_the_moves_to_beat_and_then_how_the_two_did():
    async with playing(follow(link_to_a_sketch(Sketch(("@ A",)), 4), None)) as player:
        assert "maker: 4 moves" in player.rows[0]
        await player.press("r", "r")
        assert "You beat the maker, 2 to 4." in player.card and "Remix" in player.card


async def test_saving_asks_before_it_replaces_any_file_but_its_own(maze_file):
    path = maze_file("Mine\nA tip.\n\n*****\n*@ A*\n*****\n")
    other = maze_file("precious", "other.txt")
    async with editing(draft=open_draft(str(path), Dialect(), [])[0]) as player:
        await player.press("right", "p", "s", "enter")
        assert path.read_text() == "Mine\nA tip.\n\n*****\n*@PA*\n*****\n"
        await player.press("s", *"other.txt", "enter")
        assert "is there already" in player.status and other.read_text() == "precious"
        await player.press("enter")
        assert other.read_text() == path.read_text()


async def test_a_students_piece_is_in_the_palette_and_its_board_has_no_link():
    class Snare(Piece):
        symbol = "S"

    async with editing(draft=Draft(Sketch(("@ A",)), kinds_of(Dialect((Snare,))))) as player:
        assert "Snare" in player.text
        await player.press("right", "S", "e", "r", "r")
        assert "PERFECT" in player.card and "share" not in player.card
        await player.press("e", "h")
        assert drawn(player) == ["@SA"] and "has no link" in player.status


async def test_the_help_is_the_editors_own_and_the_smallest_screen_has_room():
    async with editing(*[" " * 12] * 12, size=(60, 20)) as player:
        await player.press(*["down"] * 11, "@")
        assert "@" in player.words(player.app.screen.maze) and "Burrow" in player.text
        await player.press("plus")
        assert "12 rows at the most" in player.status
        await player.press("question_mark")
        assert "How to make a board" in player.rows[0]


def test_a_draft_survives_a_kill(store):
    with Terminal([*GAME, "edit"]) as terminal:
        terminal.wait_for("It needs a squirrel")
        terminal.send("@\x1b[Ca")
        terminal.wait_for("Par 1.")
        deadline = monotonic() + 30
        while not any("@A" in draft.sketch.inside[0] for draft in store.drafts(FILE_PIECES)):
            assert monotonic() < deadline
        terminal.process.kill(9)
    with Terminal([*GAME, "edit"]) as terminal:
        terminal.wait_for("Par 1.")
        terminal.send("erehq")
        assert terminal.exit_status() == 0
        assert b"squirrel-tui open made-" in terminal.output


def test_a_file_that_is_too_large_is_refused_and_a_pipe_gets_no_editor(cli, maze_file):
    status, _, error = cli("edit", maze_file(f"*@{'.' * 11}A*"))
    assert status == 2 and "12 by 12 at the most" in error
    status, _, error = cli("edit", "new.txt")
    assert status == 2 and "needs a terminal" in error and not Path("new.txt").exists()
