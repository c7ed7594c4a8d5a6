"""Advice on a chase, in terms of the fox: hints, a commentary, and the pages of a review."""

from squirrel_tui.board.grid import Grid
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.coach import Hint, ReviewPage
from squirrel_tui.engine.view import GameView, LegendEntry, Tile, Tone
from squirrel_tui.search.budget import Stop
from squirrel_tui.squirrel.advice.film import film_of
from squirrel_tui.squirrel.advice.ghosts import drawn
from squirrel_tui.squirrel.advice.ideas import Lesson, spoken
from squirrel_tui.squirrel.advice.review import Finding
from squirrel_tui.squirrel.advice.stages import Stages
from squirrel_tui.squirrel.solver.rehearsal import Rehearsal
from squirrel_tui.support.text import counted

_LONG_ROUTE = 10  # moves; no hint gives away more than half of such a route
_MOVES_AFTER_A_MISTAKE = 4  # that a review draws, to show what came of it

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

    def idea(self, made: str, rest: str) -> Hint:
        return self._lesson(made, rest).idea()

    def way(self, made: str, rest: str, par: int) -> Hint:
        """The moves of one stage, or of its beginning."""
        if len(rest) >= _LONG_ROUTE:
            most = len(rest) // 2
        elif par >= _LONG_ROUTE:
            most = par // 2
        else:
            most = len(rest)
        hint = self._lesson(made, rest).way(rest[:most])
        route = hint.overlay.strokes[0].route
        go = f" Go {spoken(route, most_turns=len(route))}."
        return hint._replace(text=hint.text + go, in_words=hint.in_words + go)

    def commentary(self, route: str) -> list[Hint]:
        """Before each move of a winning route: the idea of its stage, and what is left of that."""
        stages = Stages(film_of(self._start, route, self._stop), self._grid)
        rehearsal = Rehearsal(self._start)
        hints = [Lesson(stages, 0, rehearsal.maze).way(route)]
        for arrival in rehearsal.play(route[:-1]):
            lesson = Lesson(stages, arrival.moves, rehearsal.maze)
            hints.append(lesson.way(route[arrival.moves :]))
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
        better = lesson.way(finding.rest)
        to_go = f"From this position, a win takes {counted(len(finding.rest), 'move')} in all."

        mistake = ReviewPage(
            finding.title,
            f"{verdict} {lesson.missed(is_marked=True)}",
            view,
            drawn(self._maze_after(made), taken, Tone.HARM)._replace(focus=better.overlay.focus),
            [_YOUR_WAY],
            move,
            in_words=f"{verdict} {lesson.missed(is_marked=False)}",
        )
        way = better.overlay.strokes[0].route
        go = f"Go {spoken(way, most_turns=len(way))}."
        instead = ReviewPage(
            "  the better way",
            f"{better.text} {to_go}",
            view,
            better.overlay,
            [_BETTER_WAY],
            move,
            in_words=f"{go} {to_go}",
        )
        return [mistake, instead]

    def _lesson(self, made: str, rest: str) -> Lesson:
        stages = Stages(film_of(self._start, made + rest, self._stop), self._grid)
        return Lesson(stages, len(made), self._maze_after(made))

    def _maze_after(self, route: str) -> Maze:
        rehearsal = Rehearsal(self._start)
        for _ in rehearsal.play(route):
            pass
        return rehearsal.maze
