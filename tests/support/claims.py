"""What each sentence of advice on a chase claims, checked by brute force on the second rules.

A sentence that no pattern here matches fails the check. So new advice needs a new claim: a function
under `@claim`, which is given the scene and the parts of the sentence, and says whether it is true.
"""

import re
from collections import deque
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise, takewhile

from tests.support.chase_rules import STEPS, after, beside, start_of, steps_of_a_turn

SYMBOLS = {"almond": "A", "peanut": "P", "cashew": "C"}
_PARTS = {
    "fox": r"(?P<fox>the fox|fox \d)",
    "log": r"(?P<log>the log(?: at \d+,\d+)?)",
    "mover": r"(?P<mover>the fox|fox \d|the log(?: at \d+,\d+)?)",
    "cell": r"(?P<cell>\d+,\d+)",
    "it": r"the (?P<it>\w+ at \d+,\d+)",
    "fence": r"the (?P<fence>\w+ at \d+,\d+)",
    "name": r"(?P<name>almond|peanut)",
    "moves": r"(?P<moves>\d+) (?:more )?moves?",
    "bearing": r"(?:, with you (?P<bearing>\d+ \w+(?: and \d+ \w+)?) of it)?",
    "number": r"(?P<number>\d+)",
    "route": r"(?P<route>(?:\w+ \d+(?:, )?)+)",
}
_CLAIMS = []


class Truth:
    """Every state of a board, and the fewest moves that win from each."""

    def __init__(self, picture):
        self.start = start_of(picture)
        self.moves = {}
        came_from = {self.start: []}
        queue = deque([self.start])
        while queue:
            state = queue.popleft()
            self.moves[state] = {way: it for way in STEPS if (it := after(state, way))}
            for then in self.moves[state].values():
                if then not in came_from:
                    queue.append(then)
                came_from.setdefault(then, []).append(state)
        self.to_go = {state: 0 for state in self.moves if state.ending == "won"}
        queue = deque(self.to_go)
        while queue:
            state = queue.popleft()
            for before in came_from[state]:
                if before not in self.to_go:
                    self.to_go[before] = self.to_go[state] + 1
                    queue.append(before)

    def along(self, route, start=None):
        states = [start or self.start]
        for way in route:
            states.append(self.moves[states[-1]][way])
        return states

    def best_moves(self, state):
        goal = self.to_go.get(state, 0) - 1
        return {way: it for way, it in self.moves[state].items() if self.to_go.get(it) == goal}

    def best_ways(self, state):
        """Each as its states, from this one to the win."""
        if state.ending:
            return [[state]]
        ways = [way for it in self.best_moves(state).values() for way in self.best_ways(it)]
        return [[state, *way] for way in ways]

    def positions(self):
        """A route to each position on any best route."""
        routes = {self.start: ""}
        queue = deque(routes)
        while queue:
            state = queue.popleft()
            for way, then in self.best_moves(state).items():
                if then not in routes and not then.ending:
                    routes[then] = routes[state] + way
                    queue.append(then)
        return list(routes.values())

    def reachable(self, state):
        found = {state}
        queue = [state]
        while queue:
            new = set(self.moves[queue.pop()].values()) - found
            found |= new
            queue += new
        return found


