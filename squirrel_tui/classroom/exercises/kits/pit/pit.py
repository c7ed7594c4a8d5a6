from squirrel_tui import Piece


class Pit(Piece):
    symbol = "U"

    def can_enter(self, squirrel):
        """Whether the squirrel may step here."""
        return False

    def lets_in(self, hunter):
        """Whether a fox may step here."""
        return False

    def on_hunter(self, hunter):
        """Called once a fox has stepped here."""
