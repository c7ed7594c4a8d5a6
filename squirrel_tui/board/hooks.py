"""The hooks: the methods that a piece overrides in order to do something."""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., object])

HOOKS = ("on_start", "can_enter", "before_enter", "on_enter", "on_turn", "lets_in", "on_hunter")

_FORESEEABLE: set[object] = set()


def foreseeable(hook: F) -> F:
    """Marks a hook that the calm solver need not run: it knows the effect, or meets no hunter."""
    _FORESEEABLE.add(hook)
    return hook


def own_hooks(kind: type["Hooks"]) -> frozenset[str]:
    """The names of the hooks in which a class does something that only running them can show."""
    return frozenset(name for name in HOOKS if getattr(kind, name) not in _FORESEEABLE)


class Hooks:
    """The game calls each of these when its moment comes. Here they do nothing."""

    @foreseeable
    def on_start(self, squirrel: Any) -> None:
        """The board is whole: every piece stands in its cell. This runs only once."""

    @foreseeable
    def can_enter(self, squirrel: Any) -> bool:
        """Whether the squirrel may step here."""
        return True

    @foreseeable
    def before_enter(self, squirrel: Any) -> None:
        """The squirrel is about to step here, and is still beside it. Now it can make way."""

    @foreseeable
    def on_enter(self, squirrel: Any) -> None:
        """The squirrel has just stepped here."""

    @foreseeable
    def on_turn(self, squirrel: Any) -> None:
        """The squirrel has made a move, and the game goes on."""

    @foreseeable
    def lets_in(self, hunter: Any) -> bool:
        """Whether a hunter, such as a fox, may step here."""
        return False

    @foreseeable
    def on_hunter(self, hunter: Any) -> None:
        """A hunter has just stepped here."""
