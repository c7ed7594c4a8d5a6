"""The buttons under a game that is played by touch."""

from collections.abc import Sequence

from squirrel_tui.engine.coach import Way
from squirrel_tui.engine.view import Phase
from squirrel_tui.session.controller import Controller
from squirrel_tui.ui.controls import HELP_BUTTON, MENU_BUTTON, STOP_BUTTON, TouchButton
from squirrel_tui.ui.play.wording import SHARE, to_today
from squirrel_tui.ui.widgets.result_card import Card

_MAIN_STEPS = 2
_LOWER_ROW = ("Undo", "Retry", "Menu")  # as in play, so that a thumb's habit opens nothing else


def buttons_in_play(controller: Controller, ways: Sequence[Way]) -> list[TouchButton]:
    """The lower row keeps its places, so that a thumb can learn them."""
    session = controller.session
    buttons = [it._replace(is_main=True) for it in _for_the_moment(controller, ways)]
    if controller.replaced is not None and not session.turns:
        buttons.append(TouchButton("Last game", "z"))
    else:
        buttons.append(TouchButton("Undo", "z", session.cursor > 0))
    buttons.append(TouchButton("Redo", "x", session.cursor < len(session.turns)))
    if not session.game.hides_cells:
        buttons.append(TouchButton("Hint", "i"))
    buttons.append(TouchButton("Retry", "t", session.cursor > 0))
    return [*buttons, HELP_BUTTON, MENU_BUTTON]


def _for_the_moment(controller: Controller, ways: Sequence[Way]) -> list[TouchButton]:
    if controller.session.view.phase is Phase.CONFIRMING:
        return [TouchButton("Step there", "y"), TouchButton("Back out", "escape")]
    if ways:
        walk = TouchButton("Walk", "enter", ways[0].is_safe)
        switch = [TouchButton("Other way", "p")] if len(ways) > 1 else []
        return [walk, *switch, TouchButton("Cancel", "escape")]
    if controller.hints_awaited:
        return [STOP_BUTTON]
    if controller.hint.last_chance is not None:
        return [TouchButton("Go back", "enter")]
    if controller.hint.overlay.strokes:
        return [TouchButton("Walk", "enter")]
    if controller.newer_daily:
        step = to_today(controller.newer_daily)
        return [TouchButton(step.label, step.key)]
    return []


def buttons_of(card: Card, share_line: str) -> list[TouchButton]:
    main_steps = [step for step in card.steps if step.label not in _LOWER_ROW][:_MAIN_STEPS]
    buttons = []
    for step in card.steps:
        button = TouchButton(step.label, step.key, is_main=step in main_steps)
        if step == SHARE:  # the line is empty until par is known
            button = button._replace(label="Share", shares=share_line, is_enabled=bool(share_line))
        buttons.append(button)
    if not any(button.key == MENU_BUTTON.key for button in buttons):
        buttons.append(MENU_BUTTON)
    return buttons
