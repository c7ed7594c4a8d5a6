"""The base of every widget that draws in the games' tones."""

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip
from textual.widget import Widget

from squirrel_tui.engine.view import Note, Tone
from squirrel_tui.ui.art.painter import Painter

# Swapping ink and paper makes a counter that stands out even where there is no colour.
_RAISED = Style(bold=True, reverse=True)


Line = tuple[Note, ...]


class Toned(Widget):
    """Turns tones into the styles that the stylesheet gives them."""

    COMPONENT_CLASSES = {f"tone--{tone}" for tone in Tone}

    def __init__(self) -> None:
        super().__init__()
        self._tone_styles: dict[tuple[Tone, bool], Style] = {}
        self._painter: Painter | None = None

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._tone_styles.clear()
        self._painter = None

    @property
    def painter(self) -> Painter:
        if self._painter is None:
            uses_art = not self.app.has_class("-letters")
            self._painter = Painter(self.app.theme, self.style_of, uses_art=uses_art)
        return self._painter

    def style_of(self, tone: Tone, raised: bool = False) -> Style:
        # Textual forgets its own copy at every refresh, which for us is every move.
        if (tone, raised) not in self._tone_styles:
            style = self.get_component_rich_style(f"tone--{tone}")
            self._tone_styles[tone, raised] = style + _RAISED if raised else style
        return self._tone_styles[tone, raised]

    def strip_of(self, line: Line, width: int) -> Strip:
        segments = [Segment(text, self.style_of(tone, raised)) for text, tone, raised in line]
        return Strip(segments).adjust_cell_length(width, self.style_of(Tone.PLAIN)).simplify()


def spread(left: Line, right: Line, width: int) -> Line:
    """One line with a part at each end. The left one is cut if both do not fit."""
    room = max(width - sum(cell_len(span.text) for span in right), 0)
    *head, last = left
    room_for_last = max(room - sum(cell_len(span.text) for span in head), 0)
    text = last.text
    if cell_len(text) >= room_for_last > 2:
        text = set_cell_size(text, room_for_last - 2) + "…"
    gap = " " * (room_for_last - cell_len(text))
    return (*head, last._replace(text=text), Note(gap), *right)


def centred(line: Line, width: int) -> Line:
    return (Note(" " * ((width - sum(cell_len(note.text) for note in line)) // 2)), *line)


def wrapped(text: str, tone: Tone, width: int, raised: bool = False) -> list[Line]:
    width = max(width, 2)
    if cell_len(text) <= width:
        return [(Note(text, tone, raised),)]
    rows: list[str] = []
    for word in text.split():
        if rows and cell_len(rows[-1]) + 1 + cell_len(word) <= width:
            rows[-1] += " " + word
        else:
            rows += chop_cells(word, width)
    return [(Note(row, tone, raised),) for row in rows]
