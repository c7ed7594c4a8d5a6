"""A field for a file's path."""

from dataclasses import replace

from textual.binding import Binding
from textual.widgets import Input

from squirrel_tui.support.files import typed_path
from squirrel_tui.support.text import printable


class PathInput(Input):
    """Reads its text as a shell would."""

    # With priority, Home or Backspace cannot be overtaken by the letters typed after it.
    BINDINGS = [replace(it, priority=True) for it in Binding.make_bindings(Input.BINDINGS)]

    def validate_value(self, value: str) -> str:
        return printable(value)  # a paste may hold escape codes

    @property
    def path(self) -> str:
        return typed_path(self.value)
