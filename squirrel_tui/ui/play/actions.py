"""All that the player can do in a game: its key, its words, and when it applies."""

from collections.abc import Sequence
from typing import NamedTuple

from squirrel_tui.engine.coach import Way
from squirrel_tui.engine.view import BoardKind, Phase
from squirrel_tui.session.controller import Controller
from squirrel_tui.session.dailies import Daily
from squirrel_tui.session.making.made import Made, sketch_of
from squirrel_tui.session.session import Session
from squirrel_tui.ui.actions import EXPORT, HELP, LOOK, MENU, Action, Row, steering


class Play(NamedTuple):
    """How things stand. `ways` are those that a preview shows."""

    controller: Controller
    ways: Sequence[Way] = ()

    @property
    def session(self) -> Session:
        return self.controller.session

    @property
    def phase(self) -> Phase:
        return self.session.view.phase

    @property
    def can_go_back(self) -> bool:
        return self.controller.hint.last_chance is not None

    @property
    def can_be_studied(self) -> bool:
        return self.phase.is_over and self.session.has_a_coach

    @property
    def is_a_trial(self) -> bool:
        """Whether the player is trying a board of their own."""
        setup = self.session.setup
        return isinstance(setup, Made) and setup.is_own

    @property
    def can_be_remixed(self) -> bool:
        is_won = self.phase is Phase.WON
        return is_won and not self.is_a_trial and sketch_of(self.session.game) is not None

    def name_of_the_next(self) -> str:
        successor = self.controller.successor
        if isinstance(successor, Daily):
            return f"Today's {successor.kind.name}"
        return f"Next: {successor}"

    def name_of_a_new_game(self) -> str:
        return self.controller.name_of_another


_MAZES = [BoardKind.MAZE]
_SHOWN_BOARDS = [BoardKind.MAZE, BoardKind.OPEN_MAP]
_HIDDEN_BOARDS = [BoardKind.HIDDEN_MAP]

# Moving.

MOVE = Action[Play](
    "arrows",  # no key has this name: it stands for all four in the footer, and a click explains
    "explain_moving",
    applies=lambda play: not (play.phase.is_over or play.can_go_back),
    footer="Move",
    help="up, down, left, right",
    shown_as="↑↓←→",
)
_RUN_ON = Action[Play](
    "space",
    "run_on",
    help="run, or run on, to the next fork or piece; with a fox, one step",
    boards=_MAZES,
    shown_as="shift+arrow space",
)
_PLAN = Action[Play](
    "tab",
    "plan(1)",
    applies=lambda play: play.phase is Phase.PLAYING and not play.session.game.hides_cells,
    footer="Plan",
    help="see the way to each piece in turn",
    boards=_SHOWN_BOARDS,
)
_PLAN_BACKWARDS = Action[Play]("shift+tab", "plan(-1)", applies=_PLAN.applies)
_GO_BACK = Action[Play](
    "enter",
    "go_back",
    "Go back",
    applies=lambda play: play.can_go_back and not play.ways,
    footer="Go back",
    row=Row.MAIN,
)
_WALK = Action[Play](
    "enter",
    "walk",
    "Walk",
    applies=lambda play: bool(play.ways or play.controller.hint.overlay.strokes),
    is_ready=lambda play: not play.ways or play.ways[0].is_safe,
    row=Row.MAIN,
    help="walk the way that is shown",
    boards=_SHOWN_BOARDS,
)
_SWITCH_WAY = Action[Play](
    "p",
    "switch_way",
    "Other way",
    is_ready=lambda play: len(play.ways) > 1,
    row=Row.MAIN,
    help="where there are two ways, switch to the one with a toll",
    boards=_MAZES,
)
_CANCEL = Action[Play](
    "escape", "hide_preview", "Cancel", applies=lambda play: bool(play.ways), row=Row.MAIN
)
_STOP = Action[Play](
    "escape",
    "stop_hinting",
    "Stop",
    applies=lambda play: play.controller.hints_awaited > 0,
    row=Row.MAIN,
)
_STEP_THERE = Action[Play](
    "y,enter",
    "answer(True)",
    "Step there",
    is_ready=lambda play: play.phase is Phase.CONFIRMING,
    row=Row.MAIN,
    help="step to the cell that you have previewed",
    boards=_HIDDEN_BOARDS,
    shown_as="enter y",
)
_BACK_OUT = Action[Play](
    "escape,n",
    "answer(False)",
    "Back out",
    is_ready=_STEP_THERE.is_ready,
    row=Row.MAIN,
    help="stay where you are",
    boards=_HIDDEN_BOARDS,
    shown_as="esc n",
)

