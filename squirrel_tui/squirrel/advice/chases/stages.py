"""Cutting a winning route through a chase into stages, each with the idea that it is there for.

Some moves plainly matter; landmarks.py finds those. Between them, a *detour* is a run of moves that
lead away from where the squirrel is going. The best route wastes no move, so each detour is made
for something. What happens to a fox just after it is taken to be that reason. Every stage is read
off the real moves, so what it promises does happen on its route.

In chase 4 the almond is up and to the right, but the route begins down, down. That is a detour.
Three moves later the fox drops into a hollow, so the first stage is "park it there". No detour is
left after that, so the second stage is a dash for the almond.

Here `move`, `begin`, `end`, `meal` and the like count the moves made, and `fox` is a place in each
frame's list of movers.
"""

from itertools import groupby

from squirrel_tui.board.geometry import Position
from squirrel_tui.board.grid import Flood, Grid
from squirrel_tui.squirrel.advice.chases.landmarks import (
    first_landmark,
    is_more_than_a_step,
    placing_stage,
    stuck_stage,
)
from squirrel_tui.squirrel.advice.chases.stage import (
    ENDS_IN_A_MEAL,
    LEAVES_A_FOX_STUCK,
    PUTS_TO_USE,
    Idea,
    Stage,
)
from squirrel_tui.squirrel.advice.chases.trace import Trace

_SOON = 4  # moves; what happens later than this after a detour is not put down to it


class Stages:
    """The last move of the trace wins."""

    def __init__(self, trace: Trace, grid: Grid) -> None:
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
        return self._rest_of(other._replace(end=end), moves)

    def _is_in_place(self, stage: Stage, moves: int) -> bool:
        """A fox may leave its cell and come back. To ask for what is so already would mislead."""
        return stage.mover is not None and self.trace[moves].movers[stage.mover].cell == stage.cell

    def _rest_of(self, stage: Stage, moves: int) -> Stage:
        """Its idea is read afresh: a detour may have been made, or a fox have left its fence."""
        mover = stage.mover
        if stage.idea in ENDS_IN_A_MEAL:
            return self._meal_stage(moves, stage.end)
        if mover is None or stage.idea is Idea.POISON:
            return stage._replace(begin=moves)
        if stage.idea in LEAVES_A_FOX_STUCK:
            stage = stuck_stage(self.trace, moves, stage.end, mover)
        elif stage.idea in PUTS_TO_USE:
            stage = placing_stage(self.trace, moves, stage.end, mover)
        fences = []
        if stage.idea in (Idea.PARK, Idea.LURE):
            fences = self.trace[moves].movers[mover].nuts_in_its_way
        return stage._replace(
            begin=moves,
            fence=fences[0] if fences else None,
            is_before_a_jump=self._is_before_a_jump(stage),
        )

    def _is_before_a_jump(self, stage: Stage) -> bool:
        if stage.mover not in self.trace.foxes or self.trace[stage.end].is_a_meal:
            return False
        return self._next_stage(stage.end).idea is Idea.JUMP

    def _next_stage(self, begin: int) -> Stage:
        later = range(begin + 1, len(self.trace))
        meal = next(move for move in later if self.trace[move].is_a_meal)
        landmark = first_landmark(self.trace, begin, meal)
        end = meal if landmark is None else landmark.end
        detours = self._detours(begin, self._end_of_the_walk(begin, meal))
        # A detour is no way to reach a burrow or a gate, so there it must be for a fox.
        is_an_entrance = landmark is not None and landmark.squirrel is not None

        for number, detour in enumerate(detours):
            if landmark is not None and not is_an_entrance and end <= detour[-1] + _SOON:
                return landmark
            next_detour = detours[number + 1][0] if number + 1 < len(detours) else end
            stage = self._stage_of_detour(begin, detour, deadline=min(next_detour, end))
            if stage is not None:
                return stage
        lure = self._drawing_over(begin, detours[-1][-1]) if is_an_entrance and detours else None
        return lure or landmark or self._meal_stage(begin, meal)

    def _end_of_the_walk(self, begin: int, meal: int) -> int:
        """The meal, or the last move before one that is more than a step."""
        for move in range(begin + 1, meal):
            if is_more_than_a_step(self.trace, move):
                return move - 1
        return meal

    def _detours(self, begin: int, end: int) -> list[list[int]]:
        """Those of a walk. Each is a list of the numbers of its moves."""
        index = self._grid.index
        trail = {move: index(self.trace[move].squirrel) for move in range(begin, end + 1)}
        # To go round a cashew, a log or a burrow is no detour.
        shunned = {index(cell) for cell in self.trace[end].shunned} - set(trail.values())
        distances = Flood(self._grid, shunned).distances(trail[end], trail.values())

        def leads_away(move: int) -> bool:
            return distances[trail[move]] > distances[trail[move - 1]]

        runs = groupby(range(begin + 1, end + 1), key=leads_away)
        return [list(moves) for is_a_detour, moves in runs if is_a_detour]

    # The stages that end with a nut eaten.

    def _meal_stage(self, begin: int, meal: int) -> Stage:
        cell = self.trace[meal].squirrel
        nut = self.trace[meal].eaten
        if self._becomes_a_den(cell, meal):
            return Stage(Idea.DEN, begin, meal, cell, piece=nut)
        if self._end_of_the_walk(begin, meal) < meal:
            return Stage(Idea.MEAL, begin, meal, cell, piece=nut)
        fences = self.trace.fences(range(begin + 1, meal + 1), self.trace.foxes)
        fences = [fence for fence in fences if fence is not nut]
        idea = Idea.DETOUR if self._detours(begin, meal) else Idea.DASH
        return Stage(idea, begin, meal, cell, piece=nut, fence=fences[0] if fences else None)

    def _becomes_a_den(self, cell: Position, meal: int) -> bool:
        for move in range(meal + 1, len(self.trace)):
            for fox in self.trace.foxes:
                is_there = self.trace[move].movers[fox].cell == cell
                if is_there and self.trace.stays_until(fox, move) >= move + 2:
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
        for fox in self.trace.foxes:
            was_stuck = any(self.trace[move - 1].movers[fox].is_stuck for move in detour)
            if (was_stuck or is_early) and self.trace.has_moved(fox, turning_point):
                return self._lure_of(fox, begin, turning_point)
        return None

    def _drawing_over(self, begin: int, turning_point: int) -> Stage | None:
        """If the move draws any fox on."""
        for fox in self.trace.foxes:
            if self.trace.has_moved(fox, turning_point):
                return self._lure_of(fox, begin, turning_point)
        return None

    def _lure_of(self, fox: int, begin: int, end: int) -> Stage:
        frame = self.trace[end]
        return Stage(Idea.LURE, begin, end, frame.movers[fox].cell, fox, squirrel=frame.squirrel)

    def _parking(self, begin: int, move: int, held_until: int) -> Stage | None:
        """If this move leaves a fox against another, or else stuck up to `held_until`."""
        stages = []
        for fox in self.trace.foxes:
            state = self.trace[move].movers[fox]
            if not (state.is_stuck and self.trace.has_moved(fox, move)):
                continue
            stage = stuck_stage(self.trace, begin, move, fox)
            if stage.idea is Idea.JAM:
                return stage
            origin = self.trace[begin].movers[fox].cell
            has_only_shuffled = origin == state.cell or origin.direction_to(state.cell) is not None
            if self.trace.stays_until(fox, move) >= held_until and not has_only_shuffled:
                stages.append(stage)
        return stages[0] if stages else None
