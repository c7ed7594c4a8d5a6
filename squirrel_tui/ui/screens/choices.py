"""A screen built around a list of things to choose from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.widgets import OptionList

from squirrel_tui.core.view import Event, View
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.screens.page import BACK, Page


class Choice(NamedTuple):
    label: str
    act: Callable[[], object]
    detail: str = ""
    preview: Callable[[], View] | None = None
    ends_group: bool = False


class ChoiceScreen(Page):
    BINDINGS = [
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
        bind("enter", "choose", "Choose", "enter"),
        BACK,
    ]

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.options = OptionList()
        self._choices: Sequence[Choice] = ()

    def offer(self, choices: Sequence[Choice], highlighted: int = 0) -> None:
        self._choices = choices
        self.options.clear_options()
        for choice in choices:
            self.options.add_options([Content(choice.label), *[None] * choice.ends_group])
        if choices:
            self.options.highlighted = min(highlighted, len(choices) - 1)

    def consider(self, choice: Choice) -> None:
        """Show more about the highlighted choice."""
        self.status.show(Event(choice.detail))

    def action_move(self, steps: int) -> None:
        if self._choices:
            self.options.highlighted = ((self.options.highlighted or 0) + steps) % len(
                self._choices
            )

    async def action_choose(self) -> None:
        self._choose(self.options.highlighted)

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self._choose(message.option_index)

    def _choose(self, index: int | None) -> None:
        if index is None or index >= len(self._choices) or not self.is_active:
            return
        with self.telling_refusals():
            self._choices[index].act()

    def on_option_list_option_highlighted(self, message: OptionList.OptionHighlighted) -> None:
        if message.option_index == self.options.highlighted:
            self.consider(self._choices[message.option_index])

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """The pointer highlights, so that a preview can be seen before a click chooses it."""
        index = event.style.meta.get("option")
        if index is not None and index < len(self._choices):
            self.options.highlighted = index
