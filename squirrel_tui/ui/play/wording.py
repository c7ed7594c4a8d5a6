"""What the status bar says about a game, and the result card about a finished one."""

from textual.content import Content

from squirrel_tui.engine.commands import KeySet
from squirrel_tui.engine.par import MAX_STARS
from squirrel_tui.engine.view import YES_OR_NO, Phase, Tone
from squirrel_tui.session.controller import Controller, Standing
from squirrel_tui.session.dailies import EARLY_WIN, Daily
from squirrel_tui.session.making.made import Made
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Level, Mode
from squirrel_tui.support import clock
from squirrel_tui.ui.actions import MENU, Action
from squirrel_tui.ui.controls import Controls
from squirrel_tui.ui.play.actions import (
    BACK_TO_DRAFT,
    BEST_ROUTE,
    NEW_GAME,
    NEXT,
    REMIX,
    RETRY,
    REVIEW,
    SAVE_REPLAY,
    SHARE,
    UNDO,
    Play,
)
from squirrel_tui.ui.themes import toned
from squirrel_tui.ui.widgets.event_log import tone_of
from squirrel_tui.ui.widgets.result_card import Card, NextStep

_GUIDED_TURNS = 3

_HEADLINES = ("You made it!", "You won", "Close to par!", "PERFECT!")  # by the number of stars

_THE_END = "THE END\nThe squirrel is full.\n{}\nThe side lists have more, and so has each new day."


def card_of(play: Play) -> Card | None:
    if not play.phase.is_over:
        return None
    session = play.session
    steps = []
    for action in next_steps(play):
        run = action.run if "." in action.name else f"screen.{action.run}"
        steps.append(NextStep(action.key_name, action.label_in(play), run))
    remarks = list(map(toned, session.verdict_parts))
    if play.phase is Phase.LOST:
        remarks += _price_of_a_review(play.controller)
        return Card(toned("Game over", Tone.HARM), 0, remarks, steps)
    remarks += _remarks_on_a_win(play.controller)
    if session.comparison:
        remarks.insert(0, toned(session.comparison, Tone.GUIDE))
    if session.trick:
        remarks.insert(0, toned(f"“{session.trick}”", Tone.GUIDE))
    return Card(toned(_HEADLINES[session.stars], Tone.RICH), session.stars, remarks, steps)


def next_steps(play: Play) -> list[Action[Play]]:
    """The actions that a finished game offers. The first is the one to take."""
    is_won = play.phase is Phase.WON
    steps = _after_a_win(play) if is_won else _after_a_loss(play)
    if REMIX.applies(play):
        steps.append(REMIX)
    if play.session.can_be_stored and (is_won or not play.session.setup.is_designed):
        steps.append(SAVE_REPLAY)
    is_crowded = isinstance(play.session.setup, Daily) and 0 < play.session.stars < MAX_STARS
    if is_crowded:  # their keys still work
        steps = [step for step in steps if step not in (BEST_ROUTE, SAVE_REPLAY)]
    return steps


def _after_a_loss(play: Play) -> list[Action[Play]]:
    session = play.session
    steps = [UNDO, *_ways_to_do_better(play)]
    if not session.setup.is_designed:
        steps.append(NEW_GAME)
    if play.is_a_trial:
        steps.append(BACK_TO_DRAFT)
    if NEXT.applies(play):
        # Someone who is catching up on a missed day wants Undo first.
        is_left_over = play.controller.newer_daily and session.opened_on < clock.today()
        steps.insert(0 if is_left_over else len(steps), NEXT)
    return steps


def _after_a_win(play: Play) -> list[Action[Play]]:
    controller = play.controller
    setup = play.session.setup
    if isinstance(setup, Daily):
        steps = [SHARE, NEW_GAME]
        if controller.progress.waiting:
            steps.insert(0 if controller.newer_daily else 1, NEXT)
    elif play.is_a_trial:
        steps = [action for action in (SHARE, BACK_TO_DRAFT) if action.applies(play)]
    elif isinstance(setup, Level | Made):
        steps = [NEXT if controller.successor else MENU]
    else:
        steps = [NEXT, NEW_GAME] if controller.successor else [NEW_GAME]
    if play.session.stars < MAX_STARS:
        steps += _ways_to_do_better(play)
    return steps


def _ways_to_do_better(play: Play) -> list[Action[Play]]:
    return [action for action in (RETRY, REVIEW, BEST_ROUTE) if action.applies(play)]


