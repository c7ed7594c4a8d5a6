"""The squirrel, what it eats, and what hunts it."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from random import Random

from squirrel_tui.board.effects import Rule, effect_in_short, only_harms
from squirrel_tui.board.entity import NOT_AVAILABLE, Entity, Movable, Piece, name_of
from squirrel_tui.board.geometry import Direction
from squirrel_tui.board.hooks import foreseeable
from squirrel_tui.board.kinds import PACMAN_PIECES, in_maze_files
from squirrel_tui.board.maze import Maze
from squirrel_tui.guard import checked_rule, run_hook
from squirrel_tui.squirrel import messages
from squirrel_tui.squirrel.ending import Ending, death_at
from squirrel_tui.support.chance import pick
from squirrel_tui.support.errors import Blocked, Refused
from squirrel_tui.support.text import counted, printable

_BLIND_TRIES = 20


def in_a_sentence(name: str) -> str:
    """A piece's name as the middle of a sentence has it: "the cashew"."""
    return f"the {printable(str(name)).lower().removeprefix('poisonous ')}"


class Nut(Piece):
    """Something to eat. A kind of nut has a symbol, a name, and points or a rule of its own."""

    TOTAL_NUTS = 5
    NUTRITION_POINTS = 0

    def __init__(self, maze: Maze, chance: Random | None = None) -> None:
        super().__init__(maze)
        self._chance = chance

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    def nutrition_points(self) -> int:
        return self.NUTRITION_POINTS

    def points_after(self, points: int) -> int:
        """The squirrel's points once it has eaten this. It must depend on `points` alone."""
        return points + self.nutrition_points

    @property
    def points_rule(self) -> Rule:
        """`points_after`, as the game calls it: a mistake in it is told with its line."""
        return checked_rule(self, "points_after")

    @foreseeable
    def on_enter(self, squirrel: Squirrel) -> None:
        before = squirrel.points_collected
        after = self.points_rule(before)
        squirrel.points_collected = after
        if self.must_be_eaten:
            squirrel.total_nuts_eaten += 1
        self.say(messages.ate(self.name, after - before, after))

    @property
    def has_own_rule(self) -> bool:
        return type(self).points_after is not Nut.points_after

    @property
    def is_poisonous(self) -> bool:
        if self.has_own_rule:
            return only_harms(self.points_rule)
        return self.points_rule(0) < 0

    @cached_property
    def must_be_eaten(self) -> bool:
        return not (self.is_poisonous or self.stays)

    # How it looks. Unlike a plain property, a cached one may be replaced by a value.

    @cached_property
    def is_dangerous(self) -> bool:  # type: ignore[override]
        return self.is_poisonous

    @cached_property
    def legend_text(self) -> str:  # type: ignore[override]
        """Such as "+5", or "x2"."""
        return effect_in_short(self.points_rule)

    @property
    def tile_tone(self) -> str:  # type: ignore[override]
        is_rich = self.has_own_rule or self.nutrition_points >= Peanut.NUTRITION_POINTS
        return "rich" if is_rich else "good"

    def is_survivable_poison(self, points: int) -> bool:
        """Whether it is a toll that a squirrel with these points would survive."""
        if self.has_own_rule or self.has_behaviour:
            return False  # there is no telling without running the user's code
        return self.is_poisonous and points + self.nutrition_points >= 0

    def create(self, cells: Sequence[tuple[int, int]]) -> None:
        """Fall on a random free one of `cells`."""
        chance = self._chance or Random()
        # Trying a few at random spares us from sifting a million cells that are nearly all free.
        for _ in range(min(_BLIND_TRIES, len(cells))):
            cell = pick(chance, cells)
            if self.maze.available(*cell):
                self.put(*cell)
                return
        free = [cell for cell in cells if self.maze.available(*cell)]
        if not free:
            raise Refused(NOT_AVAILABLE)
        self.put(*pick(chance, free))


@in_maze_files
class Almond(Nut):
    """A small nut."""

    symbol = "A"
    name = "Almond"
    art = "almond"
    NUTRITION_POINTS = 5


@in_maze_files
class Peanut(Nut):
    """A rich nut."""

    symbol = "P"
    name = "Peanut"
    art = "peanut"
    NUTRITION_POINTS = 10


@in_maze_files
class PoisonousCashew(Nut):
    """A toll, or the death of a squirrel that cannot pay it. It is the end of any hunter."""

    symbol = "C"
    name = "Poisonous Cashew"
    art = "cashew"
    NUTRITION_POINTS = -15

    @foreseeable
    def lets_in(self, hunter: Entity) -> bool:
        return True

    @foreseeable
    def on_hunter(self, hunter: Entity) -> None:
        self.say(messages.poisoned(name_of(hunter), self.name))
        hunter.remove()


