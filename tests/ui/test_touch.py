"""The app under a finger, through the pilot, at an upright phone's size."""

import re
import threading
from contextlib import asynccontextmanager
from datetime import date
from pathlib import Path

import pytest

from squirrel_tui import Position, web
from squirrel_tui.board.library.packs import CHASES
from squirrel_tui.session.dailies import DAILY_RIDDLE, Daily
from squirrel_tui.session.session import Session
from squirrel_tui.ui.actions import Action, Row, bindings_of
from squirrel_tui.ui.play.screen import PlayScreen
from squirrel_tui.ui.settings import Host
from squirrel_tui.ui.touch.app import TouchApp
from squirrel_tui.ui.touch.controls import FINGER
from squirrel_tui.web.app import WebApp
from tests.support import setups
from tests.support.games import losing_route, squirrel_session, steer, won
from tests.support.pilot import playing

KEY_WORDS = re.compile(r"\b(Enter|Esc|Tab|Space|[Cc]lick|[Pp]ress|arrows?|keys?|y/n)\b")
TOLL = "*******\n*@PPCA*\n* *** *\n*     *\n*******"


class Phone(TouchApp):
    CSS_PATH = [TouchApp.CSS_PATH, Path(web.__file__).with_name("page.tcss")]
    DEFAULT_CLASSES = "-touch -upright"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow")]
    VERTICAL_BREAKPOINTS = WebApp.VERTICAL_BREAKPOINTS
    min_width = 0
    host = Host(controls=FINGER)


class Thumb:
    """After each touch, it checks what must hold on every screen."""

    def __init__(self, player):
        self.player = player
        self.app = player.app

    @property
    def view(self):
        return self.app.session.view

    @property
    def labels(self):
        return [button.label for button in self.app.buttons if button.label]

    async def settle(self):
        await self.player.press()
        assert len(self.labels) <= 9 and not KEY_WORDS.search(self.player.text)

    async def tap(self, row, column):
        self.app.tap(*self.player.spot_of(Position(row, column)))
        await self.settle()

    async def tap_on(self, text):
        self.app.tap(*self.player.find(text))
        await self.settle()

    async def press(self, *labels):
        for label in labels:
            (button,) = (it for it in self.app.buttons if it.label == label and it.is_enabled)
            self.app.press(button.name)
            await self.settle()

    async def swipe(self, direction):
        self.app.drag(20, 10, direction, 20, 10, is_first=True)
        self.app.swipe(direction)
        await self.settle()


@asynccontextmanager
async def touching(session, store=None, size=(56, 41), theme="basic"):
    async with playing(session, store, size=size, theme=theme, kind=Phone) as player:
        thumb = Thumb(player)
        await thumb.settle()
        yield thumb


async def test_a_neighbour_steps_and_a_far_tap_shows_both_ways_before_it_walks():
    async with touching(squirrel_session(TOLL)) as thumb:
        await thumb.tap(2, 3)
        assert thumb.view.moves == 1
        await thumb.tap(2, 4)
        await thumb.tap(2, 6)
        assert thumb.view.moves == 2 and thumb.labels[:3] == ["Walk", "Other way", "Cancel"]
        assert thumb.app.depth == 1  # so the phone's Back cancels it
        await thumb.press("Other way")
        assert "toll of 15" in thumb.player.status
        await thumb.tap(2, 6)
        assert (thumb.view.moves, thumb.view.score) == (4, 10)


async def test_a_far_tap_shows_the_foxs_ghost():
    async with touching(squirrel_session("*A  @      F*")) as thumb:
        await thumb.tap(1, 3)
        assert thumb.view.moves == 0 and list(thumb.player.panel.maze.overlay.ghosts) == [(1, 8)]


async def test_among_small_cells_a_finger_means_the_nut_unless_it_is_on_a_piece():
    async with touching(squirrel_session(f"*@{'.' * 40}A.C..A*")) as thumb:
        for column, meant in ((41, 43), (45, 45)):
            await thumb.tap(1, column)
            assert thumb.player.panel.maze.overlay.focus == (1, meant)


