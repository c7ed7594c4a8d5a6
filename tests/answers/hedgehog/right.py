from squirrel_tui import Movable, Piece


class Hedgehog(Piece, Movable):
    symbol = "H"
    heading = 1

    def can_enter(self, squirrel):
        return False

    def on_turn(self, squirrel):
        if self.maze.available(self.row, self.column + self.heading):
            self.move("r" if self.heading > 0 else "l")
        else:
            self.heading = -self.heading

    def move(self, direction):
        return self.put(self.row, self.column + (1 if direction == "r" else -1))
