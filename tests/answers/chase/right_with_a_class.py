from copy import deepcopy

plan = []


class World:
    def __init__(self, view):
        self.me = view.position
        self.points = view.points
        self.foxes = list(view.foxes)
        self.food = dict(view.nuts) | dict(view.cashews)
        self.route = ""

    def key(self):
        return self.me, self.points, frozenset(self.foxes), frozenset(self.food)

    def is_won(self):
        return all(worth < 0 for worth in self.food.values())

    def survives(self, cell, view):
        self.me = cell
        self.points += self.food.pop(cell, 0)
        if self.points < 0 or cell in self.foxes:
            return False
        if not self.is_won():
            for fox in sorted(self.foxes):
                self.hunt(fox, view)
        return cell not in self.foxes

    def hunt(self, fox, view):
        self.foxes.remove(fox)
        for _ in range(2):
            cells = [it for it in view.neighbours(fox).values() if self.is_open(it)]
            closer = [it for it in cells if self.away(it) < self.away(fox)]
            fox = min(closer, key=lambda it: it[0] != fox[0], default=fox)
            if self.food.pop(fox, 0):
                return
        self.foxes.append(fox)

    def is_open(self, cell):
        return cell not in self.foxes and self.food.get(cell, 0) <= 0

    def away(self, cell):
        return abs(cell[0] - self.me[0]) + abs(cell[1] - self.me[1])


def search(view):
    worlds = [World(view)]
    seen = set()
    for world in worlds:
        if world.is_won():
            return world.route
        for direction, cell in view.neighbours(world.me).items():
            after = deepcopy(world)
            after.route += direction
            if after.survives(cell, view) and after.key() not in seen:
                seen.add(after.key())
                worlds.append(after)
    return ""


def move(view):
    if not plan:
        plan.extend(search(view))
    return plan.pop(0)
