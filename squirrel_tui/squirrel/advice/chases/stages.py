"""Cutting a winning route through a chase into stages, each with the idea that it is there for.

A *detour* is a run of moves that lead away from the next nut. The best route wastes no move, so
each detour is made for something. What happens to a fox just after it is taken to be that reason.
Every stage is read off the real moves, so what it promises does happen on its route.

In chase 4 the almond is up and to the right, but the route begins down, down. That is a detour.
Three moves later the fox drops into a hollow, so the first stage is "park it there". No detour is
left after that, so the second stage is a dash for the almond.

Here `move`, `begin`, `end`, `meal` and the like count the moves made, and `fox` is a place in each
frame's list of foxes.
"""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.grid import Flood, Grid
from squirrel_tui.squirrel.advice.chases.trace import FoxState, Frame
from squirrel_tui.squirrel.entities import Fox, Nut

_SOON = 4  # moves; what happens later than this after a detour is not put down to it


class Idea(Enum):
    """Why a stage is there. The comment says what is true once it is over."""

    PARK = auto()  # the fox is stuck on the cell
    SHIELD = auto()  # the same, and the nut stops it before it leaves
    JAM = auto()  # the same, and another fox is what holds it
    LURE = auto()  # the fox has been drawn to the cell, and the squirrel is in its own place
    POISON = auto()  # the fox has eaten the cashew on the cell
    TOLL = auto()  # the squirrel has eaten the cashew on the cell
    DEN = auto()  # the nut on the cell is eaten, and a fox will later be stuck there
    DETOUR = auto()  # the nut on the cell is eaten, and not by a shortest way
    DASH = auto()  # the nut on the cell is eaten, by a shortest way


PLACES_A_FOX = (Idea.PARK, Idea.SHIELD, Idea.JAM, Idea.LURE)
_ENDS_IN_A_MEAL = (Idea.DEN, Idea.DETOUR, Idea.DASH)


class Stage(NamedTuple):
    """It takes the game from `begin` moves made to `end` moves made."""

    idea: Idea
    begin: int
    end: int
    cell: Position
    fox: int | None = None  # its place in each frame's list
    nut: Nut | None = None  # the one that is eaten, or that holds the fox
    fence: Nut | None = None  # another nut, which holds a fox up meanwhile
    squirrel: Position | None = None  # where it must stand at the end, if that matters

    @property
    def length(self) -> int:
        return self.end - self.begin

    def is_done_by(self, squirrel: Position, has_eaten: bool, fox: FoxState | None) -> bool:
        """By a move on any route, which leaves the squirrel there and the stage's fox so."""
        if fox is None:
            return has_eaten and squirrel == self.cell
        if self.squirrel not in (None, squirrel):
            return False
        if fox.cell != self.cell or fox.is_gone != (self.idea is Idea.POISON):
            return False
        return fox.is_stuck or self.idea in (Idea.LURE, Idea.POISON)

    def is_done_in(self, frame: Frame) -> bool:
        fox = None if self.fox is None else frame.foxes[self.fox]
        return self.is_done_by(frame.squirrel, frame.eaten is not None, fox)


