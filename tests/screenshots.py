"""Takes the manual's pictures from the real game in a real pty: `python -m tests.screenshots`.

It needs Pillow, and the font DejaVu Sans Mono.
"""

import os
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from squirrel_tui import solve
from squirrel_tui.board.library.packs import GARDEN
from squirrel_tui.session.dailies import todays_board
from tests.support import setups
from tests.support.games import best_route
from tests.support.terminal import GAME, Terminal

IMAGES = Path(__file__).parent.parent / "docs" / "images"
WIDTH, HEIGHT = 10, 20  # of a character, in pixels
BLOCKS = {"▀": (0, 10), "▄": (10, 20), "█": (0, 20)}  # a font would leave seams between these
FRAME_TIME = 0.07
SIZE = (120, 30)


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
        terminal.wait_for("? Help")
        images = [watch(terminal, keys, 1.2) for keys in key_groups]
    images[-1].save(IMAGES / f"{name}.png", optimize=True)


def animation(name, arguments, session):
    """Shows what the direct way would lead to, and then plays the best route."""
    frames = []  # each with how long it shows
    with Terminal([*GAME, *arguments], SIZE) as terminal:
        terminal.wait_for("/ par")
        frames.append((watch(terminal, "", 0.5), 1.2))
        frames.append((watch(terminal, "\t", 0.5), 2))
        frames.append((watch(terminal, "\x1b", 0.5), 0.4))
        for move in solve(session.game).route:
            terminal.send(move)
            terminal.listen(1.1)
            frames += [(image, FRAME_TIME) for image in terminal_frames(terminal)]
            frames.append((frames[-1][0], 0.25))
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
        gate = ["level", "12", "--pack", "garden"]
        still("chase", gate, solve(setups.level(12, GARDEN).game).route)  # so no rule is new
        animation("hungry-squirrel", gate, setups.level(12, GARDEN))
        still("chase", ["level", "11", "--pack", "garden"], "i", "i")
        detour = "rrrddlll" + best_route(setups.level(12))[2:]
        still("review", ["level", "12"], detour, "v")
        still("menu", ["today"], solve(todays_board().deal().game).route, "m")
        still("editor", ["edit", str(GARDEN.files()[11])], "\x1b[B" * 2 + "c")
        still("odyssey", ["odyssey", "--open", "--seed", "3"], "\t\r\t\r", "\t\t")
