"""The log, the gate with its plate, and the burrow.

They use the public hooks alone, as a piece of your own would. Neither the squirrel nor the fox
knows any of them by name.
"""

from collections.abc import Sequence

from squirrel_tui.board.entity import Entity, Movable, Piece
from squirrel_tui.board.kinds import in_maze_files
from squirrel_tui.squirrel.entities import Squirrel


@in_maze_files
class Log(Piece, Movable):
    """The squirrel pushes it. Like any piece that does not say otherwise, it stops a fox."""

    symbol = "L"
    art = "log"
    tile_tone = "quiet"
    ends_a_walk = True
    legend_text = "push"
    rule_text = "Walk into a log to push it, if there is room behind. A log stops a fox."
    help_text = f"{rule_text} It goes onto bare floor or a plate, and nowhere else."

    def can_enter(self, squirrel: Squirrel) -> bool:
        beyond = self.position.step(self._way_from(squirrel))
        if self.maze.available(*beyond):
            return True
        if not self.maze.is_wall(*beyond) and isinstance(self.maze[beyond], Plate):
            return True
        self.say("The log will not move: it needs bare floor or a plate behind it.")
        return False

    def before_enter(self, squirrel: Squirrel) -> None:
        self.move(self._way_from(squirrel))

    def move(self, direction: str) -> Entity | None:
        return self.put(*self.position.step(direction))

    def _way_from(self, squirrel: Squirrel) -> str:
        direction = squirrel.position.direction_to(self.position)
        assert direction is not None  # only a neighbour asks to enter
        return direction


@in_maze_files
class Plate(Piece):
    """Floor to everyone. It does nothing itself: the gates ask whether it is covered."""

    symbol = "_"
    art = "plate"
    stays = True
    is_flat = True
    legend_text = "opens"

    def lets_in(self, hunter: Entity) -> bool:
        return True

    @classmethod
    def objection_to(cls, kinds: Sequence[type[Entity]]) -> str:
        return "" if _count(Gate, kinds) else "a plate, _, needs a gate, G"


@in_maze_files
class Gate(Piece):
    """It keeps no state, but works it out, so that undo has nothing to put back."""

    symbol = "G"
    art = "gate"
    stays = True
    legend_text = "[/] if open"
    rule_text = "A gate is open while you, a fox or a log is on a plate, or stepping off it."
    help_text = (
        f"{rule_text} So anyone can step from a plate into a gate beside it. Any plate opens every "
        "gate, and a gate never shuts on whoever stands in it."
    )

    @property
    def is_open(self) -> bool:
        return self.is_covered or any(plate.is_covered for plate in self.maze.find(Plate))

    def can_enter(self, squirrel: Squirrel) -> bool:
        if not self.is_open:
            self.say("The gate is shut. It is open only while something is on a plate.")
        return self.is_open

    def lets_in(self, hunter: Entity) -> bool:
        return self.is_open

    @property
    def state_text(self) -> str:  # type: ignore[override]
        return "open" if self.is_open else "shut"

    @property
    def is_flat(self) -> bool:  # type: ignore[override]
        return self.is_open

    @property
    def letter(self) -> str:
        return "/" if self.is_open else self.symbol

    @classmethod
    def objection_to(cls, kinds: Sequence[type[Entity]]) -> str:
        return "" if _count(Plate, kinds) else "a gate (G) needs a plate (_)"


@in_maze_files
class Burrow(Piece):
    """One of a pair. To a fox it is floor."""

    symbol = "O"
    art = "burrow"
    tile_tone = "normal"
    stays = True
    is_flat = True
    ends_a_walk = True
    legend_text = "jump"
    rule_text = "Step into one burrow to come out of the other. A fox just walks over them."
    help_text = f"{rule_text} You cannot go down while a fox stands on either."

    @property
    def other_end(self) -> Entity:
        """Itself, if a program has taken the other away."""
        others = [burrow for burrow in self.maze.find(Burrow) if burrow is not self]
        return others[0] if others else self

    def can_enter(self, squirrel: Squirrel) -> bool:
        on_top = self.maze[self.other_end.position]
        if on_top is None or on_top is self.other_end or on_top is squirrel:
            return True
        self.say("The burrow is blocked: someone stands on the other end.")
        return False

    def on_enter(self, squirrel: Squirrel) -> None:
        squirrel.put(*self.other_end.position)
        self.say(f"Squirrel went down the burrow at {self.position}.")

    def lets_in(self, hunter: Entity) -> bool:
        return True

    @classmethod
    def objection_to(cls, kinds: Sequence[type[Entity]]) -> str:
        count = _count(Burrow, kinds)
        return "" if count == 2 else f"a maze with burrows, O, needs two, and this has {count:,}"


def _count(wanted: type[Entity], kinds: Sequence[type[Entity]]) -> int:
    return sum(issubclass(kind, wanted) for kind in kinds)
