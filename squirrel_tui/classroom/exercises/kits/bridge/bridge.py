from squirrel_tui import Piece


class Bridge(Piece):
    symbol = "B"
    stays = True  # or it would be used up by the first step

    def can_enter(self, squirrel):
        """Whether the squirrel may step here."""
        return True

    def on_enter(self, squirrel):
        """Called once the squirrel has stepped here."""
