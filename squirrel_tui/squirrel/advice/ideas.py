"""The idea of a stage, in words and on the board."""

from functools import cached_property
from itertools import groupby

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.coach import Hint, Overlay
from squirrel_tui.squirrel import tiles
from squirrel_tui.squirrel.advice.ghosts import drawn
from squirrel_tui.squirrel.advice.short_ways import is_every_short_way_safe
from squirrel_tui.squirrel.advice.stages import Idea, Stages
from squirrel_tui.squirrel.entities import in_a_sentence
from squirrel_tui.squirrel.movers import Movers

_SPOKEN_TURNS = 4

# "This" and "here" are the marked cell. {nut} is the stage's own nut, and {it} the same, marked.
_WORDS = {
    Idea.PARK: "Get {fox} stuck {here}.",
    Idea.SHIELD: "{nut} is a fence before it is a meal. Get {fox} stuck beside it, {here}.",
    Idea.JAM: "Make one fox block the other: get {fox} stuck {here}.",
    Idea.LURE: "Lure {fox} until it stands {here}.",
    Idea.POISON: "Lead {fox} onto {cashew}.",
    Idea.TOLL: "Eat {it} yourself: it is worth the price.",
    Idea.DEN: "Once {it} is gone, its cell will hold a fox.",
    Idea.DETOUR: "Take a longer way to {it}.",
    Idea.DASH: "The way is clear{now}. Run for {it}.",
}
_WORDS_WITH_A_FENCE = {
    Idea.PARK: "Draw {fox} out from behind {fence}, and get it stuck {here}.",
    Idea.LURE: "Lure {fox} out from behind {fence}, until it stands {here}.",
    Idea.DETOUR: "Leave {fence} for now, to hold a fox back. Take a longer way to {it}.",
    Idea.DASH: "Leave {fence} for now, to hold a fox back. Go for {it} first.",
}
_RISKY_DASH = "Run for {it}, but choose your way with care."
_AIMS = {
    Idea.PARK: "get {fox} stuck {here}",
    Idea.SHIELD: "use {nut} as a fence, and get {fox} stuck {here}",
    Idea.JAM: "make one fox block the other, with {fox} stuck {here}",
    Idea.LURE: "lure {fox} until it stands {here}",
    Idea.POISON: "lead {fox} onto {cashew}",
    Idea.TOLL: "pay for {it}",
    Idea.DEN: "eat {it}, so that its cell could hold a fox",
    Idea.DETOUR: "get to {it} by a longer way",
    Idea.DASH: "run straight for {it}",
}
_PLACES_A_FOX = (Idea.PARK, Idea.SHIELD, Idea.JAM, Idea.LURE)


class Lesson:
    """The stage that is under way after some moves. `maze` is the board as it then stands."""

    def __init__(self, stages: Stages, moves: int, maze: Maze) -> None:
        self.stage = stages.after(moves)
        self._moves = moves
        self._maze = maze
        self._movers = Movers(maze)
        self._fox = None
        if self.stage.fox is not None:
            self._fox = maze.pieces[stages.film[moves].foxes[self.stage.fox].cell]

    def idea(self) -> Hint:
        """It names no move."""
        stage = self.stage
        ghosts = {}
        if self._fox is not None and stage.idea in _PLACES_A_FOX:
            tile = self._movers.tile_of(self._fox)
            ghosts[stage.cell] = tile if stage.idea is Idea.LURE else tiles.stuck(tile)
        return Hint(
            self._words(self._template, is_marked=True),
            Overlay(focus=stage.cell, ghosts=ghosts),
            in_words=self._words(self._template, is_marked=False),
            is_an_idea=True,
        )

    def way(self, route: str) -> Hint:
        """The idea, and as much of `route` as belongs to this stage and can be drawn clearly."""
        idea = self.idea()
        overlay = drawn(self._maze, route[: self.stage.end - self._moves])
        return Hint(idea.text, overlay._replace(focus=self.stage.cell), in_words=idea.in_words)

    def missed(self, *, is_marked: bool) -> str:
        """For a review."""
        return self._words(
            f"It missed the chance to {_AIMS[self.stage.idea]}.", is_marked=is_marked
        )

    def _words(self, template: str, *, is_marked: bool) -> str:
        stage = self.stage
        nut = in_a_sentence(stage.nut.name) if stage.nut else ""
        text = template.format(
            fox=self._movers.in_a_sentence(self._fox) if self._fox else "",
            here="here" if is_marked else f"at {stage.cell}",
            now=" now" if self._moves > 0 else "",
            nut=nut,
            it=_pointed_at(nut, stage.cell, is_marked),
            cashew=_pointed_at("the cashew", stage.cell, is_marked),
            fence=self._name_of_fence(is_marked),
        )
        return text[0].upper() + text[1:]

    @cached_property
    def _template(self) -> str:
        stage = self.stage
        if stage.fence is not None:
            return _WORDS_WITH_A_FENCE[stage.idea]
        if stage.idea is Idea.DASH and not is_every_short_way_safe(self._maze, stage.cell):
            return _RISKY_DASH
        return _WORDS[stage.idea]

    def _name_of_fence(self, is_marked: bool) -> str:
        fence = self.stage.fence
        if fence is None:
            return ""
        name = in_a_sentence(fence.name)
        if not is_marked:
            return f"{name} at {fence.position}"
        if type(fence) is type(self.stage.nut):
            return f"another {name.removeprefix('the ')}"
        return name


def _pointed_at(name: str, cell: Position, is_marked: bool) -> str:
    """From "the almond" to "this almond", or to "the almond at 3,4"."""
    if is_marked:
        return f"this {name.removeprefix('the ')}"
    return f"{name} at {cell}"


def spoken(route: str, most_turns: int = _SPOKEN_TURNS) -> str:
    """As in "up 2, left 1"."""
    turns = [f"{Direction(way).word} {len(list(steps))}" for way, steps in groupby(route)]
    words = ", ".join(turns[:most_turns])
    return f"{words} and on" if len(turns) > most_turns else words
