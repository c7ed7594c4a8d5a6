from squirrel_tui import HungrySquirrelGame, Maze, Nut, play


class Walnut(Nut):
    symbol = "W"
    name = "Walnut"

    def points_after(self, points):
        return max(points, 20)


play(HungrySquirrelGame(Maze.from_text("*@ W*", pieces=[Walnut])))
