from squirrel_tui import Piece


class Key(Piece):
    symbol = "K"


class Door(Piece):
    symbol = "D"
    turns = 0

    def on_turn(self, squirrel):
        self.turns += 1

    def can_enter(self, squirrel):
        return self.turns >= 2
