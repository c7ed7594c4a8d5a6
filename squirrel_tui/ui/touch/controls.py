"""A finger, in place of a keyboard and a mouse."""

from squirrel_tui.engine.view import BoardKind
from squirrel_tui.ui.controls import Controls

_WALKING = [
    ("Swipe", "take one step"),
    ("Tap a neighbour", "step there"),
    ("Tap further off", "see the way and its cost; again to walk it"),
]
_PREVIEWING = [
    ("Swipe", "preview the next cell; again to step there"),
    ("Tap a neighbour", "the same"),
    ("Tap your own cell", "back out"),
]
_LOOKING = ("Two fingers", "look around a large board; pinch to zoom")

FINGER = Controls(
    has_keys=False,
    can_hover=False,
    reach=2.5,
    has_tall_lists=True,
    guidance={
        BoardKind.MAZE: "Swipe to step, or tap where you want to go.",
        BoardKind.OPEN_MAP: "Leave with the most health. Swipe or tap a neighbour to take a cell.",
        BoardKind.HIDDEN_MAP: "Swipe, or tap a cell next to you, to see what is there.",
        BoardKind.DRAFT: "Tap a picture, and then tap or drag on the board to paint it.",
    },
    gestures={
        BoardKind.MAZE: [*_WALKING, _LOOKING],
        BoardKind.OPEN_MAP: [*_WALKING, _LOOKING],
        BoardKind.HIDDEN_MAP: [*_PREVIEWING, _LOOKING],
        BoardKind.DRAFT: [("Tap, drag", "paint, and put the cursor there")],
    },
    to_start="Tap a cell to start.",
    to_stop="Tap Stop to give up.",
    to_answer="Tap it again to go.",
    to_go_back="Tap Go back to return there.",
    to_walk="Tap it again to walk there.",
    to_walk_the_hint="Tap Walk to follow it.",
    to_pay="Tap it again to pay.",
    to_switch_way="Other way",
    to_play_today="",  # a button says so
    to_unpause="",
    to_see_more="Tap a line to see it.",
    to_play_on="Playing on from here counts as assisted.",
    to_scroll="Swipe to scroll.",
)
