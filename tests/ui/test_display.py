"""Sizes, scrolling and colour."""

from random import Random

import pytest
from rich.color import Color, ColorSystem
from textual import events
from textual.geometry import Size

from squirrel_tui import Position
from squirrel_tui.board.library.packs import RIDDLES
from squirrel_tui.engine.commands import Choose
from squirrel_tui.support.chance import between, pick
from squirrel_tui.ui.art.canvas import art, palette, sprite
from squirrel_tui.ui.widgets.motion import Motion
from tests.support import setups
from tests.support.games import odyssey_session, squirrel_session
from tests.support.pilot import playing


def field(rows, columns, **pieces):
    grid = [["."] * columns for _ in range(rows)]
    for symbol, (row, column) in pieces.items():
        grid[row - 1][column - 1] = "@" if symbol == "start" else symbol
    return "\n".join(map("".join, grid))


SIX_BY_NINE = "\n".join(["*" * 11, "*@ A P C  *", *["*         *"] * 5, "*" * 11])


@pytest.mark.parametrize(
    ("maze", "size", "cell"),
    [
        (None, (80, 24), (1, 1)),
        (None, (120, 30), (2, 1)),
        (None, (140, 40), (2, 1)),
        (None, (200, 55), (3, 2)),
        (SIX_BY_NINE, (80, 24), (6, 3)),
        (SIX_BY_NINE, (120, 35), (8, 4)),
        (SIX_BY_NINE, (200, 55), (14, 7)),
    ],
    ids=lambda value: "6x9" if value is SIX_BY_NINE else str(value),
)
async def test_the_board_fills_its_room_and_every_corner_of_a_cell_is_that_cell(maze, size, cell):
    session = squirrel_session(maze) if maze else setups.classic(seed="1", start=Position(7, 23))
    async with playing(session, size=size) as player:
        view, goal = player.panel.maze, session.view.player.step("d")
        region = view.region_of(goal).translate(view.content_region.offset)
        assert region.size == cell and not (view.max_scroll_x or view.max_scroll_y)
        for corner in (region.offset, region.bottom_right_inclusive):
            await player.click(*corner)
            assert session.view.player == goal
            await player.press("z")


@pytest.mark.parametrize("size", [(60, 20), (81, 25), (140, 40), (260, 90)])
async def test_a_click_lands_on_its_cell_at_any_size_and_scroll(size):
    picture = field(70, 90, start=(60, 80), A=(58, 83), P=(1, 1), C=(70, 1))
    async with playing(session := squirrel_session(picture), size=size) as player:
        await player.click(*player.find("A", player.panel.maze))
        assert session.view.player == (58, 83)
        await player.press(*["pageup", "home"] * 12)
        await player.click(*player.find("P", player.panel.maze))
        assert session.view.player == (1, 1)


async def test_art_gives_way_to_letters_by_a_setting_that_is_remembered(store):
    async with playing(squirrel_session(SIX_BY_NINE), store, theme="woodland") as player:
        assert not set("@APC") & set(player.board_text) and "▀" in player.board_text
        await player.press("m")
        await player.choose("Settings", "Pieces")
        await player.press("m")
        assert set("@APC") <= set(player.board_text)
    async with playing(squirrel_session(SIX_BY_NINE), store, theme="woodland") as player:
        assert set("@APC") <= set(player.board_text)


def test_every_sprite_is_square_and_uses_only_colours_that_each_theme_has():
    for name in art()["sprites"]:
        for room in (6, 8, 12, 16):
            rows = sprite(name, "", room)
            assert rows and {len(row) for row in rows} == {len(rows)}, name
            for theme in ("woodland", "meadow"):
                assert set("".join(rows)) - {"."} <= palette(theme).keys()
    assert sprite("squirrel", "l", 6) != sprite("squirrel", "r", 6)


