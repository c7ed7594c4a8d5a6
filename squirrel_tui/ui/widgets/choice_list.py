"""A list of things to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import events, on
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from squirrel_tui.engine.view import GameView
from squirrel_tui.search.budget import Stop
from squirrel_tui.ui.keymap import bind


class Choice(NamedTuple):
    """A line of a list. What its `value` means is for the screen to say."""

    label: str
    value: object
    detail: str = ""
    preview: Callable[[Stop], GameView] | None = None
    is_heading: bool = False


class ChoiceList(OptionList):
    """Reports the choice that is highlighted, and the one that is chosen."""

    BINDINGS = [
        bind("up", "cursor_up"),
        bind("down", "cursor_down"),
        bind("enter", "select", "Choose", "enter"),
    ]

    @dataclass
    class Considered(Message):
        """A choice has been highlighted."""

        choice: Choice

    @dataclass
    class Chosen(Message):
        """A choice has been clicked, or Enter was pressed on it."""

        choice: Choice

    choices: Sequence[Choice] = ()

    def offer(self, choices: Sequence[Choice], highlighted: int = 0) -> None:
        self.choices = choices
        self.clear_options()
        for choice in choices:
            self.add_option(Option(Content(choice.label), disabled=choice.is_heading))
        if choices:
            self.highlighted = min(highlighted, len(choices) - 1)

    @on(OptionList.OptionHighlighted)
    def _consider(self, message: OptionList.OptionHighlighted) -> None:
        if message.option_index == self.highlighted:
            self.post_message(self.Considered(self.choices[message.option_index]))

    @on(OptionList.OptionSelected)
    def _choose(self, message: OptionList.OptionSelected) -> None:
        if message.option in self.options:  # or the list has changed since
            self.post_message(self.Chosen(self.choices[message.option_index]))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """The pointer highlights, so that a preview can be seen before a click chooses it."""
        index = event.style.meta.get("option")
        if index is not None and index < len(self.choices) and not self.choices[index].is_heading:
            self.highlighted = index