@in_maze_files
class Squirrel(Piece, Movable):
    """The player. It never asks what a thing is, only whether it may step there."""

    symbol = "@"
    art = "squirrel"
    tile_tone = "player"
    stays = True  # whatever lands on it does not take it out of the maze
    ending: Ending | None = None
    has_had_nuts_to_find = False  # a board that never had a nut is not won by having none

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.points_collected = 0
        self.total_nuts_eaten = 0

    @property
    def has_behaviour(self) -> bool:
        """The solvers know how our own squirrel moves, but a subclass may move in any way."""
        return type(self) is not Squirrel

    def move(self, direction: str) -> Entity | None:
        """Step one cell, and return what was there, if anything."""
        ahead = self.position.step(Direction.parse(direction))
        if not self.maze.contains(*ahead):
            raise Blocked(messages.EDGE_IN_THE_WAY)
        found = self.maze[ahead]
        if found is not None and not run_hook(found, "can_enter", self):
            name = "" if self.maze.is_wall(*ahead) else name_of(found)
            raise Blocked(self.maze.words_said() or messages.in_the_way(name))
        if found is not None:
            run_hook(found, "before_enter", self)
        self.put(*ahead)
        if found is not None:
            run_hook(found, "on_enter", self)
            # Now, and not only after the move: a subclass may take a second step, onto a nut.
            self._end_with(death_at(self.points_collected, name_of(found)))
        return found

    @foreseeable
    def lets_in(self, hunter: Entity) -> bool:
        return True

    @foreseeable
    def on_hunter(self, hunter: Entity) -> None:
        self.lose(messages.caught(name_of(hunter).lower(), self.points_collected))

    def win(self, text: str = "") -> None:
        """End the game, with these words or the usual ones."""
        words = printable(str(text)) or messages.won(self.points_collected)
        self._end_with(Ending(won=True, text=words))

    def lose(self, text: str) -> None:
        self._end_with(Ending(won=False, text=printable(str(text))))

    def _end_with(self, ending: Ending | None) -> None:
        """The first ending stands."""
        if ending is not None and self.ending is None:
            self.ending = ending


@in_maze_files
class Fox(Piece, Movable):
    """Takes two steps towards the squirrel after each of its moves, sideways first.

    Like the squirrel, it never asks what a thing is, only whether it may step there.
    """

    symbol = "F"
    STEPS = 2

    art = "fox"
    is_dangerous = True

    @cached_property
    def name(self) -> str:
        """That of its class, so that a `SleepyFox` is a "Sleepy Fox"."""
        return re.sub("(?<=[a-z])(?=[A-Z])", " ", type(self).__name__)

    @cached_property
    def legend_text(self) -> str:  # type: ignore[override]
        return counted(self.STEPS, "step")

    @cached_property
    def rule_text(self) -> str:  # type: ignore[override]
        if self._has_its_own_turn:
            return ""
        return messages.hunters_first_rule(name_of(self).lower(), self.STEPS)

    @cached_property
    def help_text(self) -> str:  # type: ignore[override]
        return messages.hunters_rules(name_of(self).lower(), self.STEPS)

    def can_enter(self, squirrel: Squirrel) -> bool:
        return False

    def on_turn(self, squirrel: Squirrel) -> None:
        for _ in range(self.STEPS):
            direction = self._way_to(squirrel)
            if direction is None:
                return
            found = self.move(direction)
            if found is not None:
                run_hook(found, "on_hunter", self)
            if self not in self.maze or squirrel.ending is not None:
                return

    def move(self, direction: str) -> Entity | None:
        return self.put(*self.position.step(Direction.parse(direction)))

    def looks_stuck(self, squirrel: Squirrel) -> bool:
        return not self._has_its_own_turn and self._way_to(squirrel) is None

    def is_on_the_move(self, squirrel: Squirrel) -> bool:
        return not self._has_its_own_turn and self._way_to(squirrel) is not None

    @property
    def _has_its_own_turn(self) -> bool:
        """If a subclass has, there is no telling what it will do."""
        return type(self).on_turn is not Fox.on_turn

    def directions_towards(self, squirrel: Squirrel) -> list[str]:
        """Those that would bring it closer, in the order in which it tries them."""
        directions = []
        if squirrel.column != self.column:
            directions.append("r" if squirrel.column > self.column else "l")
        if squirrel.row != self.row:
            directions.append("d" if squirrel.row > self.row else "u")
        return directions

    def _way_to(self, squirrel: Squirrel) -> str | None:
        """None if it is stuck."""
        for direction in self.directions_towards(squirrel):
            ahead = self.maze[self.position.step(direction)]
            if ahead is None or run_hook(ahead, "lets_in", self):
                return direction
        return None


PACMAN_PIECES.update({"P": Squirrel.symbol, ".": Almond.symbol})