def test_a_long_walk_is_seen_to_travel_in_under_half_a_second():
    session = squirrel_session("*@" + " " * 400 + "A" + " " * 400 + "P *")
    motion = Motion(session.view, session.play(Choose(Position(1, 804))))
    columns = []
    for hundredths in range(50):
        motion.advance_to(hundredths / 100)
        labels = {tile.label: cell.column for cell, tile in motion.tiles.items()}
        columns.append(labels.get("@", 804))
        assert ("A" in labels) == (columns[-1] < 403)
        assert (Position(1, 403) in motion.points) == (columns[-1] >= 403)
    assert columns == sorted(columns) and len(set(columns)) > 20 and columns[-1] == 804


@pytest.mark.parametrize("motion", ["on", "off"])
async def test_a_key_finishes_the_motion_and_a_setting_turns_it_off(motion, monkeypatch, store):
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "full")
    monkeypatch.setattr("squirrel_tui.ui.widgets.maze_widget.monotonic", lambda: 0)  # time stands
    store.remember("motion", motion)
    async with playing(squirrel_session("*@    A P*"), store) as player:
        await player.press("tab", "enter")
        assert ("A" in player.maze[0]) == (motion == "on")
        await player.press("o")
        assert player.maze == ["*·····@ P*"]
        await player.press("r", "r")
        assert ("+10" in player.board_text) == (motion == "on")


async def test_the_log_never_begins_in_mid_sentence():
    async with playing(squirrel_session("*@APAPCAPAPAPAP*"), size=(80, 21)) as player:
        for _ in range(9):
            await player.press("r")
            assert player.log.startswith("!!! Squirrel ate") and player.log.endswith("points) !!!")


async def test_the_card_tells_of_a_new_best(store):
    async with playing(setups.level(2), store) as player:
        await player.press(*"r" * 9, *"l" * 13)
        assert "1 of 3 stars" in player.card and "New best" not in player.card
        await player.click_on("Retry")
        await player.press(*"l" * 4, *"r" * 13)
        assert "New best! It was 22." in player.card and "@" in player.maze[1]


async def test_the_camera_follows_and_a_compass_points_to_the_nuts():
    picture = field(60, 200, start=(30, 100), A=(30, 190), P=(1, 70))
    async with playing(squirrel_session(picture)) as player:
        assert "To go: →1 ↖1" in player.scoreboard
        for _ in range(6):
            await player.press(*"r" * 10, "d", "d")
            assert "@" in "".join(player.maze)


async def test_a_start_can_be_chosen_out_of_view():
    async with playing(squirrel_session(field(100, 200))) as player:
        await player.press(*["shift+down"] * 9, *["shift+right"] * 12, "enter")
        assert "Position 100,200" in player.scoreboard and "@" in "".join(player.maze)


async def test_too_small_says_what_it_needs_and_takes_no_move():
    async with playing(squirrel_session("*@  A*")) as player:
        await player.resize(40, 10)
        assert "needs 60x20" in player.text and "@" not in player.text
        await player.press("r", "g", "m")
        await player.resize(1, 1)
        await player.resize(80, 24)
        await player.press("r")
        assert player.maze == ["*·@ A*"]


@pytest.mark.parametrize("size", [(60, 20), (79, 24), (80, 24)])
async def test_the_whole_footer_is_in_view_on_every_screen(size, store):
    async with playing(setups.level(1), store, size) as player:
        for keys in ([], "rlrrrrrrddllllll", "v", ["escape", "m"], "More", "Replays", ["enter"]):
            await (player.choose(keys) if keys in ("More", "Replays") else player.press(*keys))
            await player.wait_for("q Quit")
            assert "q Quit" in "".join(player.rows[-2:])


async def test_a_paste_is_not_played():
    async with playing(squirrel_session("*@  A*")) as player:
        player.app.post_message(events.Paste("rrrq"))
        await player.settle()
        assert player.scoreboard.endswith("Position 1,2")


def luminance(colour, system):
    shares = (channel / 255 for channel in colour.downgrade(system).get_truecolor())
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return sum(
        weight * share for weight, share in zip((0.2126, 0.7152, 0.0722), linear, strict=True)
    )


def contrast(one, other):
    """The worse of what a true-colour terminal and a 256-colour one are sent."""
    systems = (ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT)
    pairs = (sorted([luminance(one, system), luminance(other, system)]) for system in systems)
    return min((lighter + 0.05) / (darker + 0.05) for darker, lighter in pairs)