# Going back, and asking for help.

BRING_BACK = Action[Play](
    "z",
    "app.bring_back",
    "Take back the retry",
    applies=lambda play: play.controller.can_bring_back,
    is_ready=lambda play: play.controller.has_just_retried,
    footer="Undo",
    row=Row.MAIN,
)
UNDO = Action[Play](
    "z",
    "undo",
    "Undo",
    is_ready=lambda play: play.session.cursor > 0,
    footer="Undo",
    row=Row.LOWER,
    help="undo a move",
)
_REDO = Action[Play](
    "x",
    "redo",
    "Redo",
    applies=lambda play: not play.phase.is_over,
    is_ready=lambda play: play.session.cursor < len(play.session.turns),
    row=Row.LOWER,
    help="redo it",
)
HINT = Action[Play](
    "i",
    "hint",
    "Hint",
    applies=lambda play: play.phase is Phase.PLAYING and play.session.has_a_coach,
    footer="Hint",
    row=Row.LOWER,
    help="a hint, and again for more; that counts as help",
    boards=_SHOWN_BOARDS,
)
RETRY = Action[Play](
    "t",
    "app.retry",
    "Retry",
    is_ready=UNDO.is_ready,
    footer="Retry",
    row=Row.LOWER,
    help="start this board again",
)

# After a game.

NEW_GAME = Action[Play](
    "g",
    "app.new_game",
    Play.name_of_a_new_game,
    footer="New",
    help="deal a new game; a level or a maze file is read afresh",
)
NEXT = Action[Play](
    "n",
    "app.next_level",
    Play.name_of_the_next,
    applies=lambda play: play.controller.may_go_on or play.controller.newer_daily is not None,
    row=Row.MAIN,
    help="after a win, go on to the next board",
    boards=_MAZES,
)
REVIEW = Action[Play](
    "v",
    "app.review",
    "Review",
    applies=lambda play: play.can_be_studied,
    help="after a game, review your moves",
    boards=_SHOWN_BOARDS,
)
BEST_ROUTE = Action[Play](
    "b",
    "app.watch_best",
    "Best route",
    applies=lambda play: play.can_be_studied,
    help="after a game, watch the best route",
    boards=_SHOWN_BOARDS,
)
SAVE_REPLAY = Action[Play](
    "f",
    "app.save_replay",
    "Save the replay",
    applies=lambda play: play.phase.is_over,
    help="after a game, save its replay",
)
SHARE = Action[Play](
    "c", "app.share", "Copy share line", applies=lambda play: bool(play.session.share_line)
)
REMIX = Action[Play](
    "y",
    "app.remix",
    "Remix",
    applies=lambda play: play.can_be_remixed,
    help="after a win on a small board, change it in the editor",
    boards=_MAZES,
)
BACK_TO_DRAFT = Action[Play](
    "e",
    "app.back_to_draft",
    "Edit",
    applies=lambda play: play.is_a_trial,
    footer="Edit",
    row=Row.MAIN,
)

ACTIONS: list[Action[Play]] = [
    *(MOVE, _RUN_ON, _PLAN, _PLAN_BACKWARDS, _GO_BACK, _WALK, _SWITCH_WAY, _CANCEL, _STOP),
    *(NEXT, BACK_TO_DRAFT, REMIX, _STEP_THERE, _BACK_OUT),
    *(BRING_BACK, UNDO, _REDO, HINT, RETRY, NEW_GAME),
    *(REVIEW, BEST_ROUTE, SAVE_REPLAY, SHARE),
    *(EXPORT, LOOK, *steering(), HELP, MENU),
]
"""In the order of the footer, of the buttons and of the help."""
