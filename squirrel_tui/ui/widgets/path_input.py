"""A field for a file's path."""

from textual.widgets import Input

from squirrel_tui.core.files import typed_path
from squirrel_tui.core.text import printable
from squirrel_tui.ui.background import caught_up


class PathInput(Input):
    def validate_value(self, value: str) -> str:
        return printable(value)  # a paste may hold escape codes

    async def typed(self) -> str:
        """The path, with the keys that came just before Enter included."""
        await caught_up(self)
        return typed_path(self.value)
