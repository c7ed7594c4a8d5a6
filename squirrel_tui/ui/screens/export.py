"""Asking where to write a file."""

from textual.app import ComposeResult
from textual.containers import Vertical

from squirrel_tui.engine.view import Tone
from squirrel_tui.support.files import write_text
from squirrel_tui.support.text import printable
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.screens.page import BACK, Page
from squirrel_tui.ui.widgets.path_input import PathInput


class ExportScreen(Page[None]):
    """Writes a text under the name that the player gives."""

    BINDINGS = [bind("enter", "save", "Save", "enter"), BACK]

    def __init__(self, title: str, suggestion: str, content: str) -> None:
        super().__init__(title)
        self._suggestion = suggestion
        self._content = content

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield Vertical(PathInput(self._suggestion), id="body")
        yield from self.bottom_bars()

    def on_mount(self) -> None:
        self.show_message(
            "Keep this name or type another. No file is ever overwritten.", Tone.PLAIN
        )

    def action_save(self) -> None:
        path = self.query_one(PathInput).path
        with self.showing_refusals():
            write_text(path, self._content)
            self.notify(f"Wrote {printable(path)}", timeout=3, markup=False)
            self.action_back()
