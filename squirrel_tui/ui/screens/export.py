"""Asking where to write a file."""

import os
import re
from itertools import count

from textual.containers import Vertical
from textual.widget import Widget

from squirrel_tui.core.files import write_text
from squirrel_tui.core.text import printable
from squirrel_tui.core.view import Event
from squirrel_tui.session.origin import Origin
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.screens.page import BACK, Page
from squirrel_tui.ui.widgets.path_input import PathInput


class ExportScreen(Page):
    BINDINGS = [bind("enter", "save", "Save", "enter"), BACK]

    def __init__(self, title: str, origin: Origin, suffix: str, content: str) -> None:
        super().__init__(title)
        self._content = content
        self._suggestion = _unused_name(origin, suffix)

    def body(self) -> Widget:
        self._path = PathInput(self._suggestion)
        return Vertical(self._path, id="body")

    def on_mount(self) -> None:
        self.status.show(Event("Keep this name or type another. No file is ever overwritten."))

    async def action_save(self) -> None:
        path = await self._path.typed()
        with self.telling_refusals():
            write_text(path, self._content)
            self.app.notify(f"Wrote {printable(path)}", timeout=3, markup=False)
            self.action_back()


def _unused_name(origin: Origin, suffix: str) -> str:
    stem = "-".join(re.findall("[a-z0-9]+", str(origin).lower()))[:60] or "maze"
    names = (f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
