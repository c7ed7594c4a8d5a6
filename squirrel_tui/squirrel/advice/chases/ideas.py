"""The idea of a stage, in words and on the board."""

from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from squirrel_tui.board.entity import name_of
from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.coach import Hint, Overlay
from squirrel_tui.search.budget import Stop
from squirrel_tui.squirrel.advice.chases.short_ways import is_way_clear
from squirrel_tui.squirrel.advice.chases.stage import LEAVES_A_FOX_STUCK, Idea, Stage
from squirrel_tui.squirrel.advice.chases.trace import Frame
from squirrel_tui.squirrel.advice.ghosts import drawn
from squirrel_tui.squirrel.entities import in_a_sentence
from squirrel_tui.squirrel.looks import tiles
from squirrel_tui.squirrel.looks.movers import Movers

_SPOKEN_TURNS = 4

# "This" and "here" are the marked cell. {piece} is the stage's own, and {it} the same, marked.
_WORDS = {
    Idea.PARK: "Get {mover} stuck {here}.",
    Idea.SHIELD: "{piece} is a fence before it is a meal. Get {mover} stuck beside it, {here}.",
    Idea.JAM: "Make one fox block another: get {mover} stuck {here}.",
    Idea.TRAP: "Get {mover} stuck behind {piece}, {here}.",
    Idea.SHUT_OUT: "Let {mover} through {piece}, and shut it out: get it stuck {here}.",
    Idea.LURE: "Lure {mover} until it stands {here}{with_you}.",
    Idea.POISON: "Lead {mover} onto {cashew}.",
    Idea.PUSH: "Push {mover} {to_here}.",
    Idea.BLOCK: "Push {mover} {to_here}, to hold a fox.",
    Idea.PRESS: "Get {mover} onto {plate}, to open the gate for you.",
    Idea.JUMP: "Take {it}.",
    Idea.PASS: "Use the plate to get into {it}.",
    Idea.TOLL: "Eat {it} yourself: it is worth the price.",
    Idea.DEN: "Eat {it}, so that its cell can hold a fox.",
    Idea.DETOUR: "Take a longer way to {it}.",
    Idea.MEAL: "Go for {it} next.",
}
_WORDS_WITH_A_FENCE = {
    Idea.PARK: "Draw {mover} out from behind {fence}, and get it stuck {here}.",
    Idea.LURE: "Lure {mover} from behind {fence} until it stands {here}{with_you}.",
    Idea.DETOUR: "Take a longer way to {it}. Leave {fence} for now, to hold a fox back.",
    Idea.DASH: "Go for {it} first. Leave {fence} for now, to hold a fox back.",
}
_JUMP_AGAIN = "Step off {it}, and then take it."
_BEFORE_A_JUMP = " Then take a burrow."
_DASHES = {  # by whether the way is clear
    True: "The way is clear{now}. Run for {it}.",
    False: "Run for {it}, but choose your way with care.",
    None: _WORDS[Idea.MEAL],
}
_AIMS_FOR_A_MOVER = {
    **dict.fromkeys(LEAVES_A_FOX_STUCK, "get {mover} stuck {here}"),
    Idea.LURE: "lure {mover} until it stands {here}",
    Idea.POISON: "lead {mover} onto {cashew}",
    Idea.PUSH: "push {mover} {to_here}",
    Idea.BLOCK: "push {mover} {to_here}",
    Idea.PRESS: "get {mover} onto {plate}",
}


class Aim(NamedTuple):
    """What a hint asked for, and what it called the fox."""

    stage: Stage
    badge: str


