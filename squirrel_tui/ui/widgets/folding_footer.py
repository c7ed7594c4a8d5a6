"""The footer, which the stylesheet folds into two rows on a narrow screen."""

from textual.app import ComposeResult
from textual.widgets import Footer

_KEYS_A_ROW = 5


class FoldingFooter(Footer):
    """A footer with a fixed number of columns."""

    def compose(self) -> ComposeResult:
        for key in super().compose():
            key.add_class(f"-key-{getattr(key, 'key', '').lower()}")  # so that a rule can hide it
            yield key
        self.styles.grid_size_columns = _KEYS_A_ROW  # Footer has just set one column a key
