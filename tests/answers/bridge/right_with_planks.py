from squirrel_tui import Piece


class Bridge(Piece):
    symbol = "B"
    stays = True

    def __init__(self, maze):
        super().__init__(maze)
        self.planks = ["first", "second"]

    def can_enter(self, squirrel):
        if not self.planks:
            self.say("The bridge is down.")
        return bool(self.planks)

    def on_enter(self, squirrel):
        self.planks.pop()
