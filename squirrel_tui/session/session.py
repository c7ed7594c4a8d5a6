"""A game and its history."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from enum import StrEnum, auto
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from squirrel_tui.engine.coach import Coach
from squirrel_tui.engine.commands import Command
from squirrel_tui.engine.events import Event
from squirrel_tui.engine.game import Game, Storable
from squirrel_tui.engine.par import Par, Report, Solution, ignore, star_row
from squirrel_tui.engine.view import GameView, Phase
from squirrel_tui.search.budget import Stop, never
from squirrel_tui.session.marks import Marks, MarksByBoard
from squirrel_tui.session.setups import Heading, NewGame, SameSettings, Setup, board_id
from squirrel_tui.support import clock
from squirrel_tui.support.errors import Refused

if TYPE_CHECKING:
    from squirrel_tui.session.making.draft import Draft

RESUMED = "Resumed your unfinished game."

_FOX = "\N{FOX FACE}"
_MOST_FOXES = 5  # in a share line; more are given as a number


class Assist(StrEnum):
    """Help that keeps a result apart from the unassisted ones. It is never taken off again."""

    HINT = auto()
    REVIEW = auto()
    UNDO = auto()
    RETRY = auto()


class Win(NamedTuple):
    """What a share line says of how a game was won."""

    moves: int
    catches: int
    is_assisted: bool
    is_first_try: bool


def new_id() -> str:
    return os.urandom(16).hex()


class Session:
    """Turns commands into actions and keeps them, so that any game can be undone and replayed.

    A turn is the actions of one command, such as all the steps of a clicked walk. `cursor` counts
    the turns in force; those after it can be redone.
    """

    def __init__(self, setup: Setup, new: NewGame) -> None:
        self.id = new_id()
        self.game_id = self.id  # unlike `id`, it stays the same when a saved game is opened
        self.opened_on = clock.today()
        self._moved_on = self.opened_on
        self.setup = setup
        self.game = new.game
        self.heading = new.heading
        self.warnings = new.warnings
        self.shared_id = new.shared_id
        self.turns: list[str] = []
        self.cursor = 0
        self.assists: set[Assist] = set()
        self.log = list(self.game.opening)
        self.commentary: dict[int, list[Event]] = {}  # said before a turn, such as by a bot
        self.best: Solution | None = None  # until `find_par` has been called
        self.is_first_try = True  # until an undo, or a second go at the board
        self.catches = 0  # in earlier goes too; the controller counts them
        self.undone_win: Win | None = None  # the best, if a win has been taken back
        self._original_end: tuple[object, ...] | None = None  # of the game that this is a copy of
        self._log_lengths: list[int] = []  # before each turn in force

    @classmethod
    def start(cls, setup: Setup, stop: Stop = never) -> Session:
        return cls(setup, setup.deal(stop))

    @classmethod
    def of(cls, game: Game, title: str = "") -> Session:
        """A program's own game. Moves made already can be undone, reviewed and saved."""
        heading = Heading(title or game.view.name)
        turns = game.rewind()
        session = cls(SameSettings(game, heading), NewGame(game, heading))
        session.play_through(turns)
        return session

    def play_through(self, turns: list[str]) -> None:
        """Play turns that were made elsewhere. Raises Refused, and keeps those before the fault."""
        self.turns = turns
        try:
            self.seek(len(turns))
        finally:
            del turns[self.cursor :]

    def stand_in_for(self, fresh: Session) -> None:
        """Take the name of a new game on this board, which knows best how it was reached."""
        self.setup = fresh.setup
        self.heading = fresh.heading

    def count_as_opened_on(self, day: date) -> None:
        """It has been on the screen since that day, though the page was loaded afresh."""
        self.opened_on = day
        self._moved_on = day

    def count_as_game(self, game_id: str) -> None:
        """It was opened from the store, where it has this id."""
        self.game_id = game_id

    @property
    def marks(self) -> Marks:
        """Those that it leaves on its board."""
        if not self.turns:
            return Marks()
        is_lost = self.view.phase is Phase.LOST
        return Marks.of_a_go(self.game_id, is_lost=is_lost, catches=self.catches)

    def take_on(self, known: MarksByBoard) -> None:
        """Help on the day of a game makes it assisted. After any help, it is no first try."""
        marks = known[self.board_id]
        self.catches = max(self.catches, marks.catches)
        if marks.first_go not in ("", self.game_id):
            self.count_as_another_go()
        helped_on = max(known[board].helped_on for board in self.board_ids)
        if helped_on:
            self.is_first_try = False
        if helped_on >= self.opened_on.isoformat() and not self.assists:
            self.assists.add(Assist.REVIEW)

    def count_as_another_go(self) -> None:
        """The board has been played before. If it hides its cells, that is help."""
        self.is_first_try = False
        if self.game.hides_cells and not self.assists:
            self.assists.add(Assist.RETRY)

    def retry(self) -> Session:
        """The same board from the same start, as a game of its own."""
        again = self._on_the_same_board()
        if self.turns or not self.is_first_try or self.game.hides_cells:
            again.count_as_another_go()
        return again

    def best_game(self, stop: Stop = never) -> Session:
        """The best route on this board, to watch. May raise Refused."""
        coach = self.coach()
        if not coach:
            raise Refused("This game has no best route.")
        best = self._on_the_same_board()
        best.turns = coach.best_turns(stop)
        best.assists = {Assist.REVIEW}
        return best

    def copy(self) -> Session:
        """The same game, to go back and forth in without disturbing this one."""
        twin = self._on_the_same_board()
        twin.turns = self.turns[: self.cursor]
        twin.assists = self.assists.copy()
        twin.is_first_try = self.is_first_try
        twin._original_end = self._outcome()
        return twin

    @property
    def has_strayed(self) -> bool:
        """Whether a copy has come to another end than its original, by a piece's use of chance."""
        if self._original_end is None or self.cursor < len(self.turns):
            return False
        return self._outcome() != self._original_end

    def _outcome(self) -> tuple[object, ...]:
        return self.view.phase, self.view.score, self.view.player

    def _on_the_same_board(self) -> Session:
        again = NewGame(self.game.restarted(), self.heading, (), self.shared_id)
        other = Session(self.setup, again)
        other.share_par(self)
        other.catches = self.catches
        return other

    def share_par(self, other: Session) -> None:
        """Take the par that another game on this board has found."""
        self.best = other.best

    def find_par(self, stop: Stop = never, report: Report = ignore) -> None:
        """Fill in `par`, if the game has one. This may take seconds; `report` hears how it goes."""
        if self.best is not None or not self.is_dealt:
            return
        coach = self.coach()
        if coach is not None:
            best = coach.best(stop, report)
            if not stop():  # a search that was cut short may have missed the best
                self.best = best

    @property
    def par(self) -> Par | None:
        return self.best.par if self.best else None

    def coach(self) -> Coach | None:
        return self.game.coach(self.best)

    @cached_property
    def has_a_coach(self) -> bool:
        """Ask only once it is dealt."""
        return self.coach() is not None

    @property
    def view(self) -> GameView:
        return self.game.view

    @property
    def is_dealt(self) -> bool:
        return self.game.phase is not Phase.PLACING

    @property
    def greeting(self) -> str:
        """What to say on opening a game: any caveat, or that it has been played before."""
        if self.setup.caveat:
            return self.setup.caveat
        if self.view.phase is Phase.WON:
            return "You have solved this one already."
        return RESUMED if self.turns and not self.view.phase.is_over else ""

    @cached_property
    def stored_board(self) -> dict[str, object]:
        """The game's name and its dealt board, as they are stored. May raise Refused."""
        if not isinstance(self.game, Storable):
            raise Refused("This game cannot be stored.")
        return {"game": self.game.kind, "board": self.game.to_json()}

    @cached_property
    def board_id(self) -> str:
        """The same for every game on this board. Empty if the game cannot be stored."""
        try:
            return self.shared_id or board_id(self.stored_board["board"])
        except Refused:
            return ""

    @cached_property
    def can_be_stored(self) -> bool:
        """Ask only once it is dealt."""
        with suppress(Refused):
            return bool(self.stored_board)
        return False

    @cached_property
    def board_ids(self) -> set[str]:
        """Every name that the dealt board goes by. A replay file knows only the exact one."""
        try:
            return {self.board_id, board_id(self.stored_board["board"])}
        except Refused:
            return {board_id({"rows": self.game.restarted().view.picture()})}

    @property
    def stars(self) -> int:
        """None are given for a loss, or in a game that has no par."""
        if self.view.phase is not Phase.WON or self.par is None:
            return 0
        return self.par.stars_for(self.view.moves, self.view.score)

    @property
    def verdict_parts(self) -> list[str]:
        return self.view.verdict(self.par) + (["Assisted."] if self.assists else [])

    @property
    def verdict(self) -> str:
        return " ".join(self.verdict_parts)

    @property
    def trick(self) -> str:
        """The board's title, where that is kept back until a win."""
        return self.setup.trick if self.view.phase is Phase.WON else ""

    @property
    def comparison(self) -> str:
        return self.setup.comparison(self.view.moves) if self.view.phase is Phase.WON else ""

    @property
    def share_line(self) -> str:
        """What the winner of a daily, or of their own board, can paste to friends."""
        challenge = self.setup.challenge(self.view.moves)
        if challenge and self.view.phase is Phase.WON and self.can_be_stored:
            return challenge
        if not (self.setup.share_name and self.stars):
            return ""
        win = self._win()
        line = f"{self.view.name} {self.setup.share_name}: {win.moves} moves, {self.par}"
        line += f" {star_row(self.stars)}"
        if win.catches > _MOST_FOXES:
            line += f" {_FOX}x{win.catches}"
        elif win.catches:
            line += f" {_FOX * win.catches}"
        if win.is_assisted:
            return f"{line} (assisted)"
        return f"{line} (first try)" if win.is_first_try else line

    def _win(self) -> Win:
        """To take a win back and equal it changes nothing, just as in the records."""
        if self.undone_win is not None and self.undone_win.moves == self.view.moves:
            return self.undone_win
        return Win(self.view.moves, self.catches, bool(self.assists), self.is_first_try)

    def _before_going_back(self) -> None:
        if self.view.phase is Phase.WON:
            win = self._win()
            self.undone_win = min(win, self.undone_win or win)
        self.is_first_try = False

    @property
    def is_early(self) -> bool:
        """Whether it is a daily, and its latest move was made before its day."""
        return not self.setup.has_come_by(self._moved_on)

    def maze_file(self) -> str:
        """The board as a maze file, under this game's title and tip. May raise Refused."""
        return self.game.maze_file(str(self.heading), self.heading.tip)

    def play(self, command: Command) -> list[Event]:
        """Carry out a command as one turn, or raise Refused with nothing changed."""
        actions = self.game.interpret(command)
        if not self.is_dealt:  # the deal makes the board, and is no turn
            return [event for action in actions for event in self.game.apply(action)]
        turns_in_force = self.cursor
        turn, events = self._perform(actions, may_end_early=True)
        if turn:
            self.turns[turns_in_force:] = [turn]  # in place of whatever could have been redone
        return events

    def undo(self) -> None:
        if self.cursor == 0:
            raise Refused("There is nothing to undo.")
        self._before_going_back()
        if self.game.hides_cells:
            self.assists.add(Assist.UNDO)
        self.step_back()
        while self.view.phase is Phase.CONFIRMING:  # a question and its answer go together
            self.step_back()

    def redo(self) -> list[Event]:
        if self.cursor == len(self.turns):
            raise Refused("There is nothing to redo.")
        events = self.step_forward()
        while self.view.phase is Phase.CONFIRMING and self.cursor < len(self.turns):
            events += self.step_forward()
        return events

    def step_back(self) -> None:
        self.cursor -= 1
        for _ in self.turns[self.cursor]:
            self.game.take_back()
        del self.log[self._log_lengths.pop() :]

    def step_forward(self) -> list[Event]:
        said = self.commentary.get(self.cursor, [])
        return self._perform(self.turns[self.cursor], said)[1]

    def seek(self, cursor: int) -> None:
        while self.cursor > cursor:
            self.step_back()
        while self.cursor < cursor:
            self.step_forward()

    def resume_before(self, move: int, assist: Assist = Assist.REVIEW) -> None:
        """Go back to just before a move that the coach named, even one in the middle of a walk."""
        self._before_going_back()
        self.assists.add(assist)
        while self.cursor and self.view.moves >= move:
            self.step_back()
        kept = move - 1 - self.view.moves
        if kept > 0:
            turn = self.turns[self.cursor]
            self.turns[self.cursor : self.cursor + 1] = [turn[:kept], turn[kept:]]
            self.step_forward()

    def _perform(
        self, actions: Sequence[str], said: Sequence[Event] = (), *, may_end_early: bool = False
    ) -> tuple[str, list[Event]]:
        """Apply all of the actions or none, and return those applied. A walk may win on its way."""
        done: list[str] = []
        events = list(said)
        try:
            for action in actions:
                events += self.game.apply(action)
                done.append(action)
                if may_end_early and self.game.phase.is_over:
                    break
        except Refused:
            for _ in done:
                self.game.take_back()
            raise
        if done:
            self.cursor += 1
            self._moved_on = clock.today()
            self._log_lengths.append(len(self.log))
            self.log += (event for event in events if event.text)
        return "".join(done), events


class Opening(NamedTuple):
    """What a front end begins with."""

    session: Session
    greeting: str = ""
    is_at_the_menu: bool = False
    draft: Draft | None = None  # if so, the editor is open on it