async def test_on_a_large_board_a_swipe_steps_and_two_fingers_look_around():
    async with touching(squirrel_session(f"*A{'.' * 45}@{'.' * 45}A*")) as thumb:
        maze = thumb.player.panel.maze
        camera = maze.scroll_offset
        await thumb.swipe("right")
        assert thumb.view.moves == 1 and maze.scroll_offset == camera
        thumb.app.look_around("left")
        await thumb.settle()
        assert thumb.view.moves == 1 and maze.scroll_offset.x > camera.x


async def test_a_run_of_quick_taps_on_undo_or_on_back_all_count():
    session = setups.level(2, CHASES)
    route = losing_route(session)
    async with touching(steer(session, route)) as thumb:
        for number in range(len(route)):
            thumb.app.press("undo", is_second=number > 0)
        await thumb.settle()
        assert thumb.view.moves == 0
        await thumb.press("Menu")
        await thumb.tap_on("More")
        thumb.app.press("back")
        thumb.app.press("back", is_second=True)
        await thumb.settle()
        assert thumb.app.depth == 0


async def test_a_double_tap_on_hint_gives_only_the_free_one():
    async with touching(setups.level(2, CHASES)) as thumb:
        thumb.app.press("hint")
        thumb.app.press("hint", is_second=True)
        await thumb.settle()
        assert "counts as help" in thumb.player.status and not thumb.app.session.assists


async def test_undo_keeps_its_name_and_a_retry_can_be_taken_back():
    async with touching(steer(setups.level(1), "rr")) as thumb:
        await thumb.press("Retry")
        assert thumb.labels[:2] == ["Take back the retry", "Undo"]
        await thumb.press("Take back the retry")
        assert thumb.view.moves == 2
        thumb.app.open_game(setups.level(2))
        await thumb.settle()
        assert thumb.labels[0] == "Undo"


async def test_the_smallest_phone_has_the_pictures_in_its_help():
    async with touching(setups.level(8, CHASES), size=(60, 30), theme="woodland") as thumb:
        assert "Cashew" not in thumb.player.text
        await thumb.press("Help")
        _, row = thumb.player.find("Cashew")
        assert "Fox" in thumb.player.rows[row] and "▀" in thumb.player.rows[row - 2]


async def test_only_a_maze_with_cashews_says_to_mind_them():
    for cashews in (0, 5):
        async with touching(setups.classic(cashews=cashews)) as thumb:
            assert ("mind the cashews" in thumb.player.status) == bool(cashews)


async def test_a_second_tap_counts_on_the_same_screen_and_not_on_a_new_one():
    async with touching(squirrel_session("*@ A*")) as thumb:
        nut = thumb.player.spot_of(Position(1, 4))
        thumb.app.tap(*nut)
        thumb.app.tap(*nut, is_second=True)
        thumb.app.press("redo")  # which no button has now
        await thumb.settle()
        assert thumb.labels[0] == "New game" and thumb.view.moves == 2 and thumb.app.depth == 0
        await thumb.press("Menu")
        more = thumb.player.find("More")
        thumb.app.tap(*more)
        thumb.app.tap(*more, is_second=True)
        await thumb.settle()
        assert thumb.app.depth == 2


async def test_a_tap_in_the_review_only_shows_and_a_button_plays_on():
    session = steer(setups.level(1), "rlrrrrrrddlllll")
    async with touching(session) as thumb:
        await thumb.swipe("left")
        await thumb.press("Review")
        await thumb.tap_on(thumb.app.screen.choices.choice.label.splitlines()[0])
        assert thumb.app.depth == 1 and session.view.phase.is_over
        await thumb.press("Play on from here")
        assert thumb.app.depth == 0 and session.view.moves < 3 and session.assists


async def test_a_chase_its_hints_its_help_and_its_best_route_by_buttons():
    async with touching(setups.level(1, CHASES)) as thumb:
        assert thumb.labels == ["Undo", "Redo", "Hint", "Retry", "Help", "Menu"]
        await thumb.press("Help")
        assert thumb.labels == ["Back"] and "Swipe" in thumb.player.text
        await thumb.press("Back", "Hint", "Hint", "Hint", "Walk")
        assert thumb.view.moves > 0
        await thumb.app.run_action("watch_best")
        await thumb.settle()
        await thumb.press("Pause", "Step on")
        assert thumb.app.screen.session.cursor > 0 and "Download" in thumb.labels


