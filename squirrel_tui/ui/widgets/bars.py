"""The line above every screen, and the lines below it."""

from rich.cells import cell_len, set_cell_size

from squirrel_tui.engine.view import Note, Tone
from squirrel_tui.ui.widgets.line_panel import LinePanel
from squirrel_tui.ui.widgets.toned import Line, spread, wrapped

_STATUS_HEIGHT = 2


class TitleBar(LinePanel):
    """A title on the left, and a quiet note on the right."""

    def __init__(self, title: str = "") -> None:
        super().__init__()
        self._title, self._note = title, ""

    def show(self, title: str, note: str = "") -> None:
        self._title, self._note = title, note
        self.redraw()

    def show_heading(self, title: str, seed: str, is_assisted: bool) -> None:
        notes = ["assisted" if is_assisted else "", f"seed {seed}" if seed else ""]
        self.show(title, " · ".join(filter(None, notes)))

    def lines(self, width: int) -> list[Line]:
        note, room = self._note, max(width * 3 // 4, 1)
        if cell_len(note) > room:
            note = set_cell_size(note, room - 1) + "…"
        return [spread((Note(self._title, Tone.PLAYER),), (Note(note, Tone.QUIET),), width)]


class StatusBar(LinePanel):
    """Two lines tall, and taller only for what must be read whole."""

    def __init__(self) -> None:
        super().__init__()
        self._messages: tuple[Note, ...] = ()

    def show(self, *messages: Note) -> None:
        if messages != self._messages:
            self._messages = messages
            self.redraw()

    def lines(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for text, tone, raised in self._messages:
            more = wrapped(text, tone, width, raised)
            if tone is not Tone.QUIET or len(lines) + len(more) <= _STATUS_HEIGHT:
                lines += more
        return lines + [()] * (_STATUS_HEIGHT - len(lines))