class Stages:
    """`trace[n]` is the board after n moves. Its last move wins."""

    def __init__(self, trace: list[Frame], grid: Grid) -> None:
        self.trace = trace
        self._grid = grid

    def after(self, moves: int) -> Stage:
        """What is left of the stage that is under way once so many moves have been made."""
        meals = [move for move in range(1, moves + 1) if self.trace[move].is_a_meal]
        stage = self._next_stage(max(meals, default=0))
        while stage.end <= moves or self._is_in_place(stage, moves):
            stage = self._next_stage(stage.end)
        return self._rest_of(stage, moves)

    def same_aim_as(self, other: Stage, moves: int) -> Stage:
        """`other` was read off another route. This one does the same, after so many moves."""
        later = range(moves + 1, len(self.trace))
        end = next(move for move in later if other.is_done_in(self.trace[move]))
        stage = other._replace(end=end)
        if stage.fox is not None and stage.idea in (Idea.PARK, Idea.SHIELD, Idea.JAM):
            stage = self._stuck_stage(moves, end, stage.fox)
        return self._rest_of(stage, moves)

    def _is_in_place(self, stage: Stage, moves: int) -> bool:
        """A fox may leave its cell and come back. To ask for what is so already would mislead."""
        return stage.fox is not None and self.trace[moves].foxes[stage.fox].cell == stage.cell

    def _rest_of(self, stage: Stage, moves: int) -> Stage:
        """By now a detour may have been made, or a fox may have left its fence."""
        if stage.idea in _ENDS_IN_A_MEAL:
            return self._meal_stage(moves, stage.end)
        fences = []
        if stage.fox is not None and stage.idea in (Idea.PARK, Idea.LURE):
            fences = self.trace[moves].foxes[stage.fox].nuts_in_its_way
        return stage._replace(begin=moves, fence=fences[0] if fences else None)

    def _next_stage(self, begin: int) -> Stage:
        later = range(begin + 1, len(self.trace))
        meal = next(move for move in later if self.trace[move].is_a_meal)
        cashew_stage = self._cashew_stage(begin, meal)
        end = meal if cashew_stage is None else cashew_stage.end
        detours = self._detours(begin, meal)

        for number, detour in enumerate(detours):
            is_for_the_cashew = cashew_stage is not None and end <= detour[-1] + _SOON
            if is_for_the_cashew:
                break
            next_detour = detours[number + 1][0] if number + 1 < len(detours) else end
            stage = self._stage_of_detour(begin, detour, deadline=min(next_detour, end))
            if stage is not None:
                return stage
        return cashew_stage or self._meal_stage(begin, meal)

    def _detours(self, begin: int, meal: int) -> list[list[int]]:
        """Each is a list of the numbers of its moves."""
        trail = {
            move: self._grid.index(self.trace[move].squirrel) for move in range(begin, meal + 1)
        }
        # To go round a cashew is no detour.
        cashews = [self._grid.index(cell) for cell in self.trace[meal].cashews]
        distances = Flood(self._grid, cashews).distances(trail[meal], trail.values())

        def leads_away(move: int) -> bool:
            return distances[trail[move]] > distances[trail[move - 1]]

        runs = groupby(range(begin + 1, meal + 1), key=leads_away)
        return [list(moves) for is_a_detour, moves in runs if is_a_detour]

    # The stages that end with something eaten.

    def _cashew_stage(self, begin: int, meal: int) -> Stage | None:
        """Up to the first cashew that anyone eats, if that is no later than the meal."""
        for move in range(begin + 1, meal + 1):
            frame = self.trace[move]
            if frame.eaten is not None and not frame.is_a_meal:
                return Stage(Idea.TOLL, begin, move, frame.squirrel, nut=frame.eaten)
            for fox, state in enumerate(frame.foxes):
                if state.is_gone and not self.trace[move - 1].foxes[fox].is_gone:
                    return Stage(Idea.POISON, begin, move, state.cell, fox)
        return None

    def _meal_stage(self, begin: int, meal: int) -> Stage:
        cell = self.trace[meal].squirrel
        nut = self.trace[meal].eaten
        if self._becomes_a_den(cell, meal):
            return Stage(Idea.DEN, begin, meal, cell, nut=nut)
        foxes = range(len(self.trace[0].foxes))
        fences = [it for it in self._fences(range(begin + 1, meal + 1), foxes) if it is not nut]
        idea = Idea.DETOUR if self._detours(begin, meal) else Idea.DASH
        return Stage(idea, begin, meal, cell, nut=nut, fence=fences[0] if fences else None)

    def _becomes_a_den(self, cell: Position, meal: int) -> bool:
        for move in range(meal + 1, len(self.trace)):
            for fox, state in enumerate(self.trace[move].foxes):
                if state.cell == cell and self._stays_until(fox, move) >= move + 2:
                    return True
        return False

    # The stages that end with a fox in its place.

    def _stage_of_detour(self, begin: int, detour: list[int], deadline: int) -> Stage | None:
        """What the detour did to a fox before the move `deadline`; None if nothing."""
        turning_point = detour[-1]
        for move in range(turning_point, min(turning_point + _SOON + 1, deadline)):
            stage = self._parking(begin, move, held_until=move + 1)
            if stage is not None:
                return stage
        lure = self._lure(begin, detour, deadline)
        if lure is not None:
            return lure
        for move in range(detour[0], turning_point):
            stage = self._parking(begin, move, held_until=turning_point)
            if stage is not None:
                return stage
        return None

    def _lure(self, begin: int, detour: list[int], deadline: int) -> Stage | None:
        """If the detour's last move draws a fox on: one that was stuck, or else well in advance."""
        turning_point = detour[-1]
        is_early = turning_point + _SOON < deadline
        for fox, state in enumerate(self.trace[turning_point].foxes):
            was_stuck = any(self.trace[move - 1].foxes[fox].is_stuck for move in detour)
            if (was_stuck or is_early) and self._has_moved(fox, turning_point):
                squirrel = self.trace[turning_point].squirrel
                return Stage(Idea.LURE, begin, turning_point, state.cell, fox, squirrel=squirrel)
        return None

    def _parking(self, begin: int, move: int, held_until: int) -> Stage | None:
        """If this move leaves a fox against another, or else stuck up to `held_until`."""
        stages = []
        for fox, state in enumerate(self.trace[move].foxes):
            if not (state.is_stuck and self._has_moved(fox, move)):
                continue
            stage = self._stuck_stage(begin, move, fox)
            if stage.idea is Idea.JAM:
                return stage
            origin = self.trace[begin].foxes[fox].cell
            has_only_shuffled = origin == state.cell or origin.direction_to(state.cell) is not None
            if self._stays_until(fox, move) >= held_until and not has_only_shuffled:
                stages.append(stage)
        return stages[0] if stages else None

    def _stuck_stage(self, begin: int, end: int, fox: int) -> Stage:
        """Its idea is named for what holds the fox."""
        state = self.trace[end].foxes[fox]
        if any(isinstance(piece, Fox) for piece in state.in_its_way):
            return Stage(Idea.JAM, begin, end, state.cell, fox)
        nuts = self._fences(range(end, self._stays_until(fox, end) + 1), [fox])
        if nuts:
            return Stage(Idea.SHIELD, begin, end, state.cell, fox, nuts[0])
        return Stage(Idea.PARK, begin, end, state.cell, fox)

    # Reading the trace.

    def _has_moved(self, fox: int, move: int) -> bool:
        return self.trace[move].foxes[fox].cell != self.trace[move - 1].foxes[fox].cell

    def _fences(self, moves: range, foxes: Sequence[int]) -> list[Nut]:
        """The nuts that stop any of these foxes after any of these moves."""
        nuts = []
        for move in moves:
            for fox in foxes:
                nuts += self.trace[move].foxes[fox].nuts_in_its_way
        return nuts

    def _stays_until(self, fox: int, move: int) -> int:
        """The last move after which it is still stuck where it was after this one."""
        cell = self.trace[move].foxes[fox].cell
        last = move
        for later in range(move + 1, len(self.trace) - 1):  # no fox answers the winning move
            state = self.trace[later].foxes[fox]
            if state.cell != cell or state.is_gone:
                break
            last = later
        return last
