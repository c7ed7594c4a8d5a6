from squirrel_tui import Fox


class SleepyFox(Fox):
    is_awake = False

    def on_turn(self, squirrel):
        if abs(squirrel.row - self.row) + abs(squirrel.column - self.column) <= 4:
            self.is_awake = True
        if self.is_awake:
            super().on_turn(squirrel)
