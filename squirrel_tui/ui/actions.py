"""What a player can do on a screen. Each action is declared once.

The key bindings, the footer, the result card, the help and a phone's buttons are all drawn from it.
"""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from textual.binding import Binding, BindingType

from squirrel_tui.board.geometry import Direction
from squirrel_tui.engine.view import BoardKind
from squirrel_tui.ui.keymap import bind, steering_keys

S = TypeVar("S")  # whatever a screen's actions need to know, which is the screen itself by default

_KEY_NAMES = {"question_mark": "?", "escape": "esc"}


class Row(Enum):
    """Where an action's button stands, on a screen with no keys."""

    MAIN = auto()  # wide, and there only while the action is ready
    LOWER = auto()  # always in the same place


def _always(_: object) -> bool:
    return True


@dataclass(frozen=True)
class Action(Generic[S]):
    """Where several share a key, the first that applies is the one that runs."""

    keys: str  # as Textual names them, between commas
    run: str  # as Textual names an action: "undo" calls the screen's `action_undo`
    label: str | Callable[[S], str] = ""  # on the card, and on its button
    applies: Callable[[S], bool] = _always  # if not, its keys do nothing
    is_ready: Callable[[S], bool] = _always  # if not, it has no button to press
    footer: str = ""  # its word in the footer, if it is there
    row: Row | None = None
    help: str = ""  # its line in the help
    boards: Container[BoardKind] = tuple(BoardKind)  # those whose help has that line
    shown_as: str = ""  # in place of its first key's name
    keymap_id: str | None = None  # if a key set may give it other keys

    @property
    def key(self) -> str:
        return self.keys.split(",")[0]

    @property
    def key_name(self) -> str:
        return self.shown_as or _KEY_NAMES.get(self.key, self.key)

    @property
    def name(self) -> str:
        """Without its arguments, as Textual gives it to `check_action`."""
        return self.run.partition("(")[0]

    def label_in(self, situation: S) -> str:
        return self.label if isinstance(self.label, str) else self.label(situation)

    def binding(self) -> Binding:
        return replace(bind(self.keys, self.run, self.footer, self.key_name), id=self.keymap_id)


def bindings_of(actions: Iterable[Action[Any]]) -> list[BindingType]:
    return [action.binding() for action in actions]


# Those that several screens have.

BACK: Action[Any] = Action("escape", "back", "Back", footer="Back", row=Row.LOWER)
QUIT: Action[Any] = Action("q", "quit", footer="Quit", help="quit; so does ctrl+c")
HELP: Action[Any] = Action("question_mark", "app.help", "Help", footer="Help", row=Row.LOWER)
MENU: Action[Any] = Action(
    "m", "app.menu", "Menu", footer="Menu", row=Row.LOWER, help="the menu: games, records, settings"
)
EXPORT: Action[Any] = Action(
    "e", "app.export", help="export the board as a maze file", boards=[BoardKind.MAZE]
)
LOOK: Action[Any] = Action(
    "o", "look", help="say where you are; a screen reader hears the whole board"
)


def steering() -> list[Action[Any]]:
    """The keys that move the player or a cursor, and those that move the camera."""
    actions: list[Action[Any]] = []
    for way in Direction:
        actions.append(Action(way.word, f"step('{way}')"))
        actions.append(Action(steering_keys(way), f"step('{way}')", keymap_id=f"step.{way}"))
        actions.append(Action(f"shift+{way.word}", f"run('{way}')"))
    look_around = "look around; so does the wheel"
    return [
        *actions,
        Action("pageup", "pan(0, -1)", help=look_around, shown_as="PgUp PgDn Home End"),
        Action("pagedown", "pan(0, 1)"),
        Action("home", "pan(-1, 0)"),
        Action("end", "pan(1, 0)"),
    ]
