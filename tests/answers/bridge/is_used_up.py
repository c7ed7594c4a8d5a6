from squirrel_tui import Piece


class Bridge(Piece):
    symbol = "B"
    crossings = 0

    def can_enter(self, squirrel):
        return self.crossings < 2

    def on_enter(self, squirrel):
        self.crossings += 1
