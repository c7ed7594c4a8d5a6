from squirrel_tui import Piece


class Key(Piece):
    symbol = "K"


class Door(Piece):
    symbol = "D"

    def can_enter(self, squirrel):
        return len(self.maze.find(Key)) < 2