@dataclass(frozen=True)
class Scene:
    """`made` leads to the board on screen. In a review, `move` is the one that was made next."""

    truth: Truth
    made: str
    move: str = ""
    text: str = ""  # all of the advice
    walks: object = None  # gives the routes by which the game itself would walk to a cell

    @property
    def now(self):
        return self.truth.along(self.made)[-1]

    @property
    def next(self):
        return self.truth.moves[self.now][self.move]

    @property
    def to_go(self):
        return self.truth.to_go.get(self.now)

    @property
    def par(self):
        return self.truth.to_go[self.truth.start]

    def fox_called(self, name):
        """Its place among the foxes. Its badge is its place in the order of moving."""
        cells = self.now.fox_cells
        assert (name == "the fox") == (len(cells) == 1)
        cell = cells[0 if name == "the fox" else int(name[-1]) - 1]
        return self.now.foxes.index((cell, False))

    def mover_called(self, name):
        """A function that gives its cell in any state, or None once it is gone."""
        if "fox" in name:
            fox = self.fox_called(name)
            return lambda state: None if state.foxes[fox].is_gone else state.foxes[fox].cell
        place = name.partition(" at ")[2]
        assert bool(place) == (len(self.now.logs) > 1)
        log = self.now.logs.index(_cell(place)) if place else 0
        return lambda state: state.logs[log]

    def rests(self, mover, cell):
        """Each stay of a mover on a cell that begins on a first leg, and the state after it."""
        cell_in = self.mover_called(mover)
        for way, leg in self.first_legs() if cell_in(self.now) != cell else ():
            for begin in range(1, len(leg)):
                stay = list(takewhile(lambda state: cell_in(state) == cell, way[begin:-1]))
                if stay:
                    yield way[begin : begin + len(stay) + 1]

    def food_called(self, words):
        name, _, place = words.partition(" at ")
        cell = _cell(place)
        assert self.now.food_at(cell) == SYMBOLS[name]
        return cell

    def first_legs(self):
        """Each best way on, and its part up to the first nut that it eats."""
        for way in self.truth.best_ways(self.now):
            meal = next(n for n in range(1, len(way)) if way[n].points > way[n - 1].points)
            yield way, way[: meal + 1]

    def legs_to(self, cell):
        return [(way, leg) for way, leg in self.first_legs() if leg[-1].squirrel == cell]

    def can_come_about(self, is_so):
        """On a best way, before any other nut, and with a fox's answer still to come."""
        legs = (leg for _, leg in self.first_legs())
        return any(is_so(state) for leg in legs for state in leg[1:] if not state.ending)

    def shortest_ways(self, goal, shuns_cashews):
        floor = self.now.floor - self.now.burrows - set(self.now.logs)
        if shuns_cashews:
            floor = {cell for cell in floor if self.now.food_at(cell) != "C"}
        ways = [("", self.now.squirrel)]
        passed = set()
        while ways and all(cell != goal for _, cell in ways):
            passed |= {cell for _, cell in ways}
            ways = [(route + way, beside(cell, way)) for route, cell in ways for way in STEPS]
            ways = [(route, cell) for route, cell in ways if cell in floor - passed]
        return [route for route, cell in ways if cell == goal]

    def keeps_the_win(self, route):
        state = self.now
        for way in route:
            state = self.truth.moves[state].get(way)
            if state is None:
                return False
        return state in self.truth.to_go

    def is_clear_to(self, goal):
        routes = [*self.shortest_ways(goal, True), *self.shortest_ways(goal, False)]
        return all(map(self.keeps_the_win, [*routes, *self.walks(goal)]))


def _cell(text):
    return tuple(map(int, text.split(",")))


def _route(runs):
    """From ["up 2", "1 left"] to "uul"."""
    parts = (sorted(run.split()) for run in runs)
    return "".join(word[0] * int(times) for times, word in parts)


def _is_stuck(state, fox, cell):
    return state.foxes[fox] == (cell, False) and state.step_of(state.foxes[fox]) is None


def _is_held_by(state, fox, cell):
    it = state.foxes[fox]
    return _is_stuck(state, fox, it.cell) and cell in state.cells_ahead_of(it)


def claim(pattern):
    """`{fox}` and the like stand for a part of the sentence. A pattern may span two sentences."""

    def register(is_true):
        _CLAIMS.append((re.compile(pattern.format(**_PARTS) + r"\.(?: |$)"), is_true))
        return is_true

    return register


