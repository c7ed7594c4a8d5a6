"""Choosing a maze file, by typing its path or by walking through folders."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual import work
from textual.containers import Vertical
from textual.widget import Widget

from squirrel_tui.core.files import file_error, reason
from squirrel_tui.core.text import printable
from squirrel_tui.core.view import Tone
from squirrel_tui.session import setups
from squirrel_tui.session.session import Session
from squirrel_tui.ui.background import off_thread
from squirrel_tui.ui.screens.choices import Choice, ChoiceScreen
from squirrel_tui.ui.widgets.path_input import PathInput

_LISTED_NAMES = 500


class OpenMazeScreen(ChoiceScreen):
    def __init__(self, start: Callable[[Session], None]) -> None:
        super().__init__("Open a maze file")
        self._start = start
        self._folder = Path()
        self._path = PathInput(placeholder="Type a path, or choose below")
        self.options.can_focus = False

    def body(self) -> Widget:
        return Vertical(self._path, self.options, id="body")

    def on_mount(self) -> None:
        self._open(self._folder)

    async def action_choose(self) -> None:
        if typed := await self._path.typed():
            self._open(self._folder / typed)
        else:
            await super().action_choose()

    @work(exclusive=True)
    async def _open(self, path: Path) -> None:
        self.tell("Reading…", Tone.GUIDE)
        with self.telling_refusals():
            if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on an overlong name
                self._list(path)
            else:
                self._start(await off_thread(lambda _: setups.classic(path)))

    def _list(self, folder: Path) -> None:
        try:
            whole_path = folder.resolve()
            with os.scandir(folder) as entries:
                # Unlike the entry's own is_dir, this does not raise on a looping link.
                names = [(not os.path.isdir(it), it.name) for it in entries if it.name[0] != "."]  # noqa: PTH112
        except OSError as error:
            raise file_error(folder, f"cannot be listed ({reason(error)})") from None
        self._folder = folder
        self._path.value = ""
        self.title_bar.show("Open a maze file", printable(whole_path.name))
        more = f"Only {_LISTED_NAMES} names are listed; type any other." * (
            len(names) > _LISTED_NAMES
        )
        listed = [(False, ".."), *sorted(names)[:_LISTED_NAMES]]
        self.offer(
            [
                Choice(
                    printable(name) + ("" if is_file else "/"),
                    partial(self._open, Path(os.path.normpath(folder / name))),
                    more,
                )
                for is_file, name in listed
            ]
        )
