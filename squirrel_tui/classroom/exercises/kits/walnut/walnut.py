from squirrel_tui import Nut


class Walnut(Nut):
    symbol = "W"
    name = "Walnut"

    def points_after(self, points):
        """The squirrel's points once it has eaten this nut."""
        return points + 1  # Put the walnut's rule here.
