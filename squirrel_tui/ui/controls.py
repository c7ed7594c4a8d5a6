"""How the player is spoken to: of keys and clicks, or of taps and buttons."""

from typing import NamedTuple


class Phrases(NamedTuple):
    """The words that depend on what the player has in hand."""

    to_start: str
    to_stop: str
    to_answer: str
    to_go_back: str
    to_walk: str
    to_walk_the_hint: str
    to_pay: str
    to_switch_way: str
    to_play_today: str
    to_unpause: str
    to_see_more: str
    to_play_on: str
    to_scroll: str


BY_KEYS = Phrases(
    to_start="Click a cell to start.",
    to_stop="Esc stops.",
    to_answer="Enter goes, Esc backs out.",
    to_go_back="Enter goes back there.",
    to_walk="",  # the way is shown under the pointer, so a click needs no prompt
    to_walk_the_hint="Enter walks it.",
    to_pay="Click again to pay.",
    to_switch_way="p or right-click",
    to_play_today="n plays it.",
    to_unpause="Enter plays.",
    to_see_more="↑ and ↓ show more.",
    to_play_on="Enter plays on from here, as assisted.",
    to_scroll="The arrows scroll.",
)

BY_TOUCH = Phrases(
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


class TouchButton(NamedTuple):
    """A button of the web page. It presses a key, so that each action is bound only once."""

    label: str
    key: str
    is_enabled: bool = True
    is_main: bool = False  # if so it is wide, and stands above the others
    shares: str = ""  # a line that the page shares, in place of pressing the key
    is_advised: bool = False  # if so, it stands out
    counts_once: bool = False  # if so, a double tap is one press

    def answers(self, key: str, is_second_tap: bool) -> bool:
        return self.is_enabled and key == self.key and not (is_second_tap and self.counts_once)


GAP = TouchButton("", "", is_enabled=False)  # keeps the others in their places
BACK_BUTTON = TouchButton("Back", "escape")
STOP_BUTTON = TouchButton("Stop", "escape", is_main=True, is_advised=True)
HELP_BUTTON = TouchButton("Help", "question_mark")
MENU_BUTTON = TouchButton("Menu", "m")