def _remarks_on_a_win(controller: Controller) -> list[Content]:
    session = controller.session
    is_the_last = isinstance(session.setup, Level) and not controller.successor
    remarks = []
    if session.stars > 0 and not session.assists:
        remarks += _against_the_best(session, controller.standing)
    if isinstance(session.setup, Daily):
        remarks += _news_of_the_week(controller)
    elif is_the_last and session.setup.mode is Mode.PACK:
        remarks.append(toned("That was the last maze of this pack.", Tone.GUIDE))
    elif is_the_last:
        remarks.append(toned(_THE_END.format(controller.progress.campaign), Tone.RICH))
    if session.stars < MAX_STARS:
        remarks += _price_of_a_review(controller)
    return remarks


def _news_of_the_week(controller: Controller) -> list[Content]:
    progress = controller.progress
    news = [toned(line, Tone.RICH) for line in progress.week()]
    if controller.session.is_early:
        news = [toned(EARLY_WIN, Tone.QUIET)]
    if not progress.waiting:
        news.append(toned(progress.next_board, Tone.GUIDE))
    return news


def _price_of_a_review(controller: Controller) -> list[Content]:
    session = controller.session
    if session.assists or controller.standing.stars == MAX_STARS or not session.has_a_coach:
        return []
    if controller.is_board_marked:
        return [toned("The next go is assisted.", Tone.QUIET)]
    return [toned("Once you review, the next go is assisted.", Tone.QUIET)]


def _against_the_best(session: Session, before: Standing) -> list[Content]:
    if before.fewest_moves is None or before.best_score is None:
        return []
    best = before.fewest_moves
    gain = before.fewest_moves - session.view.moves
    if session.par and session.par.counts == "health":
        best = before.best_score
        gain = session.view.score - before.best_score
    if gain > 0:
        return [toned(f"New best! It was {best:,}.", Tone.GOOD)]
    return [toned(f"Your best is {best:,}.", Tone.QUIET)] if gain else []


def status_of(controller: Controller, message: Content | None, controls: Controls) -> list[Content]:
    """The two most pressing things to say. It repeats nothing that is elsewhere on the screen."""
    session = controller.session
    view = controller.session.view
    hint = toned(_hint_text(controller, controls), Tone.GUIDE)
    if view.phase.is_over:
        first, *rest = view.closing
        ending = message or hint or toned(first.text, tone_of(first))
        if session.share_line and controls.has_keys:
            return [ending, toned(f"Share: {controller.share_line}", Tone.GUIDE)]
        if session.setup.is_designed:
            return [ending]
        return [ending, *(toned(event.text) for event in rest)]
    bad_news = toned(controller.bad_news, Tone.HARM)
    lines = [message, bad_news] if message else [hint or bad_news]  # a hint would repeat it
    if controller.newer_daily and not any(lines):
        offer = f"An earlier day's board. {controller.progress.next_board}"
        lines = [toned(f"{offer} {controls.to_play_today}", Tone.RICH)]
    if view.phase is Phase.CONFIRMING:
        question = view.prompt if controls.has_keys else view.prompt.removesuffix(YES_OR_NO)
        lines.append(toned(question + controls.to_answer))
    caution = view.caution
    if caution:
        lines.append(toned(caution.text, Tone.HARM if caution.is_dire else Tone.NORMAL))
    return [line for line in lines if line][:2]


def asides_of(
    session: Session, controls: Controls, keys: KeySet, tip: str, *, has_message: bool
) -> list[str]:
    """What is said where there is room: the tip, and at first how to move."""
    if session.view.phase.is_over:
        return []
    is_first_deal = session.cursor == 0 and not session.setup.is_designed
    names_the_keys = controls.has_keys and is_first_deal
    is_crowded = names_the_keys and (has_message or tip)
    asides = [tip]
    if session.cursor < _GUIDED_TURNS and not is_crowded:
        asides.append(controls.guidance[session.view.board_kind])
    if names_the_keys:
        asides.append(keys.instruction)
    return list(filter(None, asides))


def _hint_text(controller: Controller, controls: Controls) -> str:
    hint = controller.hint
    if controller.hints_awaited:
        return f"Looking for the best route… {controls.to_stop}"
    if not hint.gives_help:
        return hint.text
    if hint.last_chance is not None:
        return f"{hint.text} {controls.to_go_back}"
    if hint.overlay.strokes:
        return f"{hint.text} {controls.to_walk_the_hint}"
    if controller.session.assists:
        return f"{hint.text} Hint again for more."
    return f"{hint.text} Hint again for more, which counts as help."
