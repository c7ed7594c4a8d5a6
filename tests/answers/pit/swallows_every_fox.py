from squirrel_tui import Piece


class Pit(Piece):
    symbol = "U"
    stays = True
    is_filled = False

    def can_enter(self, squirrel):
        return self.is_filled

    def lets_in(self, hunter):
        return True

    def on_hunter(self, hunter):
        self.is_filled = True
        hunter.remove()