def check(scene, text):
    """Gives the names of the claims that were made. Each must be true."""
    scene = replace(scene, text=text)
    names = []
    while text:
        matches = ((pattern.match(text), is_true) for pattern, is_true in _CLAIMS)
        match, is_true = next((it for it in matches if it[0]), (None, None))
        assert match, f"no claim is known for: {text}"
        assert is_true(scene, **match.groupdict()), f"after {scene.made!r}: {match[0]}"
        names.append(is_true.__name__)
        text = text[match.end() :]
    return names


def all_claims():
    return {is_true.__name__ for _, is_true in _CLAIMS}


# The first hint.


@claim("Par is still in reach, with {moves} to go")
def in_reach(scene, moves):
    return scene.to_go == int(moves) == scene.par - len(scene.made)


@claim("Par is out of reach: the best from here is {number}")
def out_of_reach(scene, number):
    return len(scene.made) + scene.to_go == int(number) > scene.par


@claim("Par is out of reach")
def over_par(scene):
    return len(scene.made) + scene.to_go > scene.par


@claim("Fox {number} is now {fox}")
def renamed(scene, number, fox):
    before = replace(scene, made=scene.made[:-1])
    return before.fox_called(f"fox {number}") == scene.fox_called(fox) and fox != f"fox {number}"


@claim("This game can no longer be won")
def lost(scene):
    return scene.to_go is None


@claim("Par was last in reach (?:at the start|after move {number})")
def last_in_reach(scene, number):
    moves = int(number or 0)
    then, later = scene.truth.along(scene.made)[moves : moves + 2]
    is_on_par = scene.truth.to_go[then] == scene.par - moves
    return is_on_par and later not in scene.truth.best_moves(then).values()


# Ideas.


@claim("Get {fox} stuck at {cell}")
def park(scene, fox, cell):
    fox, cell = scene.fox_called(fox), _cell(cell)
    is_so_now = _is_stuck(scene.now, fox, cell)
    return not is_so_now and scene.can_come_about(lambda it: _is_stuck(it, fox, cell))


@claim("Draw {fox} out from behind {fence}, and get it stuck at {cell}")
def park_from_a_fence(scene, fox, fence, cell):
    is_behind = _is_held_by(scene.now, scene.fox_called(fox), scene.food_called(fence))
    return is_behind and park(scene, fox, cell)


@claim(r"The {name} is a fence before it is a meal\. Get {fox} stuck beside it, at {cell}")
def shield(scene, name, fox, cell):
    number, place = scene.fox_called(fox), _cell(cell)

    def is_fenced(state):
        ahead = map(state.food_at, state.cells_ahead_of(state.foxes[number]))
        return _is_stuck(state, number, place) and SYMBOLS[name] in ahead

    states = (state for way, _ in scene.first_legs() for state in way[1:-1])
    return park(scene, fox, cell) and any(map(is_fenced, states))


@claim("Make one fox block another: get {fox} stuck at {cell}")
def jam(scene, fox, cell):
    number, place = scene.fox_called(fox), _cell(cell)

    def is_jammed(state):
        is_blocked = any(_is_held_by(state, number, other) for other in state.fox_cells)
        return is_blocked and _is_stuck(state, number, place)

    return park(scene, fox, cell) and scene.can_come_about(is_jammed)


@claim("Lure {fox} until it stands at {cell}{bearing}")
def lure(scene, fox, cell, bearing=None):
    fox, place = scene.fox_called(fox), _cell(cell)
    you = bearing and reduce(beside, _route(bearing.split(" and ")), place)

    def is_so(state):
        return state.foxes[fox] == (place, False) and you in (None, state.squirrel)

    return not is_so(scene.now) and scene.can_come_about(is_so)


@claim("Lure {fox} from behind {fence} until it stands at {cell}{bearing}")
def lure_from_a_fence(scene, fox, fence, cell, bearing):
    is_behind = _is_held_by(scene.now, scene.fox_called(fox), scene.food_called(fence))
    return is_behind and lure(scene, fox, cell, bearing)


def _pieces(state, name):
    return {"log": state.logs, "gate": filter(state.is_shut, state.gates)}[name]


