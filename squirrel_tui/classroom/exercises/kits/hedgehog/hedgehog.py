from squirrel_tui import Piece


class Hedgehog(Piece):
    symbol = "H"

    def on_turn(self, squirrel):
        """Called after each of the squirrel's moves."""
