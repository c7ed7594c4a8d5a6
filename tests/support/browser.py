"""The built site in a real Chromium, served on 127.0.0.1."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from time import monotonic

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
