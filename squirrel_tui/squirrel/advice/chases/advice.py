"""Advice on a chase, in terms of its ideas: hints, a commentary, and the pages of a review."""

from squirrel_tui.board.grid import Grid
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.coach import Hint, ReviewPage
from squirrel_tui.engine.view import GameView, LegendEntry, Tile, Tone
from squirrel_tui.search.budget import Budget, OutOfBudget, Stop
from squirrel_tui.squirrel.advice.chases.aims import AimProblem, WinByAimProblem, shortest_route
from squirrel_tui.squirrel.advice.chases.ideas import Aim, Lesson, spoken
from squirrel_tui.squirrel.advice.chases.stage import Stage
from squirrel_tui.squirrel.advice.chases.stages import Stages
from squirrel_tui.squirrel.advice.chases.trace import Frame, Trace
from squirrel_tui.squirrel.advice.ghosts import drawn
from squirrel_tui.squirrel.advice.review import Finding
from squirrel_tui.squirrel.solver.rehearsal import Rehearsal
from squirrel_tui.support.text import counted

_LONG_ROUTE = 10  # moves; no hint gives away more than half of such a route
_MOVES_AFTER_A_MISTAKE = 4  # that a review draws, to show what came of it

_DONE = "That idea is done."
_NO_LONGER_BEST = "That idea is no longer the best next step."

_YOUR_WAY = LegendEntry(Tile("►", Tone.HARM), "your way")
_BETTER_WAY = LegendEntry(Tile("►", Tone.GUIDE), "the better way")


class ChaseAdvice:
    """`made` is always a route from the start, and `rest` a winning way on from its end.

    Each method raises OutOfBudget if it is stopped.
    """

    def __init__(self, start: Maze, grid: Grid, stop: Stop) -> None:
        self._start = start
        self._grid = grid
        self._stop = stop

    def hint(self, made: str, rest: str, par: int, *, shows_way: bool) -> Hint:
        lesson = self._lesson(made, rest)
        return _way_of(lesson, rest, par) if shows_way else lesson.idea()

    def follow_up(self, aim: Aim, made: str, rest: str, par: int, *, shows_way: bool) -> Hint:
        """An earlier hint's idea stays for as long as some best way on begins with it."""
        stage = aim.stage
        trace = Trace(self._start, made, self._stop)
        since = stage.begin + 1
        if stage.mover is not None:
            since = min(since, len(made))  # moves may have been taken back
        if any(stage.is_done_in(frame) for frame in trace[since:]):
            return Hint(_DONE)
        route = self._route_to(stage, WinByAimProblem, made, trace[-1])
        if route is None or len(route) > len(rest):
            return Hint(_NO_LONGER_BEST)
        lesson = self._lesson(made, route, stage)
        hint = _way_of(lesson, route, par) if shows_way else lesson.idea()
        if lesson.badge not in ("", aim.badge) and aim.badge:
            hint = _with_news(f"Fox {aim.badge} is now fox {lesson.badge}.", hint)
        if len(made) + len(route) > par:
            hint = _with_news("Par is out of reach.", hint)
        return hint

    def commentary(self, route: str) -> list[Hint]:
        """Before each move of a winning route: the idea of its stage, and what is left of that."""
        stages = self._stages(route)
        rehearsal = Rehearsal(self._start)

        def hint_after(moves: int) -> Hint:
            lesson = Lesson(stages.after(moves), stages.trace[moves], rehearsal.maze, self._stop)
            return lesson.way(route[moves:])

        hints = [hint_after(0)]
        for arrival in rehearsal.play(route[:-1]):
            hints.append(hint_after(arrival.moves))
        return hints

    def pages(self, route: str, finding: Finding, view: GameView) -> list[ReviewPage]:
        """What came of a mistake, and then what it gave up. `view` is the board before it."""
        move = finding.move
        made = route[: move - 1]
        if finding.cost is None:
            taken = route[move - 1 :][:_MOVES_AFTER_A_MISTAKE]
            verdict = f"Move {move} lost the game."
        else:
            taken = finding.taken
            verdict = f"Move {move} cost {counted(finding.cost, 'move')}."
        lesson = self._lesson(made, finding.rest)
        reason = Hint("", drawn(self._maze_after(made), taken, Tone.HARM))
        if self._is_ruled_out(lesson.stage._replace(squirrel=None), route, move):
            reason = lesson.missed(reason.overlay)
        mistake = ReviewPage(
            finding.title,
            f"{verdict} {reason.text}".rstrip(),
            view,
            reason.overlay,
            [_YOUR_WAY],
            move,
            in_words=f"{verdict} {reason.in_words}".rstrip(),
        )

        better = lesson.way(finding.rest)
        go = _moves_in_words(better, lesson.stage)
        to_go = f"From this position, a win takes {counted(len(finding.rest), 'more move')}."
        instead = ReviewPage(
            "  the better way",
            f"{better.text} {to_go}",
            view,
            better.overlay,
            [_BETTER_WAY],
            move,
            in_words=f"{better.in_words} {go} {to_go}",
        )
        return [mistake, instead]

    def _is_ruled_out(self, aim: Stage, route: str, move: int) -> bool:
        """Whether a move put an aim for a mover out of reach, however the player had gone on."""
        trace = Trace(self._start, route, self._stop)
        if aim.mover is None or any(aim.is_done_in(frame) for frame in trace[move:]):
            return False
        try:
            return self._route_to(aim, AimProblem, route[:move], trace[move]) is None
        except OutOfBudget:
            return False

    def _route_to(self, aim: Stage, kind: type[AimProblem], made: str, frame: Frame) -> str | None:
        """`frame` shows the board after `made`."""
        mover = None if aim.mover is None else frame.movers[aim.mover]
        if frame.is_over or (mover is not None and mover.is_gone):
            return None
        cell = None if mover is None else mover.cell
        return shortest_route(kind(self._maze_after(made), aim, cell, Budget(stop=self._stop)))

    def _lesson(self, made: str, rest: str, aim: Stage | None = None) -> Lesson:
        stages = self._stages(made + rest)
        moves = len(made)
        stage = stages.after(moves) if aim is None else stages.same_aim_as(aim, moves)
        return Lesson(stage, stages.trace[moves], self._maze_after(made), self._stop)

    def _stages(self, route: str) -> Stages:
        return Stages(Trace(self._start, route, self._stop), self._grid)

    def _maze_after(self, route: str) -> Maze:
        rehearsal = Rehearsal(self._start)
        for _ in rehearsal.play(route):
            pass
        return rehearsal.maze


def _way_of(lesson: Lesson, rest: str, par: int) -> Hint:
    """The moves of one stage, or of its beginning."""
    if len(rest) >= _LONG_ROUTE:
        most = len(rest) // 2
    elif par >= _LONG_ROUTE:
        most = par // 2
    else:
        most = len(rest)
    hint = lesson.way(rest[:most])
    go = _moves_in_words(hint, lesson.stage)
    return hint._replace(text=f"{hint.text} {go}", in_words=f"{hint.in_words} {go}")


def _with_news(news: str, hint: Hint) -> Hint:
    return hint._replace(text=f"{news} {hint.text}", in_words=f"{news} {hint.in_words}")


def _moves_in_words(hint: Hint, stage: Stage) -> str:
    """Those that a hint draws, which may be only the beginning of its stage."""
    route = hint.overlay.strokes[0].route
    moves = spoken(route, most_turns=len(route))
    return f"Go {moves}." if len(route) == stage.length else f"To begin, go {moves}."
