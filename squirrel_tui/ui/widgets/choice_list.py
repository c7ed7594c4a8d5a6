"""A list of things to choose from."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar, cast

from textual import events, on
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from squirrel_tui.engine.view import GameView
from squirrel_tui.search.budget import Stop
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.widgets.base import controls_of

T = TypeVar("T")


class Choice(NamedTuple, Generic[T]):
    """A line of a list. One with no value is a heading."""

    label: str
    value: T | None
    detail: str = ""
    preview: Callable[[Stop], GameView] | None = None
    in_words: str = ""  # for a screen reader, if the label is more like a picture


class ChoiceList(OptionList, Generic[T]):
    """Reports the choice that is highlighted, and the one that is chosen."""

    # All of OptionList's keys, bound again with priority: or one kind could overtake the other.
    BINDINGS = [
        bind("up", "cursor_up"),
        bind("down", "cursor_down"),
        bind("home", "first"),
        bind("end", "last"),
        bind("pageup", "page_up"),
        bind("pagedown", "page_down"),
        bind("enter", "select", "Choose", "enter"),
    ]

    class Considered(Message):
        """A choice has been highlighted."""

    class Chosen(Message):
        """A choice has been clicked, or Enter was pressed on it."""

    choices: Sequence[Choice[T]] = ()

    @property
    def choice(self) -> Choice[T]:
        """The one that is highlighted."""
        return self.choices[self.highlighted or 0]

    @property
    def value(self) -> T:
        return cast(T, self.choice.value)  # a heading is never highlighted

    def offer(self, choices: Sequence[Choice[T]], highlighted: int = 0) -> None:
        self.choices = choices
        self.clear_options()
        for label, value, *_ in choices:
            if value is not None and controls_of(self).has_tall_lists:
                label = _in_three_lines(label)
            self.add_option(Option(Content(label), disabled=value is None))
        if choices:
            self.highlighted = min(highlighted, len(choices) - 1)

    @on(OptionList.OptionHighlighted)
    def _consider(self, message: OptionList.OptionHighlighted) -> None:
        if message.option_index == self.highlighted:
            self.post_message(self.Considered())

    @on(OptionList.OptionSelected)
    def _choose(self, message: OptionList.OptionSelected) -> None:
        if message.option in self.options:  # or the list has changed since
            self.post_message(self.Chosen())

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """The pointer highlights, so that a preview can be seen before a click chooses it."""
        index = event.style.meta.get("option")
        if index is not None and index < len(self.choices) and not self.options[index].disabled:
            self.highlighted = index


def _in_three_lines(label: str) -> str:
    if "\n" not in label:
        return f"\n{label}\n "
    return f"{label}\n "
