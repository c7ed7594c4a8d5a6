"""The line above every screen, and the lines below it."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Footer, Label, Static

from squirrel_tui.engine.view import Tone
from squirrel_tui.ui.themes import toned

_STATUS_HEIGHT = 2
_KEYS_A_ROW = 5


class TitleBar(Horizontal):
    """A title on the left, and a quiet note on the right."""

    def __init__(self, title: str = "") -> None:
        self._title = Label(title, markup=False)
        self._note = Label(markup=False)
        super().__init__(self._title, self._note)

    def show(self, title: str, note: str = "") -> None:
        for label, text in ((self._title, title), (self._note, note)):
            if label.content != text:
                label.update(text)

    def show_heading(self, title: str, seed: str, is_assisted: bool, place: str = "") -> None:
        notes = ["assisted" if is_assisted else "", f"seed {seed}" if seed else "", place]
        self.show(title, " · ".join(filter(None, notes)))


class StatusBar(Static):
    """As tall as the stylesheet asks, and taller only for what must be read whole."""

    _said: tuple[Sequence[Content], Sequence[str]] = (), ()

    def show(self, *messages: Content, asides: Sequence[str] = ()) -> None:
        """An aside is quiet, and is shown only if there is room for it."""
        was_said = _are_the_same(messages, self._said[0]) and asides == self._said[1]
        if not was_said:
            self._said = (messages, asides)
            self._wrap()

    def has_room_for(self, messages: Sequence[Content]) -> bool:
        """Without growing over the board."""
        width, height = self._room
        return sum(len(message.wrap(width)) for message in messages) <= height

    @property
    def _room(self) -> Size:
        height = int(self.styles.min_height.value) if self.styles.min_height else _STATUS_HEIGHT
        return Size(self.size.width or self.app.size.width, height)

    def _wrap(self) -> None:
        messages, asides = self._said
        width, room = self._room
        lines = [line for message in messages for line in message.wrap(width)]
        for aside in asides:
            more = toned(aside, Tone.QUIET).wrap(width)
            if len(lines) + len(more) <= room:
                lines += more
        content = Content("\n").join(lines)
        if not (isinstance(self.content, Content) and content.is_same(self.content)):
            self.update(content, layout=max(len(lines), room) != self.size.height)

    def on_resize(self) -> None:
        self._wrap()


def _are_the_same(these: Sequence[Content], those: Sequence[Content]) -> bool:
    """In colour too, which == does not compare."""
    return len(these) == len(those) and all(map(Content.is_same, these, those))


class FoldingFooter(Footer):
    """A footer that the stylesheet can fold into two rows on a narrow screen."""

    def compose(self) -> ComposeResult:
        for key in super().compose():
            name = getattr(key, "key", "").lower()
            key.add_class(f"-key-{name}", update=False)  # so that a rule can hide it
            yield key
        self.styles.grid_size_columns = _KEYS_A_ROW  # Footer has just set one column a key