async def test_placing_and_an_odysseys_question():
    async with touching(setups.classic(seed="1")) as thumb:
        assert thumb.labels == ["Help", "Menu"] and thumb.app.depth == 0
        await thumb.tap(7, 23)
        assert thumb.view.player == (7, 23)
        thumb.app.open_game(setups.odyssey(seed="1"))
        await thumb.settle()
        await thumb.swipe("right")
        assert "Hint" not in thumb.labels and thumb.app.depth == 1  # the phone's Back says no
        await thumb.press("Back out")
        assert thumb.app.depth == 0
        await thumb.tap(2, 1)
        await thumb.press("Step there")
        assert thumb.view.player == (2, 1)


async def test_slow_work_can_be_stopped_by_a_button():
    release = threading.Event()
    async with touching(setups.level(1)) as thumb:
        thumb.app.screen.wait_for(lambda _: release.wait(60), pytest.fail)
        await thumb.player.until_shown("Tap Stop")
        await thumb.press("Stop")
        release.set()
        assert "Stopped" in thumb.player.status and "Menu" in thumb.labels


async def test_after_a_catch_undo_keeps_its_place_and_the_review_states_its_price():
    async with touching(setups.level(2, CHASES)) as thumb:
        for direction in ("down", "down"):
            await thumb.swipe(direction)
        await thumb.swipe("left")
        assert "A wall is in the way" in thumb.player.status
        assert "can no longer be won" in thumb.player.status
        await thumb.swipe("up")
        lower_row = [button.label for button in thumb.app.buttons if not button.is_main]
        assert lower_row == ["Undo", "", "", "Retry", "Help", "Menu"]
        assert "Once you review, the next go is assisted." in thumb.player.text
        await thumb.press("Review", "Back")
        assert "The next go is assisted." in thumb.player.text
        await thumb.press("Undo")
        await thumb.swipe("up")
        assert thumb.app.session.assists and "Once you review" not in thumb.player.text


async def test_the_records_fit_a_phone_and_keep_their_gaps(store):
    store.save(won(setups.level(1)))
    async with touching(setups.level(2), store) as thumb:
        await thumb.app.run_action("records")
        await thumb.player.until_shown("Top score")
        _, row = thumb.player.find("Top score")
        assert thumb.player.text.splitlines()[row - 1].strip() == ""


async def test_a_share_link_to_a_riddle_says_what_kills():
    async with touching(Session.start(Daily(date(2026, 12, 30), DAILY_RIDDLE))) as thumb:
        assert "below zero kills" in thumb.player.text


async def test_a_disabled_button_does_nothing():
    async with touching(setups.level(1)) as thumb:
        session = thumb.app.session
        thumb.app.press("app.retry")
        await thumb.settle()
        assert thumb.app.session is session


async def test_the_second_half_of_a_double_tap_does_not_stop_what_the_first_began():
    release, answers = threading.Event(), []
    async with touching(setups.level(1)) as thumb:
        thumb.app.screen.wait_for(lambda _: release.wait(60), answers.append)
        await thumb.player.until_shown("Tap Stop")
        thumb.app.press("stop", is_second=True)
        await thumb.player.pilot.pause()
        release.set()
        await thumb.settle()
        assert answers == [True]


async def test_a_new_action_is_declared_once_for_the_key_the_footer_the_help_and_a_button(
    monkeypatch,
):
    wave = Action("w", "wave", "Wave", footer="Wave", row=Row.MAIN, help="greet the fox")

    class Waving(PlayScreen):
        ACTIONS = [wave, *PlayScreen.ACTIONS]
        BINDINGS = bindings_of(ACTIONS)

        def action_wave(self):
            self.show_message("You wave.")

    monkeypatch.setattr("squirrel_tui.ui.app.PlayScreen", Waving)
    async with playing(setups.level(1), size=(120, 40)) as player:
        await player.wait_for("w Wave")
        await player.press("w")
        assert "You wave." in player.status
        await player.press("?")
        assert re.search("w +greet the fox", player.text)
    async with touching(setups.level(1)) as thumb:
        await thumb.press("Wave")
        assert "You wave." in thumb.player.status
        await thumb.press("Help")
        assert re.search("Wave +greet the fox", thumb.player.text)
