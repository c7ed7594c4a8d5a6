"""Playing in a real Chromium, as an emulated phone."""

from datetime import timedelta

import pytest

from squirrel_tui import solve
from squirrel_tui.board.library.calendar import FIRST_CHOSEN_DAY, FIRST_DAY
from squirrel_tui.session.dailies import board_of
from squirrel_tui.session.links import link_to, link_to_a_sketch
from squirrel_tui.session.making.made import Made
from squirrel_tui.session.making.sketch import Sketch
from squirrel_tui.session.session import Session
from tests.support import setups
from tests.support.browser import ON_ITS_SIDE, PHONE, REAL_VIEWPORTS, Tab
from tests.support.games import losing_route, squirrel_session
from tests.support.gardens import SHUT_OUT

pytestmark = pytest.mark.xdist_group("web")  # so that the site is built once

CAUGHT_IN_FIVE = "ddrlu"  # in chase 4
COLOUR = "getComputedStyle(document.querySelector('{}')).backgroundColor"
LOSE_WEBGL = """() => {
    const contexts = [...document.querySelectorAll("canvas")].map((it) => it.getContext("webgl2"));
    contexts.find(Boolean).getExtension("WEBGL_lose_context").loseContext();
}"""
# It notes the event that each call is made in.
SHARE_SHEET = """window.shared = [];
    navigator.share = async ({ text }) => void shared.push([window.event?.type, text]);"""


def test_a_share_line_is_won_and_shared_by_touch_and_tomorrow_has_a_new_board(launch, site):
    daily = Session.start(board_of(FIRST_DAY))
    link = f"{site}#today-{FIRST_DAY}"
    with launch(PHONE) as context:
        context.add_init_script(SHARE_SHEET)
        context.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
        tab = Tab(context, "about:blank")
        tab.set_the_date(FIRST_DAY)
        tab.page.goto(f"{link}).")
        tab.wait_for("0 / par")
        assert tab.suits_a_thumb()

        for direction in losing_route(daily):
            tab.swipe(direction)
        tab.wait_for_buttons("Review", "Best route", "Undo", "Retry")
        assert tab.page.inner_text(".advised") == "Undo"
        tab.wait_until_stored('"catches": 1')
        assert tab.page.evaluate("window.asked")  # for storage that the browser will not clear
        tab.page.reload()
        tab.wait_for("caught by the fox")
        tab.press_button("Retry")
        for number, cell in enumerate(daily.view.player.trail(solve(daily.game).route)):
            tab.wait_for(f" {number} / par")
            tab.touch(tab.pixel_of_cell(cell))
        tab.wait_for_buttons("Share")
        assert tab.page.evaluate("shared") == []
        tab.press_button("Share")
        line = f"Hungry Squirrel chase {FIRST_DAY}: 13 moves, par 13 ★★★ 🦊 {link}"
        tab.page.wait_for_function("() => shared.length")
        assert tab.page.evaluate("shared") == [["click", line]]

        tab.page.evaluate("navigator.share = navigator.clipboard.writeText = undefined")
        tab.press_button("Share")
        tab.page.get_by_text("Copy this line").wait_for()
        assert tab.page.get_by_label("The line to share").input_value() == line
        tab.press_button("Close")
        tab.press_button("Save the replay")
        with tab.page.expect_download():
            tab.press_button("Download")

        tab.set_the_date(FIRST_DAY + timedelta(1))
        tab.wait_for_buttons("Today's chase", "Share")
        tab.page.reload()
        tab.wait_for("PERFECT")
        tab.page.set_viewport_size(ON_ITS_SIDE)
        tab.wait_for("!!! Fox ate")  # the log has room only here
        assert tab.suits_a_thumb()
        tab.press_button("Today's chase")
        tab.wait_for(str(FIRST_DAY + timedelta(1)))
        tab.page.set_viewport_size(PHONE["viewport"])
        tab.page.wait_for_function("() => terminal.cols < 60")
        assert tab.page.evaluate("visualViewport.scale") == 1  # or the pictures would blur


def test_with_webgl_every_real_viewport_has_room_and_so_it_has_once_webgl_is_lost(launch, site):
    """The other tests go without it, since with no GPU each frame is slow."""
    odyssey = link_to(setups.odyssey(seed="1"), None)
    with launch(PHONE, flags=()) as context:
        tab = Tab(context, f"{site}#{odyssey}")
        tab.wait_for("exit")
        assert tab.page.evaluate("terminal.cols") == 56 and tab.suits_a_thumb()
        for width, height in REAL_VIEWPORTS:
            tab.resize(width, height)
            assert tab.shows_the_whole_board(), (width, height)
            is_beside_the_board = tab.find("Health")[1] < tab.find("exit")[1]
            assert is_beside_the_board == (width > height)
        tab.resize(**PHONE["viewport"])
        tab.page.evaluate(LOSE_WEBGL)
        tab.page.wait_for_function("() => !document.querySelector('canvas') && terminal.cols < 56")
        assert tab.page.locator(".xterm-screen").bounding_box()["width"] <= 392


