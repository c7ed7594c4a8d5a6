"""The screens that are only read: the help, and the records."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widget import Widget
from textual.widgets import Label, Log, Static

from squirrel_tui.engine.commands import KeySet
from squirrel_tui.engine.view import BoardKind, GameView, Tone
from squirrel_tui.session.records import Records, record_tables
from squirrel_tui.ui.actions import BACK, Action, bindings_of
from squirrel_tui.ui.controls import Controls, HelpLine
from squirrel_tui.ui.screens.page import Page
from squirrel_tui.ui.widgets.legend import FullLegend


class TextScreen(Page[None]):
    """A title, and something to scroll through."""

    ACTIONS = [BACK, Action("question_mark,enter", "back")]
    BINDINGS = bindings_of(ACTIONS)

    def __init__(self, title: str, text: Widget, lines: list[str], note: str = "") -> None:
        """`lines` are the same text, for a screen reader."""
        super().__init__(title)
        self._text = text
        self.say(title, *lines)
        self.show_message(note, Tone.QUIET)

    def body(self) -> ComposeResult:
        yield self._text


def help_screen(
    view: GameView, actions: Sequence[Action[Any]], controls: Controls, keys: KeySet, note: str
) -> TextScreen:
    how_to = [*controls.gestures[view.board_kind], *_lines_on(actions, view, controls, keys)]
    rows = [HorizontalGroup(Label(names), Static(meaning)) for names, meaning in how_to]
    rules = Static(f"{view.rules}\n", markup=False)
    legend = FullLegend(view.legend)
    # With no keys the screen may be a small phone's, which has no other legend.
    parts = [rules, *rows, legend] if controls.has_keys else [legend, rules, *rows]
    lines = [view.rules]
    lines += [f"{entry.name} {entry.value}" for entry in view.legend]
    lines += [f"{names}: {meaning}" for names, meaning in how_to]
    title = (
        "How to make a board" if view.board_kind is BoardKind.DRAFT else f"How to play {view.name}"
    )
    return TextScreen(title, VerticalScroll(*parts, id="text"), lines, note)


def _lines_on(
    actions: Sequence[Action[Any]], view: GameView, controls: Controls, keys: KeySet
) -> list[HelpLine]:
    """Each action goes by its key, or else by the words on its button."""
    lines = []
    for action in actions:
        if not action.help or view.board_kind not in action.boards:
            continue
        if controls.has_keys:
            letters = f"  {' '.join(keys.letters)}" if action.key == "arrows" else ""
            lines.append((action.key_name + letters, action.help))
        elif action.label and isinstance(action.label, str):
            lines.append((action.label, action.help))
    return lines


def records_screen(records: Records, how_to_scroll: str) -> TextScreen:
    lines = record_tables(records)
    log = Log(auto_scroll=False)  # which, unlike a Static, lays out only what is in view
    log.call_later(log.write, "\n".join(lines))
    return TextScreen("Records", log, lines, how_to_scroll)
