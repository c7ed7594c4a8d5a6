"""What the status bar says about a game, and the result card about a finished one."""

from textual.content import Content

from squirrel_tui.engine.commands import KeySet
from squirrel_tui.engine.par import MAX_STARS
from squirrel_tui.engine.view import Phase, Tone
from squirrel_tui.session.controller import Controller, Standing
from squirrel_tui.session.dailies import DAILY_KINDS
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import PACK_OF, Level, Mode
from squirrel_tui.ui.themes import toned
from squirrel_tui.ui.widgets.event_log import tone_of
from squirrel_tui.ui.widgets.result_card import Card, NextStep

_GUIDED_TURNS = 3

_HEADLINES = ("You made it!", "You won", "Close to par!", "PERFECT!")  # by the number of stars

_THE_END = (
    "THE END\nEvery board is solved, and the squirrel is full.\n{}\nA new riddle comes each day."
)
_RETRY = NextStep("t", "Retry", "app.retry")
_NEW_GAME = NextStep("g", "New game", "app.new_game")

_LESSONS = [NextStep("v", "Review", "app.review"), NextStep("b", "Best route", "app.watch_best")]
_SAVE = NextStep("f", "Save the replay", "app.save_replay")


def card_of(controller: Controller) -> Card | None:
    session = controller.session
    before = controller.standing
    view = controller.session.view
    if not view.phase.is_over:
        return None
    remarks = list(map(toned, session.verdict_parts))
    again = [_RETRY, *(_LESSONS if session.coach() else [])]
    saving = [_SAVE] if session.can_be_stored else []
    onwards = [NextStep("n", f"Next: {controller.successor}", "app.next_level")]
    if view.phase is Phase.LOST:
        steps = [NextStep("z", "Undo", "screen.undo"), *again]
        if not session.setup.is_designed:
            steps += [_NEW_GAME, *saving]
        if controller.may_go_on:
            steps += onwards
        return Card(toned("Game over", Tone.HARM), 0, remarks, steps)
    if session.stars and not session.assists:
        remarks += _against_the_best(session, before)
    if session.share_line:  # which has the status bar's second line
        remarks += [toned(event.text, Tone.QUIET) for event in view.closing[1:]]
    steps = [_NEW_GAME]
    mode = session.setup.mode
    if isinstance(session.setup, Level):
        steps = [] if controller.successor else [NextStep("m", "Menu", "app.menu")]
    if controller.successor:
        steps = onwards + steps
    elif mode is Mode.PACK:
        remarks.append(toned("That was the last maze of this pack.", Tone.GUIDE))
    elif mode in PACK_OF:
        remarks.append(toned(_THE_END.format(controller.progress.campaign), Tone.RICH))
    if session.share_line:
        week = controller.progress.week(DAILY_KINDS[mode])
        remarks += [toned(line, Tone.RICH) for line in week]
        steps = [NextStep("c", "Copy share line", "app.share"), *steps[:1]]
    if session.stars < MAX_STARS:
        steps += again
        if session.stars and not session.assists and before.stars != MAX_STARS:
            remarks.append(toned("Once you review, the next go is assisted.", Tone.QUIET))
    return Card(toned(_HEADLINES[session.stars], Tone.RICH), session.stars, remarks, steps + saving)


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


def status_of(controller: Controller, message: Content | None) -> list[Content]:
    """The two most pressing things to say. It repeats nothing that is elsewhere on the screen."""
    session = controller.session
    view = controller.session.view
    message = message or toned(_hint_text(controller), Tone.GUIDE)
    if view.phase.is_over:
        first, *rest = view.closing
        share = [toned(f"Share: {controller.share_line}", Tone.GUIDE)] if session.share_line else []
        ending = message or toned(first.text, tone_of(first))
        if session.setup.is_designed:
            return [ending]
        return [ending, *(share or (toned(event.text) for event in rest))]
    lines = [message or toned(controller.bad_news, Tone.HARM)]
    if view.phase is Phase.CONFIRMING:
        lines.append(toned(f"{view.prompt}Enter goes, Esc backs out."))
    caution = view.caution
    if caution:
        lines.append(toned(caution.text, Tone.HARM if caution.is_dire else Tone.PLAIN))
    return [line for line in lines if line][:2]


def asides_of(session: Session, keys: KeySet, tip: str, *, has_message: bool) -> list[str]:
    """What is said where there is room: the tip, and at first how to move."""
    asides = [tip]
    is_crowded = session.cursor == 0 and (has_message or tip) and not session.setup.is_designed
    if session.cursor < _GUIDED_TURNS and not is_crowded:
        asides.append(session.view.guidance)
    if session.cursor == 0 and not session.setup.is_designed:
        asides.append(keys.instruction)
    return [] if session.view.phase.is_over else list(filter(None, asides))


def _hint_text(controller: Controller) -> str:
    hint = controller.hint
    if controller.hints_awaited:
        return "Looking for the best route… Esc stops."
    if not hint.gives_help:
        return hint.text
    if hint.last_chance is not None:
        return f"{hint.text} Enter goes back there."
    if hint.overlay.strokes:
        return f"{hint.text} Enter walks it."
    if controller.session.assists:
        return f"{hint.text} Hint again for more."
    return f"{hint.text} Hint again for more, which counts as help."
