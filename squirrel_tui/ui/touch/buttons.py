"""The page's buttons, drawn from the actions of the screen that is in view."""

from typing import Any, NamedTuple

from squirrel_tui.engine.view import Phase
from squirrel_tui.ui.actions import MENU, Action, Row
from squirrel_tui.ui.play.actions import BRING_BACK, HINT, RETRY, SHARE, Play
from squirrel_tui.ui.play.screen import PlayScreen
from squirrel_tui.ui.play.wording import next_steps
from squirrel_tui.ui.screens.page import Page

_MOST_MAIN_BUTTONS = 3
_MAIN_BUTTONS_AFTER_A_WIN = 2


class Button(NamedTuple):
    """It presses its action's key, so that a tap and a key cannot come to differ."""

    name: str  # what its action runs, by which the page knows it
    label: str
    key: str
    is_enabled: bool = True
    is_main: bool = False  # if so it is wide, and stands above the others
    is_advised: bool = False  # if so, it stands out
    shares: str = ""  # a line that the page shares, in place of pressing the key
    counts_once: bool = False  # if so, a double tap is one press


STOP = Button("stop", "Stop", "escape", is_main=True, is_advised=True)
_GAP = Button("", "", "", is_enabled=False)  # keeps the others in their places


def buttons_of(page: Page[Any]) -> list[Button]:
    """Nine at the most. They take the place of the footer, and of the card's buttons."""
    situation = page.situation
    if not (isinstance(page, PlayScreen) and situation.phase.is_over):
        return _main_row(page) + _lower_row(page)
    steps = next_steps(situation)
    if situation.phase is Phase.LOST:  # the lower row stays as it was, for a run of taps on Undo
        main = [_button(it, situation, is_main=True) for it in steps if it.row is not Row.LOWER]
        buttons = main + _lower_row(page)
    else:
        buttons = _after_a_win(steps, situation)
    return [button._replace(is_advised=button.name == steps[0].run) for button in buttons]


def _main_row(page: Page[Any]) -> list[Button]:
    situation = page.situation
    buttons: list[Button] = []
    for action in page.ACTIONS:
        if action.row is Row.MAIN and action.applies(situation):
            button = _button(action, situation, is_main=True)
            if button.is_enabled:
                buttons.append(button._replace(is_advised=not buttons and action is not BRING_BACK))
    return buttons[:_MOST_MAIN_BUTTONS]


def _lower_row(page: Page[Any]) -> list[Button]:
    """It keeps its places, so that a thumb can learn them."""
    situation = page.situation
    actions = [action for action in page.ACTIONS if action.row is Row.LOWER]
    return [_button(it, situation) if it.applies(situation) else _GAP for it in actions]


def _after_a_win(steps: list[Action[Play]], play: Play) -> list[Button]:
    main = [step for step in steps if step.row is not Row.LOWER][:_MAIN_BUTTONS_AFTER_A_WIN]
    always = [action for action in (RETRY, MENU) if action not in steps]
    return [_button(action, play, is_main=action in main) for action in steps + always]


def _button(action: Action[Any], situation: Any, *, is_main: bool = False) -> Button:
    is_enabled = action.applies(situation) and action.is_ready(situation)
    button = Button(action.run, action.label_in(situation), action.key, is_enabled, is_main)
    if action is SHARE:  # a phone has a sheet for that, which opens only in the tap itself
        return button._replace(label="Share", shares=situation.controller.share_line)
    if action is HINT:  # the first may be free, and warn that the next is not
        return button._replace(counts_once=not situation.session.assists)
    return button