@claim("Get {fox} stuck behind the (?P<piece>log|gate), at {cell}")
def trap(scene, fox, piece, cell):
    number, place = scene.fox_called(fox), _cell(cell)

    def is_trapped(state):
        is_held = any(_is_held_by(state, number, it) for it in _pieces(state, piece))
        return is_held and _is_stuck(state, number, place)

    return park(scene, fox, cell) and scene.can_come_about(is_trapped)


@claim("Let {fox} through the gate, and shut it out: get it stuck at {cell}")
def shut_out(scene, fox, cell):
    number, place = scene.fox_called(fox), _cell(cell)
    for _, leg in scene.first_legs():
        passed = set()
        for now, then in pairwise(leg):
            way = next(way for way, it in scene.truth.moves[now].items() if it == then)
            passed |= {state.foxes[number].cell for state in steps_of_a_turn(now, way)}
            if _is_stuck(then, number, place) and any(map(then.is_shut, passed)):
                return park(scene, fox, cell)
    return False


@claim("Push {log} to {cell}")
def push(scene, log, cell):
    return any(scene.rests(log, _cell(cell)))


@claim("Push {log} to {cell}, to hold a fox")
def block(scene, log, cell):
    states = (state for stay in scene.rests(log, _cell(cell)) for state in stay[:-1])
    return any(_is_held_by(it, fox, _cell(cell)) for it in states for fox in range(len(it.foxes)))


@claim("Get {mover} onto the plate at {cell}, to open the gate for you")
def press(scene, mover, cell):
    moves = (move for stay in scene.rests(mover, _cell(cell)) for move in pairwise(stay))
    is_used = any(
        then.squirrel in then.gates and now.squirrel not in now.plates for now, then in moves
    )
    return is_used and _cell(cell) in scene.now.plates


def _jumps(scene, cell):
    exits = scene.now.burrows - {cell}
    return cell in scene.now.burrows and scene.can_come_about(lambda it: it.squirrel in exits)


@claim("Take the burrow at {cell}")
def jump(scene, cell):
    return _jumps(scene, _cell(cell)) and scene.now.squirrel != _cell(cell)


@claim("Step off the burrow at {cell}, and then take it")
def jump_again(scene, cell):
    return _jumps(scene, _cell(cell)) and scene.now.squirrel == _cell(cell)


@claim("Then take a burrow")
def then_jump(scene):
    """After the fox has come to the cell that the sentence before has named."""
    place = _cell(re.findall(r"\d+,\d+", scene.text)[-1])
    for _, leg in scene.first_legs():
        there = [n for n in range(1, len(leg)) if place in leg[n].fox_cells]
        if there and any(it.squirrel in it.burrows for it in leg[there[0] + 1 :]):
            return True
    return False


@claim("Use the plate to get into the gate at {cell}")
def enter_a_gate(scene, cell):
    is_a_gate = _cell(cell) in scene.now.gates
    return is_a_gate and scene.can_come_about(lambda it: it.squirrel == _cell(cell))


@claim("Lead {fox} onto {it}")
def poison(scene, fox, it):
    fox, cell = scene.fox_called(fox), scene.food_called(it)
    return scene.can_come_about(lambda state: state.foxes[fox] == (cell, True))


@claim("Eat {it} yourself: it is worth the price")
def toll(scene, it):
    cell = scene.food_called(it)
    legs = (leg for _, leg in scene.first_legs())
    moves = (move for leg in legs for move in pairwise(leg))
    return any(then.squirrel == cell and then.points < now.points for now, then in moves)


@claim("Eat {it}, so that its cell can hold a fox")
def den(scene, it):
    cell = scene.food_called(it)
    ways = (way for way, _ in scene.legs_to(cell))
    return any(sum(cell in state.fox_cells for state in way[:-1]) >= 3 for way in ways)


