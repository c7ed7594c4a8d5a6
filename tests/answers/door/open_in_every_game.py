from squirrel_tui import Piece


class Key(Piece):
    symbol = "K"

    def on_enter(self, squirrel):
        Door.is_open = True


class Door(Piece):
    symbol = "D"
    is_open = False

    def can_enter(self, squirrel):
        return Door.is_open
