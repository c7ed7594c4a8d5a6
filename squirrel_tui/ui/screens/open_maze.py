"""Choosing a maze file, by typing its path or by walking through folders."""

import os
from pathlib import Path

from textual import on, work
from textual.app import ComposeResult

from squirrel_tui.board.packs import Pack
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Classic, Level
from squirrel_tui.support.files import file_error, reason
from squirrel_tui.support.text import printable
from squirrel_tui.ui.keymap import bind
from squirrel_tui.ui.plumbing.background import off_thread
from squirrel_tui.ui.screens.page import BACK, Page
from squirrel_tui.ui.widgets.choice_list import Choice, ChoiceList
from squirrel_tui.ui.widgets.path_input import PathInput

_LISTED_NAMES = 500


class OpenMazeScreen(Page[object]):
    """Returns a session in the maze that was chosen, or the first level of a folder."""

    BINDINGS = [
        bind("up", "up"),
        bind("down", "down"),
        bind("enter", "open", "Open", "enter"),
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__("Open a maze file")
        self.choices = ChoiceList()
        self.choices.can_focus = False
        self._input = PathInput(placeholder="Type a path, or choose below")
        self._folder = Path()

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield self._input
        yield self.choices
        yield from self.bottom_bars()

    def on_mount(self) -> None:
        self._open(self._folder)

    def action_up(self) -> None:
        self.choices.action_cursor_up()

    def action_down(self) -> None:
        self.choices.action_cursor_down()

    def action_open(self) -> None:
        if self._input.path:
            self._open(self._folder / self._input.path)
        else:
            self.choices.action_select()

    @on(ChoiceList.Chosen)
    def _open_choice(self, message: ChoiceList.Chosen) -> None:
        if isinstance(name := message.choice.value, str):
            self._open(Path(os.path.normpath(self._folder / name)))
        else:
            self.leave_with(message.choice.value)

    @work(exclusive=True)
    async def _open(self, path: Path) -> None:
        self.show_message("Reading…")
        with self.showing_refusals():
            if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on an overlong name
                self._list(path)
            else:
                self.leave_with(await off_thread(lambda _: Session.start(Classic(path))))

    def _list(self, folder: Path) -> None:
        try:
            whole_path = folder.resolve()
            with os.scandir(folder) as entries:
                # Unlike the entry's own is_dir, this does not raise on a looping link.
                names = [(not os.path.isdir(it), it.name) for it in entries if it.name[0] != "."]  # noqa: PTH112
        except OSError as error:
            raise file_error(folder, f"cannot be listed ({reason(error)})") from None
        self._folder = folder
        self._input.value = ""
        self.title_bar.show("Open a maze file", printable(whole_path.name))
        is_cut = len(names) > _LISTED_NAMES
        self.show_message(
            f"Only {_LISTED_NAMES} names are listed; type any other." if is_cut else ""
        )
        listed = [(False, ".."), *sorted(names)[:_LISTED_NAMES]]
        choices = [
            Choice(printable(name) + ("" if is_file else "/"), name) for is_file, name in listed
        ]
        if len((pack := Pack(whole_path)).files()) > 1:
            choices.insert(1, Choice("Play this folder as a pack", Level(1, pack)))
        self.choices.offer(choices)
