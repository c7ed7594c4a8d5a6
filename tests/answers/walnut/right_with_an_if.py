import squirrel_tui


class Walnut(squirrel_tui.Nut):
    symbol = "W"
    name = "A big walnut"
    LEAST = 20

    def points_after(self, points):
        if points < self.LEAST:
            return self.LEAST
        return points