def test_back_double_taps_and_pinches_on_a_phone(launch, site):
    with launch(PHONE) as context:
        tab = Tab(context, f"{site}#level-1")
        tab.wait_for("par 14")
        assert tab.suits_a_thumb()
        tab.press_button("Menu")
        campaign = tab.pixel_of(*tab.find("Campaign"))
        tab.touch(campaign)
        tab.touch(campaign, after=0.15)
        tab.wait_for("Enter the fox")
        tab.swipe_up_to("The burrow")
        tab.page.go_back()
        tab.wait_for("Calendar")
        tab.page.go_back()
        tab.wait_for("0 / par 14")

        for number, direction in enumerate("rrrrrrdd"):  # on the board, under it, and lower still
            tab.swipe(direction, y=(150, 500, 575)[number % 3] if direction == "r" else 150)
        tab.wait_for("8 / par 14")
        tab.touch(tab.pixel_of_cell((4, 2)))
        walk = tab.pixel_of_button("Walk")
        tab.touch(walk)
        tab.wait_for_buttons("Next: Level 2")
        tab.touch(walk, after=0.15)
        tab.press_button("Menu")
        tab.wait_for("▀▀█ █▄█")  # the title
        tab.set_the_date(FIRST_DAY + timedelta(9))
        tab.wait_for("Mo Tu We")
        tab.tap_on("Calendar")
        tab.wait_for("Mon")
        tab.tap_on("21 Dec")
        tab.wait_for("Monday 2026-12-21")
        tab.press_button("Play")
        tab.wait_for("Daily chase 2026-12-21")

        tab.go_to("chase-4")
        tab.wait_for("Chase 4")
        for direction in CAUGHT_IN_FIVE:
            tab.swipe(direction)
        tab.wait_for_buttons("Review")
        undo = tab.pixel_of_button("Undo")
        for number in range(5):
            tab.touch(undo, after=0.3 if number else 1)
        tab.wait_for(" 0 / par")

        tab.press_button("Menu")
        tab.swipe_up_to("Settings")
        tab.tap_on("Settings")
        tab.tap_on("Theme")
        tab.page.wait_for_function(f"() => {COLOUR.format('body')} == 'rgb(255, 251, 224)'")
        assert tab.page.evaluate(COLOUR.format("nav button")).startswith("color(srgb 0.8")
        back = tab.pixel_of_button("Back")
        tab.touch(back)
        tab.touch(back, after=0.15)
        tab.wait_for(" 0 / par")

        tab.go_to(link_to(squirrel_session(f"*@{'.' * 70}A*"), None))
        tab.wait_for("To go")
        tab.drag_two_fingers("l")
        tab.wait_for("A*")
        tab.pinch()
        tab.page.wait_for_function("() => visualViewport.scale > 1.5")


def test_a_board_with_a_gate_and_burrows_is_won_by_touch_on_hints_alone(launch, site):
    with launch(PHONE) as context:
        tab = Tab(context, f"{site}#{link_to(squirrel_session(SHUT_OUT), None)}")
        tab.wait_for("Step into one burrow")
        for moves in (0, 3, 5, 7, 11, 13):  # where each stage begins
            tab.wait_for(f" {moves} / par 16")
            if moves:
                tab.wait_for("That idea is done.")
            tab.press_button("Hint")
            tab.wait_for("Par is still in reach")
            tab.press_button("Hint")
            tab.press_button("Hint")
            tab.press_button("Walk")
        tab.wait_for("16 moves, par 16")


def test_the_days_board_is_remixed_won_and_shared_and_a_friend_opens_it(launch, site, cli):
    daily = Session.start(board_of(FIRST_CHOSEN_DAY))
    route = solve(daily.game).route
    with launch(PHONE) as context:
        context.add_init_script(SHARE_SHEET)
        tab = Tab(context, "about:blank")
        tab.set_the_date(FIRST_CHOSEN_DAY)
        tab.page.goto(f"{site}#today")
        tab.wait_for("0 / par")
        for direction in route:
            tab.swipe(direction)
        tab.press_button("Remix")
        tab.wait_for(f"Par {len(route)}.")
        assert tab.suits_a_thumb()
        tab.tap_on("Floor")
        tab.touch(*map(tab.pixel_of_cell, [(3, 3), (3, 4), (3, 5)]))  # a drag, over two hedges
        tab.tap_on("Hedge")
        tab.touch(tab.pixel_of_cell((2, 6)))
        tab.press_button("Title")
        tab.page.get_by_label("A title for your board").fill("Hole")
        tab.page.keyboard.press("Enter")
        tab.wait_for("Make a board: Hole")
        tab.press_button("Title")
        tab.page.get_by_label("A title for your board").fill("<b>Gap")
        tab.press_button("Done")
        tab.wait_until_stored("<b>Gap")

        tab.page.reload()
        tab.wait_for("Make a board: <b>Gap")
        tab.press_button("Back")
        tab.wait_for("1 day in a row")
        tab.wait_for_buttons("Share", "One more: 3 Jan")
        tab.press_button("Menu")
        tab.wait_for("Calendar")
        tab.swipe_up_to("Make a board")
        tab.tap_on("Make a board")
        tab.wait_for("Make a board: <b>Gap")
        tab.press_button("Play it")
        remix = Sketch(("GA  **", "      ", " _@A*F"), "<b>Gap")
        route = solve(Made(remix).deal().game).route
        tab.wait_for(f"0 / par {len(route)}")
        for direction in route:
            tab.swipe(direction)
        tab.press_button("Share")
        tab.page.wait_for_function("() => shared.length")
        ((_, line),) = tab.page.evaluate("shared")
        address = line.split()[-1]
        assert address == f"{site}#{link_to_a_sketch(remix, len(route))}"
        tab.page.close()

        friend = Tab(context, address)
        friend.wait_for(f"maker: {len(route)} moves")
    assert f"Its maker won in {len(route)} moves." in cli("open", address)[1]
