"""What the result card says about a finished game."""

from squirrel_tui.engine.par import MAX_STARS
from squirrel_tui.engine.view import Note, Phase, Tone
from squirrel_tui.session.session import Assist, Session
from squirrel_tui.session.setups import Mode
from squirrel_tui.store.records import Standing
from squirrel_tui.ui.widgets.result_card import NextStep, Result

_HEADLINES = ("You made it!", "You won", "Close to par!", "PERFECT!")  # by the number of stars


def result_of(session: Session, before: Standing) -> Result | None:
    view = session.view
    if not view.phase.is_over:
        return None
    remarks = [Note(part) for part in session.verdict_parts]
    if view.phase is Phase.LOST:
        steps = [
            NextStep("z", "Undo", "screen.undo"),
            _RETRY,
            *_lessons(session),
            _NEW_GAME,
            *_saving(session),
        ]
        return Result(Note("Game over", Tone.HARM), 0, remarks, steps)

    if session.stars and not session.assists:
        remarks += _against_the_best(session, before)
    if session.share_line:  # which has the status bar's second line
        remarks += [Note(event.text, Tone.QUIET) for event in view.closing[1:]]

    onward = [_NEW_GAME]
    if session.successor:
        onward = [NextStep("n", "Next level", "app.next_level")]
    elif session.setup.mode is Mode.CLASSIC and not before.knows_levels:
        remarks.append(Note("The levels teach one trick at a time.", Tone.GUIDE))
        onward = [NextStep("n", "Try the levels", "app.next_level"), _NEW_GAME]
    steps = onward
    if session.stars < MAX_STARS:
        steps += [_RETRY, *_lessons(session)]
    elif session.assists == {Assist.HINT} and session.setup.another() == session.setup:
        steps = [it for it in onward if it is not _NEW_GAME] + [
            _NEW_GAME._replace(label="Again, unaided")
        ]
    return Result(
        Note(_HEADLINES[session.stars], Tone.RICH), session.stars, remarks, steps + _saving(session)
    )


_RETRY = NextStep("t", "Retry", "app.retry")
_NEW_GAME = NextStep("g", "New game", "app.new_game")


def _against_the_best(session: Session, before: Standing) -> list[Note]:
    if before.fewest_moves is None or before.best_score is None:
        return []
    best, gain = before.fewest_moves, before.fewest_moves - session.view.moves
    if session.par and session.par.counts == "health":
        best, gain = before.best_score, session.view.score - before.best_score
    if gain > 0:
        return [Note(f"New best! It was {best:,}.", Tone.GOOD)]
    return [Note(f"Your best is {best:,}.", Tone.QUIET)] if gain else []


def _saving(session: Session) -> list[NextStep]:
    return [NextStep("f", "Save the replay", "app.save_replay")] if session.board_id else []


def _lessons(session: Session) -> list[NextStep]:
    if not session.coach():
        return []
    return [NextStep("v", "Review", "app.review"), NextStep("b", "Best route", "app.watch_best")]
