"""The buttons under a game that is played by touch."""

from collections.abc import Sequence

from squirrel_tui.engine.coach import Way
from squirrel_tui.engine.view import Phase
from squirrel_tui.session.controller import Controller
from squirrel_tui.ui.controls import GAP, HELP_BUTTON, MENU_BUTTON, STOP_BUTTON, TouchButton
from squirrel_tui.ui.play.wording import SHARE, to_today
from squirrel_tui.ui.widgets.result_card import Card

_MAIN_STEPS = 2
_UNDO = TouchButton("Undo", "z")
_RETRY = TouchButton("Retry", "t")


def buttons_in_play(controller: Controller, ways: Sequence[Way]) -> list[TouchButton]:
    """The lower row keeps its places, so that a thumb can learn them."""
    session = controller.session
    main = [it._replace(is_main=True) for it in _for_the_moment(controller, ways)]
    if main:
        main[0] = main[0]._replace(is_advised=True)
    elif controller.has_just_retried:
        main = [TouchButton("Take back the retry", _UNDO.key, is_main=True)]
    hint = TouchButton("Hint", "i", counts_once=not session.assists)  # the next may count as help
    return [
        *main,
        _UNDO._replace(is_enabled=session.cursor > 0),
        TouchButton("Redo", "x", session.cursor < len(session.turns)),
        GAP if session.game.hides_cells else hint,
        _RETRY._replace(is_enabled=session.cursor > 0),
        HELP_BUTTON,
        MENU_BUTTON,
    ]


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


def buttons_after_a_loss(card: Card) -> list[TouchButton]:
    """Undo, Retry and Menu stay exactly where they were in play, for a run of taps on Undo."""
    lower_row = [_UNDO, GAP, GAP, _RETRY, GAP, MENU_BUTTON]
    keys_below = [button.key for button in lower_row]
    others = [step for step in card.steps if step.key not in keys_below]
    buttons = [TouchButton(step.label, step.key, is_main=True) for step in others] + lower_row
    return [button._replace(is_advised=button.key == card.steps[0].key) for button in buttons]


def buttons_after_a_win(card: Card, share_line: str) -> list[TouchButton]:
    keys_below = (_RETRY.key, MENU_BUTTON.key)
    main_steps = [step for step in card.steps if step.key not in keys_below][:_MAIN_STEPS]
    buttons = []
    for step in card.steps:
        button = TouchButton(step.label, step.key, is_main=step in main_steps)
        if step == SHARE:  # the line is empty until par is known
            button = button._replace(label="Share", shares=share_line, is_enabled=bool(share_line))
        buttons.append(button._replace(is_advised=step == card.steps[0]))
    keys = [button.key for button in buttons]
    return buttons + [button for button in (_RETRY, MENU_BUTTON) if button.key not in keys]
