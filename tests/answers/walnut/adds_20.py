from squirrel_tui import Nut


class Walnut(Nut):
    symbol = "W"
    name = "Walnut"

    def points_after(self, points):
        return points + 20