@pytest.mark.parametrize("theme", ["woodland", "meadow"])
async def test_every_piece_mark_and_word_has_a_contrast_of_4_5(theme):
    seen = set()

    def check(player):
        for text, style, _ in (segment for strip in player.strips for segment in strip):
            if text.strip("* ▀▄█░━╺╸\N{NO-BREAK SPACE}"):
                assert contrast(style.color, style.bgcolor) >= 4.5, text
                seen.update(text.split())
            elif "*" in text:
                floor = Color.parse(palette(theme)["floor"])
                assert contrast(style.color if style.reverse else style.bgcolor, floor) >= 3

    tours = [
        (
            squirrel_session("*******\n*  A  *\n*C*** *\n*P    *" + "\n*******" * 9),
            (80, 24),
            "2 , 2 enter i i i r r r r tab l l l l d v down down escape m",
        ),
        (odyssey_session("PWH", "EHG"), (80, 24), "r n d y r y r y"),
    ]
    for session, size, keys in tours:
        async with playing(session, size=size, theme=theme) as player:
            for key in keys.split():
                await player.press(key)
                check(player)
    assert seen >= {"@", "A", "P", "C", "►", "↓", "X", "?", "Wolf", "GEM", "exit", "path"}


async def test_without_colour_pieces_stand_out_by_shape(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(squirrel_session("*@ A P C*"), theme=None) as player:
        _, y = player.find("@", player.panel.maze)
        row = player.strips[y].crop(0, 56)
        assert "".join(text for text, style, _ in row if style.reverse).split() == [*"@APC"]


MONKEY_KEYS = [
    *["up", "down", "left", "right", "enter"] * 6,
    *"udlrynizxtgmmvUD7,2 ?ж",
    *("escape", "escape", "tab", "backspace", "shift+left", "shift+down", "home", "end", "pageup"),
]


async def test_a_monkey_raises_no_exception(store):
    """Input goes in as a terminal's does, in bursts, without waiting for the app."""
    chance, visited = Random(0), set()
    openings = [
        [],
        ["m"],
        ["e"],
        ["?"],
        ["v"],
        ["m", "More", "Replays", "Test maze"],
        ["m", "Campaign"],
    ]
    openings += [["m", "More", label] for label in ("Records", "Unfinished", "Open a maze")]
    async with playing(setups.classic(start=Position(7, 23), seed="1"), store) as player:
        app = player.app

        def send(key):
            character = key if len(key) == 1 else None
            name = {",": "comma", " ": "space", "?": "question_mark"}.get(key, key)
            app.post_message(events.Key(name, character))

        for opening in openings:
            await player.resize(80, 24)
            app.open_game(squirrel_session("*@ A*"))
            await player.press("right", "left", "right", "right", *opening[:1])
            await player.choose(*opening[1:])
            visited.add(type(app.screen).__name__)
            for _ in range(60):
                roll = chance.random()
                if roll < 0.7:
                    send(pick(chance, MONKEY_KEYS))
                elif roll < 0.95:
                    x, y = between(chance, 0, 79), between(chance, 0, 16)  # the footer has Quit
                    for kind in (events.MouseMove, events.MouseDown, events.MouseUp):
                        app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
                else:
                    size = Size(pick(chance, [1, 59, 60, 80, 150]), pick(chance, [1, 20, 24, 50]))
                    app.post_message(events.Resize(size, size))
            await player.settle()
            assert app.is_running and app.return_code is None
    assert len(visited) == 7


async def test_the_legends_pictures_follow_the_game():
    async def pictures(player):
        await player.settle()
        region = player.panel.legend.region
        return [
            list(it.crop(region.x, region.right)) for it in player.strips[region.y : region.bottom]
        ]

    async with playing(setups.level(5, RIDDLES), theme="woodland") as player:
        expected = await pictures(player)
    async with playing(setups.level(4, RIDDLES), theme="woodland") as player:
        assert await pictures(player) != expected
        player.app.open_game(setups.level(5, RIDDLES))
        assert await pictures(player) == expected
