from squirrel_tui import Fox


def distance(one, other):
    return sum(abs(a - b) for a, b in zip(one.position, other.position, strict=True))


class SleepyFox(Fox):
    name = "Dozer"

    def on_turn(self, squirrel):
        if distance(self, squirrel) > 4:
            self.say("Zzz.")
            return
        Fox.on_turn(self, squirrel)
