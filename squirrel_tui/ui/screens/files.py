"""Asking for a line of text: a maze to open, a name to save under, or a title."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Input

from squirrel_tui.board.library.packs import Dialect, Pack
from squirrel_tui.board.maze_file import EXAMPLE_SWAPS, NeedsSymbols
from squirrel_tui.engine.view import Tone
from squirrel_tui.search.budget import Stop
from squirrel_tui.session.making.draft import Draft
from squirrel_tui.session.making.files import maze_file_of, save_draft, would_replace_another_file
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Classic, Level
from squirrel_tui.store.store import Store
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.files import file_error, reason, typed_path, unused_name, write_text
from squirrel_tui.support.text import printable
from squirrel_tui.ui.actions import BACK, Action, bindings_of
from squirrel_tui.ui.screens.page import Page
from squirrel_tui.ui.widgets.choice_list import Choice, ChoiceList

_LISTED_NAMES = 500


class PathInput(Input):
    """Reads its text as a shell would."""

    # With priority, Home or Backspace cannot be overtaken by the letters typed after it.
    BINDINGS = [replace(it, priority=True) for it in Binding.make_bindings(Input.BINDINGS)]

    def validate_value(self, value: str) -> str:
        return printable(value)  # a paste may hold escape codes

    @property
    def path(self) -> str:
        return typed_path(self.value)


class ExportScreen(Page[None]):
    """Writes a text under the name that the player gives."""

    ACTIONS = [Action("enter", "save", footer="Save"), BACK]
    BINDINGS = bindings_of(ACTIONS)
    advice = "Keep this name or type another. Nothing is overwritten."

    def __init__(self, title: str, suggestion: str, content: str) -> None:
        super().__init__(title)
        self._suggestion = suggestion
        self._content = content

    def body(self) -> ComposeResult:
        yield Vertical(PathInput(self._suggestion), id="body")

    def on_mount(self) -> None:
        self.show_message(self.advice, Tone.NORMAL)

    def action_save(self) -> None:
        path = self.query_one(PathInput).path

        def leave(_: None) -> None:
            self.notify(f"Wrote {printable(path)}", timeout=3, markup=False)
            self.action_back()

        self.wait_for(lambda _: self.write(path), leave)

    def write(self, path: str) -> None:
        write_text(path, self._content)


class SaveScreen(ExportScreen):
    """Saves a draft, and asks before it replaces any file but the draft's own."""

    advice = "Keep this name or type another."

    def __init__(self, draft: Draft) -> None:
        name = draft.source.path or unused_name(draft.sketch.title, ".txt")
        super().__init__("Save this board as a maze file", name, maze_file_of(draft))
        self._draft = draft
        self._asked_about = ""

    def write(self, path: str) -> None:
        if path != self._asked_about and would_replace_another_file(self._draft, path):
            self._asked_about = path
            raise Refused(f"{printable(path)} is there already. Press Enter again to replace it.")
        save_draft(self._draft, path)


class QuestionScreen(Page[str]):
    """Asks for a line of text, and returns it."""

    ACTIONS = [Action("enter", "accept", footer="Done"), BACK]
    BINDINGS = bindings_of(ACTIONS)

    def __init__(self, question: str, text: str) -> None:
        super().__init__(question)
        self._input = PathInput(text)
        self.say(question)
        self.show_message("Type it, and press Enter.", Tone.NORMAL)

    def body(self) -> ComposeResult:
        yield Vertical(self._input, id="body")

    def action_accept(self) -> None:
        self.leave_with(self._input.value)


class OpenMazeScreen(Page[Session]):
    """Returns a session in the maze that was chosen, or in the first of a folder."""

    ACTIONS = [
        Action("up", "up"),
        Action("down", "down"),
        Action("enter", "open", footer="Open"),
        BACK,
    ]
    BINDINGS = bindings_of(ACTIONS)

    def __init__(self, store: Store) -> None:
        super().__init__("Open a maze file")
        self._store = store
        self.choices: ChoiceList[Path | Level] = ChoiceList()
        self.choices.can_focus = False
        self._input = PathInput(placeholder="Type a path, or choose below")
        self._symbols = PathInput(placeholder=f"What its symbols mean, as in {EXAMPLE_SWAPS}")
        self._symbols.border_title = "# wall   . floor   @ start   A almond   P peanut   C cashew"
        self._symbols.display = False  # until a file needs it
        self._refused: Path | Level | None = None
        self._folder = Path()

    def body(self) -> ComposeResult:
        yield self._input
        yield self._symbols
        yield self.choices

    def on_mount(self) -> None:
        self._open(self._folder)

    def action_up(self) -> None:
        self.set_focus(self._input)
        self.choices.action_cursor_up()

    def action_down(self) -> None:
        self.set_focus(self._input)
        self.choices.action_cursor_down()

    def action_open(self) -> None:
        if self._refused and self._symbols.has_focus:
            self._open(self._refused)
        elif self._input.path:
            self._open(self._folder / self._input.path)
        else:
            self.choices.action_select()

    @on(ChoiceList.Chosen)
    def _open_choice(self) -> None:
        self._open(self.choices.value)

    def _open(self, chosen: Path | Level) -> None:
        if isinstance(chosen, Path) and os.path.isdir(chosen):  # noqa: PTH112 - is_dir may raise
            self.wait_for(lambda _: _choices_in(chosen), partial(self._list, chosen))
        else:
            typed = self._symbols.value.strip().strip('"') if chosen == self._refused else ""
            start = partial(self._start, chosen, Dialect(symbols=typed))
            self.wait_for(start, partial(self._go_on, chosen))

    def _start(self, chosen: Path | Level, dialect: Dialect, stop: Stop) -> Session | NeedsSymbols:
        try:
            if isinstance(chosen, Path):
                return self._store.start(Classic(chosen, dialect=dialect), stop)
            return self._store.start(Level(1, Pack(chosen.pack.folder, dialect)), stop)
        except NeedsSymbols as refusal:
            return refusal

    def _go_on(self, chosen: Path | Level, found: Session | NeedsSymbols) -> None:
        if isinstance(found, Session):
            self.leave_with(found)
        else:
            self._refused = chosen
            self._symbols.display = True
            self.set_focus(self._symbols)
            self.show_message(f"{found.cause}. Type what they mean, and press Enter.", Tone.HARM)

    def _list(self, folder: Path, choices: list[Choice[Path | Level]]) -> None:
        self._folder = folder
        self._input.value = ""
        self.title_bar.show("Open a maze file", printable(folder.resolve().name))
        is_cut = len(choices) > _LISTED_NAMES
        self.show_message(f"Only {_LISTED_NAMES} names are listed; type any other." * is_cut)
        self.choices.offer(choices[:_LISTED_NAMES])


def _choices_in(folder: Path) -> list[Choice[Path | Level]]:
    try:
        pack = Pack(folder.resolve())
        # Unlike Path.is_dir, this does not raise on a looping link.
        names = sorted((not os.path.isdir(it), it.name) for it in folder.iterdir())  # noqa: PTH112
    except OSError as error:
        raise file_error(folder, f"cannot be listed ({reason(error)})") from None
    choices: list[Choice[Path | Level]] = [Choice("../", Path(os.path.normpath(folder / "..")))]
    if len(pack.files()) > 1:
        choices.append(Choice("Play this folder as a pack", Level(1, pack)))
    for is_file, name in names:
        if not name.startswith("."):
            choices.append(Choice(printable(name) + ("" if is_file else "/"), folder / name))
    return choices