@claim("Take a longer way to {it}")
def detour(scene, it):
    cell = scene.food_called(it)
    shortest = len(scene.shortest_ways(cell, False)[0])
    return any(len(leg) - 1 > shortest for _, leg in scene.legs_to(cell))


@claim("Go for {it} (?:first|next)")
def next_nut(scene, it):
    return scene.legs_to(scene.food_called(it)) != []


@claim(r"The way is clear(?: now)?\. Run for {it}")
def clear_dash(scene, it):
    return next_nut(scene, it) and scene.is_clear_to(scene.food_called(it))


@claim("Run for {it}, but choose your way with care")
def risky_dash(scene, it):
    return next_nut(scene, it) and not scene.is_clear_to(scene.food_called(it))


@claim("Leave {fence} for now, to hold a fox back")
def fence_left(scene, fence):
    cell = scene.food_called(fence)
    states = (it for _, leg in scene.first_legs() for it in leg[1:] if it.food_at(cell))
    return any(_is_held_by(it, fox, cell) for it in states for fox in range(len(it.foxes)))


@claim("(?P<verb>Go|To begin, go) {route}")
def way(scene, verb, route):
    """The moves are best ones. After "Go", the idea is carried out."""
    route = _route(route.split(", "))
    end = scene.truth.along(route, scene.now)[-1]
    idea = re.sub(r"Leave .*? back\.", "", scene.text)
    aim = _cell(re.findall(r"\d+,\d+", idea)[-1])
    is_there = aim in (end.squirrel, *end.logs, *(fox.cell for fox in end.foxes))
    if "Take the burrow" in idea or "then take it" in idea:
        is_there = {aim, end.squirrel} == end.burrows
    return scene.truth.to_go.get(end) == scene.to_go - len(route) and (is_there or verb != "Go")


# The review.


@claim("Move {number} lost the game")
def fatal_move(scene, number):
    is_this_one = int(number) == len(scene.made) + 1
    return is_this_one and scene.to_go is not None and scene.next not in scene.truth.to_go


@claim("Move {number} cost {moves}")
def costly_move(scene, number, moves):
    cost = 1 + scene.truth.to_go[scene.next] - scene.to_go
    return (int(number), int(moves)) == (len(scene.made) + 1, cost)


def _is_ruled_out(scene, is_so):
    """It could be done before the move. The move did not do it, and no later one can."""
    later = (it for it in scene.truth.reachable(scene.next) if it.ending != "lost")
    return not any(map(is_so, later))


@claim("It missed the chance to get {fox} stuck at {cell}")
def missed_parking(scene, fox, cell):
    number, place = scene.fox_called(fox), _cell(cell)
    return park(scene, fox, cell) and _is_ruled_out(scene, lambda it: _is_stuck(it, number, place))


@claim("It missed the chance to lure {fox} until it stands at {cell}")
def missed_lure(scene, fox, cell):
    number, there = scene.fox_called(fox), (_cell(cell), False)
    is_ruled_out = _is_ruled_out(scene, lambda it: it.foxes[number] == there)
    return lure(scene, fox, cell) and is_ruled_out and scene.next.foxes[number] != there


@claim("It missed the chance to lead {fox} onto {it}")
def missed_poison(scene, fox, it):
    number, there = scene.fox_called(fox), (scene.food_called(it), True)
    is_ruled_out = _is_ruled_out(scene, lambda state: state.foxes[number] == there)
    return poison(scene, fox, it) and is_ruled_out and scene.next.foxes[number] != there


@claim("It missed the chance to (?:push|get) {mover} (?:to|onto the plate at) {cell}")
def missed_placing(scene, mover, cell):
    cell_in, place = scene.mover_called(mover), _cell(cell)
    is_ruled_out = _is_ruled_out(scene, lambda state: cell_in(state) == place)
    return any(scene.rests(mover, place)) and is_ruled_out and cell_in(scene.next) != place


@claim("From this position, a win takes {moves}")
def rest(scene, moves):
    return scene.to_go == int(moves)
