"""Takes the manual's pictures from the real game in a real pty: `python -m tests.screenshots`.

It needs Pillow, and the font DejaVu Sans Mono.
"""

import os
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from textual.geometry import Offset, Size

from squirrel_tui import solve
from squirrel_tui.board.packs import CHASES, RIDDLES
from squirrel_tui.engine.commands import Walk
from squirrel_tui.ui.widgets.scale import Scale
from tests.support import setups
from tests.support.games import best_route
from tests.support.terminal import GAME, Terminal, click, hover

IMAGES = Path(__file__).parent.parent / "docs" / "images"
WIDTH, HEIGHT = 10, 20  # of a character, in pixels
BLOCKS = {"▀": (0, 10), "▄": (10, 20), "█": (0, 20)}  # a font would leave seams between these
FRAME_TIME = 0.04
SIZE, ROOM = Size(120, 30), Size(98, 26)  # of the window, and of the board in it


def picture(screen):
    fonts = [ImageFont.truetype(f"DejaVuSansMono{style}.ttf", 16) for style in ("", "-Bold")]
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    pen = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell, left, top = screen.buffer[y][x], x * WIDTH, y * HEIGHT
            ink, paper = ("black" if it == "default" else f"#{it}" for it in (cell.fg, cell.bg))
            ink, paper = (paper, ink) if cell.reverse else (ink, paper)
            pen.rectangle((left, top, left + WIDTH, top + HEIGHT), paper)
            if cell.data in BLOCKS:
                upper, lower = BLOCKS[cell.data]
                pen.rectangle((left, top + upper, left + WIDTH, top + lower - 1), ink)
            elif cell.data != " ":
                pen.text((left, top), cell.data, ink, fonts[cell.bold])
    return image


def watch(terminal, keys, seconds):
    terminal.send(keys)
    terminal.listen(seconds)
    terminal.catch_up()
    return picture(terminal.screen)


def still(name, arguments, *key_groups):
    with Terminal([*GAME, *arguments], SIZE) as terminal:
        terminal.wait_for("q Quit")
        images = [watch(terminal, keys, 1.2) for keys in key_groups]
    images[-1].save(IMAGES / f"{name}.png", optimize=True)


def animation(name, arguments, session):
    """Points at the end of each leg, and clicks it."""
    frames = []  # each with how long it shows
    scale = Scale.fitting(session.view, ROOM)
    corner = Offset(
        (ROOM.width - scale.size.width) // 2, 1 + (ROOM.height - scale.size.height) // 2
    )
    with Terminal([*GAME, *arguments], SIZE) as terminal:
        terminal.wait_for("/ par")
        frames.append((watch(terminal, "", 0.5), 1.2))
        for turn in session.coach().best_turns():
            goal = scale.region_of(session.view.player.trail(turn)[-1]).translate(corner)
            spot = [int(it) for it in goal.center]
            frames.append((watch(terminal, hover(*spot), 0.3), 0.7))
            session.play(Walk(turn))
            terminal.send(click(*spot))
            terminal.listen(1.1)
            frames += [(image, FRAME_TIME) for image in terminal_frames(terminal)]
    images, seconds = zip(*frames, strict=True)
    durations = [1000 * it for it in seconds[:-1]] + [4000]
    images[0].save(
        IMAGES / f"{name}.gif", save_all=True, append_images=images[1:], duration=durations, loop=0
    )


def terminal_frames(terminal):
    """The screen at even steps of time, over what has arrived and is not yet parsed."""
    moment = terminal.arrivals[0][0]
    while terminal.arrivals:
        moment += FRAME_TIME
        terminal.catch_up(until=moment)
        yield picture(terminal.screen)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SQUIRREL_TUI_HOME"] = home
        animation("hungry-squirrel", ["level", "5", "--pack", "riddles"], setups.level(5, RIDDLES))
        detour = "rrrddlll" + best_route(setups.level(12))[2:]
        still("review", ["level", "12"], detour, "v")
        chase = solve(setups.level(14, CHASES).game).route
        still("chase", ["level", "14", "--pack", "chases"], chase[:3], chase[3])
        still("menu", ["daily", "--riddle"], best_route(setups.daily(is_riddle=True)), "m")
        still("odyssey", ["odyssey", "--open", "--seed", "3"], "\t\r\t\r", "\t\t")