class Lesson:
    """A stage that is about to begin. `frame` and `maze` both show the board as it then stands."""

    def __init__(self, stage: Stage, frame: Frame, maze: Maze, stop: Stop) -> None:
        self.stage = stage
        self._maze = maze
        self._stop = stop
        self._movers = Movers(maze)
        self._squirrel = frame.squirrel
        self._mover = None
        if stage.mover is not None:
            self._mover = maze.pieces[frame.movers[stage.mover].cell]

    @property
    def badge(self) -> str:
        """That of the stage's fox, if it has one."""
        return "" if self._mover is None else self._movers.badge_of(self._mover)

    def idea(self) -> Hint:
        """It names no move."""
        stage = self.stage
        ghosts = {}
        if self._mover is not None and stage.idea is not Idea.POISON:
            tile = self._movers.tile_of(self._mover)
            ghosts[stage.cell] = tiles.stuck(tile) if stage.idea in LEAVES_A_FOX_STUCK else tile
        return self._hint(self._template, Overlay(ghosts=ghosts), is_marked=True)

    def way(self, route: str) -> Hint:
        """The idea, and as much of `route` as belongs to this stage and can be drawn clearly."""
        idea = self.idea()
        overlay = drawn(self._maze, route[: self.stage.length])
        ghosts = dict(overlay.ghosts)
        if len(overlay.strokes[0].route) < self.stage.length:
            ghosts = dict(idea.overlay.ghosts)  # a fox on its way there would be taken for the aim
        elif self.stage.idea is Idea.POISON and self._mover is not None:
            ghosts[self.stage.cell] = tiles.fallen(tiles.tile_of(self._mover))  # and no other fox
        elif self.stage.idea is Idea.JUMP:
            ghosts.pop(self.stage.cell, None)  # a fox may come to the burrow after the squirrel
        return idea._replace(overlay=overlay._replace(focus=self.stage.cell, ghosts=ghosts))

    def missed(self, mistake: Overlay) -> Hint:
        """For a review, on a page that shows what came of the mistake."""
        taken = [*mistake.ghosts, *mistake.strokes[0].cells]
        template = f"It missed the chance to {_AIMS_FOR_A_MOVER[self.stage.idea]}."
        return self._hint(template, mistake, is_marked=self.stage.cell not in taken)

    def _hint(self, template: str, overlay: Overlay, *, is_marked: bool) -> Hint:
        """A mark has one meaning. So a cell that shows something else is named, and not marked."""
        return Hint(
            self._words(template, is_marked=is_marked),
            overlay._replace(focus=self.stage.cell if is_marked else None),
            in_words=self._words(template, is_marked=False),
            aim=Aim(self.stage, self.badge),
        )

    def _words(self, template: str, *, is_marked: bool) -> str:
        stage = self.stage
        piece = "" if stage.piece is None else in_a_sentence(name_of(stage.piece))
        bearing = "" if stage.squirrel is None else stage.cell.bearing_to(stage.squirrel)
        text = template.format(
            mover=self._name_of_mover(),
            here="here" if is_marked else f"at {stage.cell}",
            to_here="here" if is_marked else f"to {stage.cell}",
            now=" now" if stage.begin > 0 else "",
            with_you=f", with you {bearing} of it" if bearing else "",
            piece=piece,
            it=_pointed_at(piece, stage.cell, is_marked),
            cashew=_pointed_at("the cashew", stage.cell, is_marked),
            plate=_pointed_at("the plate", stage.cell, is_marked),
            fence=self._name_of_fence(is_marked),
        )
        return text[0].upper() + text[1:]

    @cached_property
    def _template(self) -> str:
        stage = self.stage
        sequel = _BEFORE_A_JUMP if stage.is_before_a_jump else ""
        if stage.fence is not None:
            return _WORDS_WITH_A_FENCE[stage.idea] + sequel
        if stage.idea is Idea.DASH:
            return _DASHES[is_way_clear(self._maze, stage.cell, self._stop)]
        if stage.idea is Idea.JUMP and stage.cell == self._squirrel:
            return _JUMP_AGAIN
        return _WORDS[stage.idea] + sequel

    def _name_of_mover(self) -> str:
        """Foxes are told apart by their badges, and logs by their cells."""
        mover = self._mover
        if mover is None:
            return ""
        name = self._movers.in_a_sentence(mover)
        is_one_of_several = len(self._maze.find(type(mover))) > 1
        return f"{name} at {mover.position}" if is_one_of_several and not self.badge else name

    def _name_of_fence(self, is_marked: bool) -> str:
        fence = self.stage.fence
        if fence is None:
            return ""
        name = in_a_sentence(fence.name)
        if not is_marked:
            return f"{name} at {fence.position}"
        if type(fence) is type(self.stage.piece):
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
