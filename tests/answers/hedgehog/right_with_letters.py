from squirrel_tui import Movable, Piece

OPPOSITE = {"l": "r", "r": "l"}


class Hedgehog(Piece, Movable):
    symbol = "H"

    def __init__(self, maze):
        super().__init__(maze)
        self.facing = "r"

    def can_enter(self, squirrel):
        return False

    def move(self, direction):
        cell = self.position.step(direction)
        if self.maze.available(*cell):
            self.put(*cell)
        else:
            self.facing = OPPOSITE[direction]

    def on_turn(self, squirrel):
        self.move(self.facing)
