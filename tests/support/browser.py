"""The built site in a real Chromium, served on 127.0.0.1."""

import os
import re
import shutil
import threading
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from time import monotonic, time

from squirrel_tui.web.server import _QuietHandler

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
ON_ITS_SIDE = {"width": 750, "height": 342}
# What is left of a phone's screen between its browser's bars.
REAL_VIEWPORTS = [(375, 553), (360, 560), (360, 640), (390, 664), (667, 331), (932, 380)]
# With no GPU, WebGL would take a core. Optimising WebAssembly costs a test more than it gains.
QUICK = ["--disable-webgl", "--disable-gpu", "--js-flags=--liftoff-only"]
_FLAGS = ["--disable-quic", "--disable-background-networking", "--enable-unsafe-swiftshader"]
_MIDDLE_OF_CELL = """async ([row, column]) => {
    const { screen } = (await onmessage({ data: ["get_default_screen"] })).app;
    const { maze } = screen.panel ?? screen;
    const { x, y, width, height } = maze.region_of({ row, column });
    return [maze.region.x + x + width / 2, maze.region.y + y + height / 2].map(Math.floor);
}"""
_WAYS = {"u": (0, -1), "d": (0, 1), "l": (-1, 0), "r": (1, 0)}
_ROWS = """Array.from({length: terminal.rows}, (_, y) =>
    terminal.buffer.active.getLine(y).translateToString())"""


class _Handler(_QuietHandler):
    """`faults` holds a status, "cut", "stall" or "drop" for each file that fails; "*" is any.

    Under "host", it may hold a function that answers as some host does, or else gives False.
    """

    def __init__(self, faults, *arguments, **options):
        self._faults = faults
        super().__init__(*arguments, **options)

    def do_GET(self):
        if "host" in self._faults and self._faults["host"](self):
            return
        fault = self._faults.get(self.path.rpartition("/")[2], self._faults.get("*"))
        if fault is None:
            super().do_GET()
        elif fault in ("cut", "stall"):
            with self.send_head() as file:
                self.wfile.write(file.read(1000))
            if fault == "stall":
                self.rfile.read()  # until the browser hangs up
        elif fault != "drop":
            self.send_error(fault)


def like_itch_io(handler):
    """It refuses a folder's address, and has the browser unzip whatever looks like gzip."""
    path = Path(handler.translate_path(handler.path))
    if path.is_dir():
        handler.send_error(403)
        return True
    if not (path.is_file() and path.read_bytes().startswith(b"\x1f\x8b")):
        return False
    handler.send_response(200)
    handler.send_header("Content-Encoding", "gzip")
    handler.end_headers()
    handler.wfile.write(path.read_bytes())
    return True


def redirecting(pattern, replacement, status=302):
    def host(handler):
        if not re.search(pattern, handler.path):
            return False
        handler.send_response(status)
        handler.send_header("Location", re.sub(pattern, replacement, handler.path))
        handler.send_header("Cache-Control", "no-store")
        handler.end_headers()
        return True

    return host


