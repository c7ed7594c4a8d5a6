from squirrel_tui import Fox


class SleepyFox(Fox):
    def on_turn(self, squirrel):
        if squirrel.row - self.row + abs(squirrel.column - self.column) <= 4:
            super().on_turn(squirrel)
