"""What the status bar says about a game, and the result card about a finished one."""

from textual.content import Content

from squirrel_tui.engine.commands import KeySet
from squirrel_tui.engine.par import MAX_STARS
from squirrel_tui.engine.view import YES_OR_NO, Phase, Tone
from squirrel_tui.session.controller import Controller, Standing
from squirrel_tui.session.dailies import EARLY_WIN, Daily
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Level, Mode
from squirrel_tui.support import clock
from squirrel_tui.ui.controls import BY_KEYS, Phrases
from squirrel_tui.ui.themes import toned
from squirrel_tui.ui.widgets.event_log import tone_of
from squirrel_tui.ui.widgets.result_card import Card, NextStep

_GUIDED_TURNS = 3

_HEADLINES = ("You made it!", "You won", "Close to par!", "PERFECT!")  # by the number of stars

_THE_END = (
    "THE END\nEvery board is solved, and the squirrel is full.\n{}\nA new board comes each day."
)
SHARE = NextStep("c", "Copy share line", "app.share")
_RETRY = NextStep("t", "Retry", "app.retry")
_MENU = NextStep("m", "Menu", "app.menu")
_NEW_GAME = NextStep("g", "New game", "app.new_game")

_LESSONS = [NextStep("v", "Review", "app.review"), NextStep("b", "Best route", "app.watch_best")]
_SAVE = NextStep("f", "Save the replay", "app.save_replay")


def card_of(controller: Controller) -> Card | None:
    phase = controller.session.view.phase
    if phase is Phase.LOST:
        return _card_of_a_loss(controller)
    if phase is Phase.WON:
        return _card_of_a_win(controller)
    return None


def _card_of_a_loss(controller: Controller) -> Card:
    session = controller.session
    steps = [NextStep("z", "Undo", "screen.undo"), *_ways_to_do_better(session)]
    if not session.setup.is_designed:
        steps.append(_NEW_GAME)
        if session.can_be_stored:
            steps.append(_SAVE)
    if controller.may_go_on:
        steps.append(_onwards(controller))
    if controller.newer_daily:
        # Someone who is catching up on a missed day wants Undo first.
        is_left_over = session.opened_on < clock.today()
        steps.insert(0 if is_left_over else len(steps), to_today(controller.newer_daily))
    remarks = list(map(toned, session.verdict_parts))
    return Card(toned("Game over", Tone.HARM), 0, remarks + _price_of_a_review(controller), steps)


def _card_of_a_win(controller: Controller) -> Card:
    session = controller.session
    before = controller.standing
    is_unaided = session.stars > 0 and not session.assists
    remarks = list(map(toned, session.verdict_parts))
    if is_unaided:
        remarks += _against_the_best(session, before)
    if isinstance(session.setup, Daily):
        news, steps = _after_a_daily(controller, session.setup)
    else:
        news, steps = _after_another_board(controller)
    remarks += news
    if session.stars < MAX_STARS:
        steps += _ways_to_do_better(session)
        remarks += _price_of_a_review(controller)
    if session.can_be_stored:
        steps.append(_SAVE)
    return Card(toned(_HEADLINES[session.stars], Tone.RICH), session.stars, remarks, steps)


def _after_a_daily(controller: Controller, daily: Daily) -> tuple[list[Content], list[NextStep]]:
    progress = controller.progress
    news = [toned(line, Tone.RICH) for line in progress.week()]
    if controller.session.is_early:
        news = [toned(EARLY_WIN, Tone.QUIET)]
    steps = [SHARE]
    if controller.newer_daily:
        steps.insert(0, to_today(controller.newer_daily))
    elif progress.waiting:
        steps.append(to_today(progress.waiting))
    else:
        news.append(toned(progress.next_board, Tone.GUIDE))
    steps.append(NextStep("g", daily.offer, "app.new_game"))
    return news, steps


def _after_another_board(controller: Controller) -> tuple[list[Content], list[NextStep]]:
    setup = controller.session.setup
    steps = [_onwards(controller)] if controller.successor else []
    if not isinstance(setup, Level):
        return [], [*steps, _NEW_GAME]
    if controller.successor:
        return [], steps
    if setup.mode is Mode.PACK:
        return [toned("That was the last maze of this pack.", Tone.GUIDE)], [_MENU]
    return [toned(_THE_END.format(controller.progress.campaign), Tone.RICH)], [_MENU]


def to_today(board: Daily) -> NextStep:
    return NextStep("n", f"Today's {board.kind.name}", "app.next_level")


def _onwards(controller: Controller) -> NextStep:
    return NextStep("n", f"Next: {controller.successor}", "app.next_level")


def _ways_to_do_better(session: Session) -> list[NextStep]:
    return [_RETRY, *_LESSONS] if session.coach() else [_RETRY]


def _price_of_a_review(controller: Controller) -> list[Content]:
    session = controller.session
    if session.assists or controller.standing.stars == MAX_STARS or not session.coach():
        return []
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


def status_of(controller: Controller, message: Content | None, phrases: Phrases) -> list[Content]:
    """The two most pressing things to say. It repeats nothing that is elsewhere on the screen."""
    session = controller.session
    view = controller.session.view
    hint = toned(_hint_text(controller, phrases), Tone.GUIDE)
    if view.phase.is_over:
        first, *rest = view.closing
        ending = message or hint or toned(first.text, tone_of(first))
        if session.share_line and phrases is BY_KEYS:
            return [ending, toned(f"Share: {controller.share_line}", Tone.GUIDE)]
        if session.setup.is_designed:
            return [ending]
        return [ending, *(toned(event.text) for event in rest)]
    bad_news = toned(controller.bad_news, Tone.HARM)
    lines = [message, bad_news] if message else [hint or bad_news]  # a hint would repeat it
    if controller.newer_daily and not any(lines):
        offer = f"An earlier day's board. {controller.progress.next_board}"
        lines = [toned(f"{offer} {phrases.to_play_today}", Tone.RICH)]
    if view.phase is Phase.CONFIRMING:
        question = view.prompt if phrases is BY_KEYS else view.prompt.removesuffix(YES_OR_NO)
        lines.append(toned(question + phrases.to_answer))
    caution = view.caution
    if caution:
        lines.append(toned(caution.text, Tone.HARM if caution.is_dire else Tone.NORMAL))
    return [line for line in lines if line][:2]


def asides_of(session: Session, keys: KeySet | None, tip: str, *, has_message: bool) -> list[str]:
    """What is said where there is room: the tip, and at first how to move. Touch has no `keys`."""
    if session.view.phase.is_over:
        return []
    is_first_deal = session.cursor == 0 and not session.setup.is_designed
    is_crowded = keys is not None and is_first_deal and (has_message or tip)
    asides = [tip]
    if session.cursor < _GUIDED_TURNS and not is_crowded:
        asides.append(session.view.guidance if keys else session.view.touch_guidance)
    if keys and is_first_deal:
        asides.append(keys.instruction)
    return list(filter(None, asides))


def _hint_text(controller: Controller, phrases: Phrases) -> str:
    hint = controller.hint
    if controller.hints_awaited:
        return f"Looking for the best route… {phrases.to_stop}"
    if not hint.gives_help:
        return hint.text
    if hint.last_chance is not None:
        return f"{hint.text} {phrases.to_go_back}"
    if hint.overlay.strokes:
        return f"{hint.text} {phrases.to_walk_the_hint}"
    if controller.session.assists:
        return f"{hint.text} Hint again for more."
    return f"{hint.text} Hint again for more, which counts as help."
