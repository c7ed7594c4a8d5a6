from squirrel_tui import Piece


class Key(Piece):
    symbol = "K"

    def on_enter(self, squirrel):
        squirrel.has_key = True


class Door(Piece):
    symbol = "D"

    def can_enter(self, squirrel):
        return hasattr(squirrel, "has_key")
