"""The least that a Textual app can do to move an @, and so the floor under any app's latency."""

from textual.app import App
from textual.widgets import Static


class Barest(App):
    CSS = "Static { height: 100%; }"
    column = 0

    def compose(self):
        self.board = Static("@", markup=False)
        yield self.board

    def on_key(self, event):
        self.column += {"left": -1, "right": 1}.get(event.key, 0)
        self.board.update(" " * self.column + "@", layout=False)


if __name__ == "__main__":
    Barest().run()
