from squirrel_tui import Fox, Piece


class Pit(Piece):
    symbol = "U"

    def can_enter(self, squirrel):
        return False

    def lets_in(self, hunter):
        return True

    def on_hunter(self, hunter):
        self.maze.find(Fox)[0].remove()
