from squirrel_tui import Piece


class Key(Piece):
    symbol = "K"

    def on_enter(self, squirrel):
        for door in self.maze.find(Door):
            door.remove()


class Door(Piece):
    symbol = "D"

    def can_enter(self, squirrel):
        return False
