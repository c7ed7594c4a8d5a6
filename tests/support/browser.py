"""The built site in a real Chromium, served on 127.0.0.1."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from time import monotonic

from textual.geometry import Offset, Size

from squirrel_tui.ui.widgets.scale import Scale
from squirrel_tui.web.server import _QuietHandler

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
_FLAGS = ["--disable-quic", "--disable-background-networking", "--enable-unsafe-swiftshader"]
_ROWS = """Array.from({length: terminal.rows}, (_, y) =>
    terminal.buffer.active.getLine(y).translateToString())"""


@contextmanager
def served(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@contextmanager
def browser(playwright, profile, device=DESKTOP, flags=()):
    """What it stores stays in the profile's folder."""
    options = {"executable_path": CHROMIUM, "args": [*_FLAGS, *flags], **device}
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        context.set_default_timeout(90_000)
        yield context


class Tab:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.on("console", lambda it: it.type == "error" and print(it.text))
        self.page.goto(address)

    @property
    def rows(self):
        return self.page.evaluate(_ROWS)

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def link(self):
        return self.page.evaluate("location.hash")

    def wait_for(self, text):
        """On the game's screen, once the cover is off."""
        self.page.locator("#cover").wait_for(state="hidden")
        self._until(f"text => {_ROWS}.some(row => row.includes(text))", text)

    def wait_until_stored(self, text):
        """Until the browser's own copy of the saves has this text."""
        self._until(
            """text => new Promise(resolve => indexedDB.open("squirrel-tui").onsuccess = (opened) =>
                opened.target.result.transaction("saves").objectStore("saves").get("files")
                .onsuccess = (read) => resolve([...read.target.result?.values() ?? []].some(
                    file => new TextDecoder().decode(file).includes(text))))""",
            text,
        )

    def _until(self, question, text):
        deadline = monotonic() + 60
        while not self.page.evaluate(question, text):
            assert monotonic() < deadline, f"no {text!r} with:\n{self.text}"
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def type(self, keys):
        self.page.keyboard.type(keys)

    def pixel_of(self, x, y):
        """The middle of a character."""
        box = self.page.locator(".xterm-screen").bounding_box()
        columns, rows = self.page.evaluate("[terminal.cols, terminal.rows]")
        return box["x"] + (x + 0.5) * box["width"] / columns, box["y"] + (y + 0.5) * box[
            "height"
        ] / rows

    def find(self, text):
        self.wait_for(text)
        return next((row.index(text), y) for y, row in enumerate(self.rows) if text in row)

    def tap_on(self, text):
        self.page.touchscreen.tap(*self.pixel_of(*self.find(text)))

    def press_button(self, name):
        self.page.get_by_role("button", name=name).tap()

    def click_on(self, text):
        self.page.mouse.click(*self.pixel_of(*self.find(text)))

    def go_to(self, link):
        self.page.evaluate("link => location.hash = link", link)

    def swipe_up_past(self, text):
        finger = self.page.context.new_cdp_session(self.page)
        while any(text in row for row in self.rows):
            before = self.text
            for kind, points in (("Start", [300]), ("Move", [270]), ("Move", [240]), ("End", [])):
                touches = [{"x": 100, "y": y} for y in points]
                finger.send(
                    "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
                )
            self._until(f"before => {_ROWS}.join('\\n') != before", before)

    def _layout(self, view):
        """The board's scale, and its corner on the screen, from where the scoreboard stands."""
        (x, y), columns = self.find("Points"), len(self.rows[0])
        room = Size(x - 1, len(self.rows) - 4) if y == 1 else Size(columns, y - 1)
        scale = Scale.fitting(view, room)
        spare = room - scale.size
        has_tip = any(
            row.strip(" ▀").startswith(view._game.maze.tip[:15] or "?") for row in self.rows[:y]
        )
        return scale, Offset(spare.width // 2, 1 + (spare.height - 2 * has_tip) // 2)

    def pixel_of_cell(self, view, cell):
        scale, corner = self._layout(view)
        return self.pixel_of(*map(int, scale.region_of(cell).translate(corner).center))

    def click_on_cell(self, view, cell):
        self.page.mouse.click(*self.pixel_of_cell(view, cell))

    def cell_side(self, view):
        """In pixels."""
        scale, _ = self._layout(view)
        near, far = self.pixel_of(0, 0), self.pixel_of(scale.across.inner, scale.down.inner)
        return min(far[0] - near[0], far[1] - near[1])
