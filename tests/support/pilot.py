"""Playing the app through Textual's pilot, and reading what it shows."""

import asyncio
from contextlib import asynccontextmanager
from time import monotonic

from textual import events
from textual.geometry import Region
from textual.keys import _character_to_key

from squirrel_tui import Position
from squirrel_tui.session.session import Opening
from squirrel_tui.store.store import Store
from squirrel_tui.ui.app import SquirrelApp


def _symbol_in(rows, region):
    text = "".join(row[region.x : region.right] for row in rows[region.y : region.bottom])
    return next((symbol for symbol in text if symbol not in " ▀▄━┃─│[]"), " ")


class Player:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.game = pilot.app.play_screen

    @property
    def panel(self):
        return self.app.screen.panel

    async def settle(self):
        await self.pilot.pause()
        deadline = monotonic() + 90
        for _ in range(2):  # what one job's answer sets off may be another job
            while self.app.is_holding_input or any(not it.is_finished for it in self.app.workers):
                assert monotonic() < deadline, f"{list(self.app.workers)} in:\n{self.text}"
                await self.pilot.pause()
            await self.pilot.pause()

    async def until_shown(self, text):
        """Even while a job is still running."""
        deadline = monotonic() + 30
        while text not in self.text:
            assert monotonic() < deadline, f"no {text!r} in:\n{self.text}"
            await self.pilot.pause()

    async def wait_for(self, text):
        """For what a timer brings, and for the footer, which is built a frame after its screen."""
        await self.until_shown(text)
        await self.settle()

    def send(self, *keys):
        """All at once, as a terminal may send them. The app keeps them in order."""
        for key in keys:
            is_character = len(key) == 1
            name = _character_to_key(key) if is_character and not key.isalnum() else key
            self.app.post_message(events.Key(name, key if is_character else None))

    async def press(self, *keys):
        self.send(*keys)
        done = asyncio.Event()
        self.app.call_later(done.set)
        await asyncio.wait_for(done.wait(), 60)
        await self.settle()

    async def choose(self, *labels):
        """Go down a list with the keys to each label in turn, and press Enter on it."""
        for label in labels:
            await self.highlight(label)
            await self.press("enter")

    async def highlight(self, label):
        choices = self.app.screen.choices
        usable = [i for i, option in enumerate(choices.options) if not option.disabled]
        found = [i for i in usable if label in choices.choices[i].label]
        assert found, f"no {label!r} in:\n{self.text}"
        steps = usable.index(found[0]) - usable.index(choices.highlighted)
        await self.press(*["down" if steps > 0 else "up"] * abs(steps))

    async def click(self, x, y, **options):
        await self.pilot.click(offset=(x, y), **options)
        await self.settle()

    async def point_at(self, x, y):
        await self.pilot.hover(offset=(x, y))
        await self.settle()

    async def click_on(self, text):
        await self.click(*self.find(text))

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        deadline = monotonic() + 30
        while self.app.screen.outer_size != (width, height):
            assert monotonic() < deadline, f"{self.app.screen} is {self.app.screen.outer_size}"
            await self.pilot.pause()
        await self.settle()

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def rows(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.rows)

    def find(self, text, within=None):
        """The (x, y) at which a text first shows."""
        region = within.region if within else self.app.size.region
        for y, row in enumerate(self._rows_in(region)):
            if text in row:
                return region.x + row.index(text), region.y + y
        raise AssertionError(f"no {text!r} in:\n{self.text}")

    def spot_of(self, cell):
        """The (x, y) of the middle of a cell."""
        maze = self.panel.maze
        x, y = maze.region_of(cell).center
        return maze.content_region.x + int(x), maze.content_region.y + int(y)

    def _rows_in(self, region: Region):
        return [
            strip.crop(region.x, region.right).text
            for strip in self.strips[region.y : region.bottom]
        ]

    def words(self, widget):
        """What a widget shows, with its wrapping and spacing taken out."""
        return " ".join(" ".join(self._rows_in(widget.scrollable_content_region)).split())

    @property
    def maze(self):
        """The rows of the board in view, read off the screen: a character for each cell."""
        maze, rows = self.panel.maze, self._rows_in(self.panel.maze.scrollable_content_region)
        lines = []
        for row in range(1, maze.view.rows + 1):
            regions = (maze.region_of(Position(row, n + 1)) for n in range(maze.view.columns))
            lines.append("".join(_symbol_in(rows, it) for it in regions if it in maze.size.region))
        return [line for line in lines if line]

    @property
    def board_text(self):
        return self.words(self.panel.maze)

    @property
    def card(self):
        return self.words(self.game.card)

    @property
    def scoreboard(self):
        return self.words(self.panel.scoreboard)

    @property
    def log(self):
        return self.words(self.panel.event_log)

    @property
    def status(self):
        return self.words(self.app.screen.status)

    @property
    def footer(self):
        return self.rows[-1]


@asynccontextmanager
async def playing(
    session, store=None, size=(80, 24), keys=None, theme="basic", show=None, kind=SquirrelApp
):
    """In the basic theme unless told otherwise, where every cell can be read as text."""
    app = kind(
        session if isinstance(session, Opening) else Opening(session),
        store or Store(None),
        keys,
        watch=show,
    )
    if theme:
        app.settings._chosen["theme"] = theme
        app._apply_settings()
    async with app.run_test(size=size, notifications=True) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player
