"""What the player has in hand, and so what the app may expect and how it speaks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from squirrel_tui.engine.view import BoardKind

HelpLine = tuple[str, str]  # what to do, and what that does


class Controls(NamedTuple):
    """As they stand, these are a keyboard and a mouse."""

    has_keys: bool = True
    can_hover: bool = True  # if not, a first press on anything only shows what it would do
    reach: float = 0  # in cells; a press on a small cell may mean a piece that is this near
    has_tall_lists: bool = False

    guidance: Mapping[BoardKind, str] = {
        BoardKind.MAZE: (
            "Point at a nut, or press Tab, to see the way there. A click or Enter walks it."
        ),
        BoardKind.OPEN_MAP: "Leave with the most health. Click, or Tab and Enter, to take a cell.",
        BoardKind.HIDDEN_MAP: "An arrow, or a click on a neighbour, previews that cell.",
        BoardKind.DRAFT: (
            "Choose a thing on the right, and click or drag to paint it. "
            "Or move with the arrows, and type its letter."
        ),
    }
    gestures: Mapping[BoardKind, Sequence[HelpLine]] = {
        BoardKind.MAZE: [
            ("point", "see the way to a cell, and its cost"),
            ("click", "walk that way; a right click switches to the other way"),
        ],
        BoardKind.OPEN_MAP: [
            ("point", "see the way to a cell, and the health that it leaves"),
            ("click", "walk there over crossed cells"),
        ],
        BoardKind.HIDDEN_MAP: [
            ("click", "preview a neighbour, or step there; yourself, to back out")
        ],
        BoardKind.DRAFT: [("click, drag", "paint; the right button rubs out")],
    }

    to_start: str = "Click a cell to start."
    to_stop: str = "Esc stops."
    to_answer: str = "Enter goes, Esc backs out."
    to_go_back: str = "Enter goes back there."
    to_walk: str = ""  # the way is shown under the pointer, so a click needs no prompt
    to_walk_the_hint: str = "Enter walks it."
    to_pay: str = "Click again to pay."
    to_switch_way: str = "p or right-click"
    to_play_today: str = "n plays it."
    to_unpause: str = "Enter plays."
    to_see_more: str = "↑ and ↓ show more."
    to_play_on: str = "Enter plays on from here, as assisted."
    to_scroll: str = "The arrows scroll."
