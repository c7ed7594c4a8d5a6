from squirrel_tui import Piece


class Key(Piece):
    symbol = "K"

    def on_enter(self, squirrel):
        """Called once the squirrel has stepped here. The key is then used up."""


class Door(Piece):
    symbol = "D"

    def can_enter(self, squirrel):
        """Whether the squirrel may step here."""
        return False
