from squirrel_tui import Fox


class SleepyFox(Fox):
    def on_turn(self, squirrel):
        if abs(squirrel.row - self.row) + abs(squirrel.column - self.column) <= 4:
            for _ in range(2):
                self.move("l" if squirrel.column < self.column else "r")
