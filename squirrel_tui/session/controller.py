"""All that follows a command, for the app and plain mode alike."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

from squirrel_tui.engine.coach import NO_HINT, Hint
from squirrel_tui.engine.commands import Command
from squirrel_tui.engine.events import Event
from squirrel_tui.engine.par import MAX_STARS, Par, Solution
from squirrel_tui.engine.view import Phase
from squirrel_tui.search.budget import Stop
from squirrel_tui.session.dailies import DAILY_KINDS, Daily
from squirrel_tui.session.jobs import Jobs
from squirrel_tui.session.links import link_to
from squirrel_tui.session.marks import Marks, MarksByBoard
from squirrel_tui.session.progress import Progress
from squirrel_tui.session.session import Assist, Session
from squirrel_tui.session.setups import PACK_OF, Mode, Puzzle, Setup
from squirrel_tui.squirrel.generate.puzzles import CHASE
from squirrel_tui.support import clock
from squirrel_tui.support.errors import PieceError, Refused

T = TypeVar("T")

_IDEA = 1  # the depth of the hint that says what to aim for


class Standing(NamedTuple):
    """What the player had done before the game in play."""

    fewest_moves: int | None = None  # in an unassisted win on the same board
    best_score: int | None = None  # likewise
    stars: int | None = None  # likewise
    progress: Progress = Progress()
    pieces_met: frozenset[str] = frozenset()  # the symbols of this board that a won one had too


class Memory(Protocol):
    """What the controller needs of a store. Only reading may be slow."""

    @property
    def is_saving(self) -> bool: ...
    def save(self, session: Session) -> None: ...
    def mark(self, more: dict[str, Marks]) -> None: ...
    def marks_on(self, boards: Iterable[str]) -> MarksByBoard: ...
    def standing(self, session: Session) -> Standing: ...


class Controller:
    """Owns the game in play: saving, par, bad news, hints, going back, and what is assisted.

    `on_news` is called whenever slow work has changed one of its attributes.
    """

    def __init__(self, session: Session, memory: Memory | None, jobs: Jobs | None = None) -> None:
        self.session = session
        self.on_news: Callable[[], object] = lambda: None
        self.on_win: Callable[[Session], object] = lambda _: None
        self.site = ""  # the page's address, if the game is running there
        self.standing = Standing()
        self._successor: Setup | None = None
        self.bad_news = ""
        self.new_rules: list[str] = []  # of the pieces that the player meets for the first time
        self.hint = NO_HINT
        self.hints_awaited = 0
        self.is_recalling = False  # if so, `standing` and `successor` are still to be looked up
        self.keeps_ideas = False  # for a front end that can leave a hint in view
        self.replaced: Session | None = None  # the attempt before, in case that was a slip
        self._memory = memory
        self._jobs = jobs or Jobs()
        self._hints_given = 0  # since the latest move
        self._aim: object = None  # of the idea that is being followed
        self._best_so_far: Solution | None = None  # while the search for par goes on
        self._is_finding_par = False
        self._is_in_play = False  # a game that is only watched is never saved
        self._marks = MarksByBoard()
        self._won_at_par: set[str] = set()  # board ids

    @property
    def par(self) -> Par | None:
        best = self.session.best or self._best_so_far
        return best.par if best else None

    @property
    def share_line(self) -> str:
        session = self.session
        line = session.share_line
        is_known_to_all = isinstance(session.setup, Daily)
        if not line or (is_known_to_all and not self.site):
            return line
        return self.with_link(line, link_to(session, None))

    def with_link(self, line: str, link: str) -> str:
        """A terminal knows of no site, so there the link comes with the command that opens it."""
        return f"{line} {self.site}#{link}" if self.site else f"{line} squirrel-tui open {link}"

    @property
    def progress(self) -> Progress:
        """With the game in play counted in."""
        session = self.session
        if session.is_early:
            return self.standing.progress
        stars = max(session.stars, session.view.phase is Phase.WON)
        return self.standing.progress.after(session.setup, stars)

    @property
    def successor(self) -> Setup | None:
        """What a win leads on to. Where nothing of ours follows, the campaign does."""
        mode = self.session.setup.mode
        if self._successor:
            return self._successor
        if mode in DAILY_KINDS:
            return self.progress.waiting or self.progress.unsolved
        if mode in (*PACK_OF, Mode.CLASSIC, Mode.MADE):
            return self.progress.unsolved
        return None

    @property
    def another(self) -> Setup:
        """What a new game is. After a daily, a designed board goes before a fresh one."""
        setup = self.session.setup
        knows_the_player = self._memory is not None and self._memory.is_saving
        if isinstance(setup, Daily) and knows_the_player:
            return self.progress.one_more() or setup.another()
        return setup.another()

    @property
    def name_of_another(self) -> str:
        if not isinstance(self.session.setup, Daily):
            return "New game"
        match self.another:
            case Daily(day):
                return f"One more: {day.day} {day:%b}"
            case Puzzle(difficulty):
                return "One more chase" if difficulty == CHASE else "One more puzzle"
            case level:
                return f"One more: {level}"

    @property
    def may_go_on(self) -> bool:
        """To the successor: after a win, or after any classic game, as a newcomer's is."""
        phase = self.session.view.phase
        is_classic = self.session.setup.mode is Mode.CLASSIC
        has_earned_it = phase is Phase.WON or (phase.is_over and is_classic)
        return has_earned_it and self.successor is not None

    @property
    def can_bring_back(self) -> bool:
        return self.replaced is not None and not self.session.turns

    @property
    def has_just_retried(self) -> bool:
        """Whether the attempt before had moves in it, and was on this board."""
        before = self.replaced
        if before is None or not before.turns:
            return False
        is_the_same_game = before.setup.mode is self.session.setup.mode
        return is_the_same_game and before.board_id == self.session.board_id

    @property
    def newer_daily(self) -> Daily | None:
        """Today's board, if it is unsolved and this is an earlier day's that is not under way."""
        session = self.session
        if not (isinstance(session.setup, Daily) and session.setup.day < clock.today()):
            return None
        if session.view.phase.is_over:
            return self.progress.waiting
        has_shown_interest = not session.is_first_try or self.hint is not NO_HINT
        is_at_it_today = has_shown_interest and session.opened_on == clock.today()
        return None if session.cursor > 0 or is_at_it_today else self.progress.waiting

    # Starting.

    def open(self, session: Session) -> None:
        """Take up a game, in place of the one in play."""
        before = self.session
        if session is not before:
            if before.turns or self.replaced is None:
                self.replaced = before
            if before.view.phase is not Phase.WON:  # a win still needs its stars
                self._jobs.cancel(f"par {before.id}")
            if session.board_id != before.board_id:
                self.new_rules = []
            self._best_so_far = None
            self._is_finding_par = False
        self.session = session
        self.standing = Standing()
        self._successor = None
        self._is_in_play = True
        self._drop_hint()
        self._after_change(may_spoil=True)
        self.recall()

    def retry(self) -> None:
        self.open(self.session.retry())

    def bring_back(self) -> None:
        if self.replaced:
            self.open(self.replaced)
            self.replaced = None

    def recall(self) -> None:
        """Look up what is known of the board, and what comes after it."""
        session = self.session
        memory = self._memory

        def read(_: Stop) -> tuple[Setup | None, Standing, MarksByBoard]:
            successor = session.setup.successor()
            if memory is None or not session.is_dealt:
                return successor, Standing(), MarksByBoard()
            return successor, memory.standing(session), memory.marks_on(session.board_ids)

        def note(found: tuple[Setup | None, Standing, MarksByBoard]) -> None:
            self._successor, self.standing, marks = found
            self.new_rules = _rules_to_tell(session, self.standing)
            self.is_recalling = False
            self._marks.add(marks)
            self._save()
            self.on_news()

        self.is_recalling = True
        self._jobs.start("recall", read, note)

    def find_par(self, *, is_asked_for: bool = False) -> None:
        session = self.session
        if session.best or self._is_finding_par or not session.is_dealt:
            return

        def note(found: Solution) -> None:
            if session is self.session and found.route:
                self._best_so_far = found
                self.on_news()

        def search(stop: Stop) -> None:
            session.find_par(stop, lambda found: self._jobs.soon(partial(note, found)))

        def finish(_: None) -> None:
            if session is self.session:
                self._is_finding_par = False  # if it was cut short, it may be asked for again
            if session.view.phase.is_over:
                self._save(session)  # now with its stars
            self.on_news()

        self._is_finding_par = True
        self._search(f"par {session.id}", search, finish, is_asked_for)

    # Playing. Each of these may raise Refused, with nothing changed.

    def play(self, command: Command) -> list[Event]:
        was_dealt = self.session.is_dealt
        events = self.session.play(command)
        if was_dealt:
            self._after_moves(events, is_new=True)
        else:  # only now is there a board
            self.open(self.session)
        return events

    def undo(self) -> None:
        self.session.undo()
        self._after_change(may_spoil=True)

    def redo(self) -> list[Event]:
        events = self.session.redo()
        self._after_moves(events, is_new=False)
        return events

    def resume_before(self, move: int, assist: Assist = Assist.REVIEW) -> None:
        self.session.resume_before(move, assist)
        self._after_change(may_spoil=True)

    def go_back(self) -> None:
        """To where the latest hint said that par was last in reach."""
        if self.hint.last_chance is None:
            raise Refused("Ask for a hint first: it says if there is a move to go back to.")
        self.resume_before(self.hint.last_chance + 1, Assist.HINT)

    def _after_moves(self, events: list[Event], *, is_new: bool) -> None:
        session = self.session
        if session.view.phase.is_over:
            if self._memory:  # another window may have played on this board meanwhile
                self._marks.add(self._memory.marks_on(session.board_ids))
            session.take_on(self._marks)
            if is_new and session.view.is_caught:
                session.catches += 1
        if session.view.phase is Phase.WON:
            self.on_win(session)
        is_lost_already = self.bad_news != ""  # and no further move can mend that
        self._after_change(may_spoil=session.game.may_spoil(events) and not is_lost_already)

    def _after_change(self, *, may_spoil: bool) -> None:
        phase = self.session.view.phase
        self.stop_hinting()
        if not self.keeps_ideas or self._aim is None:
            self._drop_hint()
        elif phase.is_over:
            self._show_hint(NO_HINT, _IDEA)
        else:
            self._renew_idea()
        self._save()
        if phase.is_over:
            self.find_par(is_asked_for=phase is Phase.WON)  # to win is to ask for one's stars
        if may_spoil:
            self.bad_news = ""
        if may_spoil and self.session.setup.tells_bad_news:
            self._jobs.after_a_pause("outlook", self._look_for_bad_news)

    def _look_for_bad_news(self) -> None:
        coach = self.session.coach() if self.session.view.phase is Phase.PLAYING else None
        if coach is not None:
            self._search("outlook", coach.bad_news, self._note_bad_news)

    def _search(
        self,
        name: str,
        work: Callable[[Stop], T],
        then: Callable[[T], object],
        is_asked_for: bool = False,
    ) -> None:
        """A search plays the user's own pieces, so it may be the first to meet a mistake in one."""

        def guarded(stop: Stop) -> Callable[[], object]:
            try:
                return partial(then, work(stop))
            except PieceError as mistake:
                self.hints_awaited = 0
                return partial(self._note_bad_news, str(mistake))

        self._jobs.start(name, guarded, lambda go_on: go_on(), is_asked_for=is_asked_for)

    def _note_bad_news(self, news: str) -> None:
        if not news and not self.bad_news:
            return
        self.bad_news = news
        self.on_news()

    def _save(self, session: Session | None = None) -> None:
        """Every change passes through here, so no way of reaching a marked board is missed."""
        session = session or self.session
        if not (self._is_in_play and session.is_dealt):
            return
        if session.view.phase.is_over:
            if session.stars == MAX_STARS and not session.assists:
                self._won_at_par |= session.board_ids
        else:
            session.take_on(self._marks)
        if session.board_id:
            self._marks.add({session.board_id: session.marks})
        if self._memory:
            self._memory.save(session)

    # Help.

    def ask_for_hint(self) -> None:
        """Asking again, even before the answer has come, asks for the next and deeper hint."""
        coach = self.session.game.coach(self.session.best or self._best_so_far)
        if coach is None:
            raise Refused(self.session.view.no_hints)
        depth = self._hints_given + self.hints_awaited

        def give(hint: Hint) -> None:
            self._show_hint(hint, depth)
            self.hints_awaited = 0
            tells_only_par = depth == 0 and self.session.view.moves == 0
            if hint.gives_help and not tells_only_par:
                self.session.assists.add(Assist.HINT)
                self.mark_board()
            self._save()
            self.on_news()

        self.hints_awaited += 1
        aim = self._aim if self._hints_given else None
        self._search("hint", partial(coach.hint, depth, aim=aim), give, is_asked_for=True)

    def _renew_idea(self) -> None:
        """After a move, its words must be true of the board as it now stands."""

        def renew(hint: Hint) -> None:
            self._show_hint(hint, _IDEA)
            self.on_news()

        if self.hint.overlay.strokes:  # that way begins where the player no longer is
            self.hint = NO_HINT
        coach = self.session.coach()
        if coach is not None:
            self._search("hint", partial(coach.hint, _IDEA, aim=self._aim), renew)

    def _show_hint(self, hint: Hint, depth: int) -> None:
        has_ended_an_idea = depth > 0 and self._aim is not None and hint.aim is None
        self.hint = hint
        self._hints_given = 0 if has_ended_an_idea else depth + 1
        if hint is not NO_HINT:  # in a game that is lost, the idea waits for an undo
            self._aim = hint.aim

    def _drop_hint(self) -> None:
        self.hint = NO_HINT
        self._aim = None
        self._hints_given = 0

    def stop_hinting(self) -> None:
        self._jobs.cancel("hint")
        self.hints_awaited = 0

    def stop_finding_par(self) -> None:
        self._jobs.cancel(f"par {self.session.id}")
        self._is_finding_par = False

    @property
    def is_board_marked(self) -> bool:
        today = clock.today().isoformat()
        return any(self._marks[board].helped_on >= today for board in self.session.board_ids)

    def mark_board(self) -> None:
        """The one rule: a hint, the review or the best route marks a board for the rest of the
        day, however it is reached again, unless it has been won at par without help."""
        was_won_at_par = not self._won_at_par.isdisjoint(self.session.board_ids)
        if self.standing.stars == MAX_STARS or was_won_at_par:
            return
        helped = Marks(helped_on=clock.today().isoformat())
        marks = dict.fromkeys(self.session.board_ids, helped)
        self._marks.add(marks)
        if self._memory:
            self._memory.mark(marks)


def _rules_to_tell(session: Session, standing: Standing) -> list[str]:
    rules = []
    for symbol, rule in session.view.piece_rules.items():
        if symbol not in standing.pieces_met and rule != session.heading.tip:
            rules.append(rule)
    return rules
