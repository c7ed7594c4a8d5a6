from squirrel_tui import Piece


class Bridge(Piece):
    symbol = "B"
    stays = True
    crossings = 0

    def can_enter(self, squirrel):
        return self.crossings < 2

    def on_enter(self, squirrel):
        Bridge.crossings += 1