@contextmanager
def served(folder, faults=None):
    handler = partial(_Handler, {} if faults is None else faults, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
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
        self._devtools = context.new_cdp_session(self.page)
        self._clock = time()
        self._noon = None
        self.page.on("worker", self._set_the_clock)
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
        self.wait_until(f"text => {_ROWS}.some(row => row.includes(text))", text)

    def wait_until_stored(self, text):
        """Until the browser's own copy of the saves has this text."""
        self.wait_until(
            """text => new Promise(resolve => indexedDB.open("squirrel-tui").onsuccess = (opened) =>
                opened.target.result.transaction("saves").objectStore("saves").get("files")
                .onsuccess = (read) => resolve([...read.target.result?.values() ?? []].some(
                    file => new TextDecoder().decode(file).includes(text))))""",
            text,
        )

    def wait_until(self, question, text=None):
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

    def click_on(self, text):
        self.page.mouse.click(*self.pixel_of(*self.find(text)))

    def go_to(self, link):
        self.page.evaluate("link => location.hash = link", link)

    def pixel_of_cell(self, cell):
        return self.pixel_of(*self.page.workers[-1].evaluate(_MIDDLE_OF_CELL, list(cell)))

    def set_the_date(self, day):
        """To noon, by the game's own clock, which is its worker's: at once, and after a reload."""
        self._noon = datetime(day.year, day.month, day.day, 12)
        for worker in self.page.workers:
            self._set_the_clock(worker)

    def _set_the_clock(self, worker):
        if self._noon:
            ahead = 1000 * (self._noon.timestamp() - time())
            worker.evaluate(f"void (Date.now = () => new Date().getTime() + {ahead})")

    def ask_devtools(self, method, arguments=None):
        return self._devtools.send(method, arguments)

    def wait_until_kept_offline(self):
        """Until the browser keeps this page's build, and no other. Returns the build's name."""
        build = self.page.evaluate("document.body.dataset.game")
        self.wait_until(
            """async build => {
                const names = await caches.keys();
                const { active, scope } = await navigator.serviceWorker.ready;
                const isOurs = names.join() == scope + build &&
                    await caches.match(`${scope}index.html`);
                return isOurs && active.state == "activated";
            }""",
            build,
        )
        return build

    def resize(self, width, height):
        """Until the game has laid itself out at the new size."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(
            "new Promise(it => requestAnimationFrame(() => requestAnimationFrame(it)))"
        )
        size = self.page.evaluate("[terminal.cols, terminal.rows]")
        deadline = monotonic() + 60
        while self._ask_the_game("[...app.screen.outer_size]") != size:
            assert monotonic() < deadline

    def shows_the_whole_board(self):
        return self._ask_the_game("app.screen.panel.maze.is_whole")

    def _ask_the_game(self, question):
        app = '(await onmessage({ data: ["get_default_screen"] })).app'
        return self.page.workers[-1].evaluate(
            f"async () => {{ const app = {app}; return {question} }}"
        )

    # By touch.

    @property
    def buttons(self):
        return self.page.locator("nav button").all_text_contents()

    def suits_a_thumb(self):
        """Whether each button, and a list's three rows, is 44 pixels, and all type at least 12."""
        boxes = [it.bounding_box() for it in self.page.locator("nav button").all()]
        sides = [round(box[side], 2) for box in boxes for side in ("width", "height")]
        sides.append(self.pixel_of(0, 3)[1] - self.pixel_of(0, 0)[1])
        bottom = max(box["y"] + box["height"] for box in boxes)
        is_in_view = bottom <= self.page.viewport_size["height"]
        is_legible = self.page.evaluate("terminal.options.fontSize") >= 12
        return len(boxes) <= 9 and min(sides) >= 44 and is_in_view and is_legible

    def wait_for_buttons(self, *labels):
        """Until the buttons begin with these."""
        shown = "[...document.querySelectorAll('nav button:enabled')].map(it => it.textContent)"
        self.wait_until(f"text => {shown}.join().startsWith(text)", ",".join(labels))

    def touch(self, *points, after=1.0):
        """One finger. It lands `after` seconds after the one before, by a clock of its own."""
        self._clock += after
        first, *rest = ([{"x": x, "y": y}] for x, y in points)
        steps = [("Start", first), *(("Move", point) for point in rest), ("End", [])]
        for kind, touches in steps:
            event = {"type": f"touch{kind}", "touchPoints": touches, "timestamp": self._clock}
            self.ask_devtools("Input.dispatchTouchEvent", event)

    def tap_on(self, text):
        self.touch(self.pixel_of(*self.find(text)))

    def pixel_of_button(self, name):
        button = self.page.get_by_role("button", name=name, exact=True, disabled=False)
        box = button.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def press_button(self, name):
        self.touch(self.pixel_of_button(name))

    def swipe(self, direction, x=150, y=150):
        right, down = _WAYS[direction]
        self.touch(*((x + right * far, y + down * far) for far in (0, 30, 60)))

    def swipe_up_to(self, text):
        while text not in (before := self.text):
            self.swipe("u")
            self.wait_until(f"before => {_ROWS}.join('\\n') != before", before)

    def pinch(self):
        self._two_fingers((180, 200, gap) for gap in range(20, 110, 10))

    def drag_two_fingers(self, direction):
        right, down = _WAYS[direction]
        self._two_fingers((180 + right * far, 200 + down * far, 30) for far in range(0, 120, 20))

    def _two_fingers(self, steps):
        """Each step is their middle, and how far each is from it."""
        for number, (x, y, gap) in enumerate(steps):
            touches = [{"x": x - gap, "y": y}, {"x": x + gap, "y": y}]
            event = {"type": "touchMove" if number else "touchStart", "touchPoints": touches}
            self.ask_devtools("Input.dispatchTouchEvent", event)
        self.ask_devtools("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
