"""Playing a game by prompts and typed answers."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from squirrel_tui.board.geometry import Direction, Position
from squirrel_tui.engine.commands import Answer, Choose, KeySet, Step, Walk
from squirrel_tui.engine.events import Event
from squirrel_tui.engine.par import MAX_STARS
from squirrel_tui.engine.view import Phase
from squirrel_tui.plain.jobs import PlainJobs, Stopped, working
from squirrel_tui.plain.lines import Quit, ask, ask_without_waiting, is_in_a_notebook, steps_in
from squirrel_tui.session import narration
from squirrel_tui.session.controller import Controller
from squirrel_tui.session.dailies import EARLY_WIN, Daily
from squirrel_tui.session.session import Session
from squirrel_tui.support.errors import Refused, SquirrelError
from squirrel_tui.support.files import is_terminal, typed_path, write_text
from squirrel_tui.support.text import printable

if TYPE_CHECKING:
    from squirrel_tui.store.store import Store

_ANSWERS = {"y": True, "yes": True, "n": False, "no": False}
_HELP = """\
{letters}     move up, down, left, right; so do a word (down), a run ({run}) and a count ({count})
go ROW,COL  walk there, round any cashew
pay ROW,COL walk there by the shortest way that you can afford, through cashews too
look        how far each way is open, and how far it is to each piece
map         print the board
hint        is par in reach? Again for what to aim for, and again for the way; counts as help
back        go back to where a hint said that par was last in reach
undo, redo  take a turn back, or play it again
retry       start this board again
export FILE write this board as a maze file
review      after a game: the moves that cost you most
save [FILE] after a game: write its replay
more        after a daily win: one more board
quit        leave"""


class PlainPlayer:
    """`brief` prints no board unless asked. `store` is None when nothing is to be saved."""

    def __init__(self, session: Session, keys: KeySet, brief: bool, store: Store | None) -> None:
        self._jobs = PlainJobs()
        self._controller = Controller(session, store, self._jobs)
        self._keys = keys
        self._brief = brief
        self._store = store
        self._bad_news = ""  # as it was last told
        self._words: dict[str, Callable[[], None]] = {
            "help": self._help,
            "?": self._help,
            "look": self._look,
            "map": lambda: print(self._session.view.picture()),
            "hint": self._hint,
            "back": lambda: self._change(self._controller.go_back),
            "undo": lambda: self._change(self._controller.undo),
            "redo": lambda: self._report(self._controller.redo()),
            "retry": lambda: self._change(self._controller.retry),
            "review": self._review,
        }

    @property
    def _session(self) -> Session:
        return self._controller.session

    def play(self) -> None:
        self._open(self._session)
        try:
            while True:
                try:
                    if self._session.view.phase.is_over:
                        self._offer_another_go()
                    else:
                        self._take_turn()
                except SquirrelError as refusal:
                    print(refusal)
        except Quit:
            pass

    def _open(self, session: Session) -> None:
        self._controller.open(session)
        print(session.heading)
        if session.heading.tip:
            print(session.heading.tip)
        self._jobs.finish()  # one of them looks up which pieces are new to the player
        for rule in self._controller.new_rules:
            print(rule)
        self._show_board()
        for event in session.game.opening:
            print(event.text)
        if session.view.phase.is_over:
            self._sum_up()
        elif session.is_dealt:
            self._begin()

    def _begin(self) -> None:
        if self._brief:
            self._controller.find_par()
        self._warn_if_hopeless()
        par = self._session.par
        if self._brief and par and par.target:
            print(f"This board: {par}. Type look to hear it, or help.")
        print(self._keys.instruction)

    def _take_turn(self) -> None:
        view = self._session.view
        if view.caution:
            print(view.caution.text)
        line = self._ask(view.prompt)
        word, _, rest = line.partition(" ")
        if line.lower() in self._words:
            self._words[line.lower()]()
        elif word.lower() == "export":
            self._export(typed_path(rest))
        elif word.lower() == "save":
            self._save_replay(rest)
        elif view.phase is Phase.PLACING:
            self._place(line)
        elif view.phase is Phase.CONFIRMING:
            if line.lower() not in _ANSWERS:
                raise Refused("Please answer y or n.")
            self._report(self._controller.play(Answer(_ANSWERS[line.lower()])))
        elif word.lower() in ("go", "pay"):
            self._walk(Position.parse(rest), may_pay=word.lower() == "pay")
        else:
            self._step(steps_in(line.lower(), self._keys))

    def _place(self, line: str) -> None:
        events = self._controller.play(Choose(Position.parse(line)))
        print(*(event.text for event in events), sep="\n")
        self._show_board()
        self._begin()

    def _step(self, steps: list[tuple[Direction, int]]) -> None:
        """A turn for each step. A blocked step is skipped, and a question or the end stops all."""
        view = self._session.view
        events = []
        refusal = ""
        before = self._session.view.moves
        for direction, count in steps:
            try:
                for _ in range(count):
                    if view.phase is Phase.PLAYING:
                        events += self._controller.play(Step(direction))
                        if not self._brief:
                            self._report(events)
                            events = []
            except Refused as error:
                refusal = str(error)
                if not self._brief:
                    print(refusal)
        if self._brief and events:
            is_run = sum(count for _, count in steps) > 1
            moved = narration.length_of_a_run(view.moves - before) if is_run else ""
            self._report(events, f"{moved} {refusal}".strip())
        elif self._brief:
            print(refusal)

    def _walk(self, cell: Position, *, may_pay: bool) -> None:
        finder = self._session.game.route_finder()
        if not finder:
            raise Refused("In this game you go one step at a time.")
        with working():
            ways = finder.ways_to(cell)
        allowed = [way for way in ways if way.is_safe and (may_pay or not way.tolls)]
        if not allowed:
            advice = f" Type pay {cell} to take that way." if ways[0].is_safe else ""
            raise Refused(f"{finder.describe(cell, ways[0])}.{advice}")
        route = min((way.route for way in allowed), key=len)
        self._report(self._controller.play(Walk(route)), narration.length_of_a_run(len(route)))

    def _report(self, events: list[Event], remark: str = "") -> None:
        view = self._session.view
        lines = narration.after_moves(view, events, remark)
        if not self._brief and view.phase is not Phase.CONFIRMING:
            lines[0] = view.picture()  # in place of the whereabouts
        for line in lines:
            print(line)
        if view.phase.is_over:
            self._sum_up()
        else:
            self._warn_if_hopeless()

    def _sum_up(self) -> None:
        self._finish_jobs()
        print(*narration.summing_up(self._session), sep="\n")
        is_a_won_daily = isinstance(self._session.setup, Daily) and self._session.share_line
        if self._store and is_a_won_daily:  # a script's output must not vary by the day
            progress = self._controller.progress
            streak = EARLY_WIN if self._session.is_early else f"{progress.streak_in_words}."
            print(streak, progress.next_board)

    def _offer_another_go(self) -> None:
        """A finished game may be taken back, or saved. A script is not asked aloud."""
        session = self._session
        is_aloud = is_terminal(sys.stdin) or is_in_a_notebook()
        is_done = session.view.phase is Phase.WON and session.stars in (0, MAX_STARS)
        words = [] if is_done else ["undo", "retry", "review"]
        offers = ["save (the replay)", *words]
        if isinstance(session.setup, Daily) and session.share_line:
            name = self._controller.name_of_another
            offers.append(f"more ({name[0].lower()}{name[1:]})")
        question = f"Type {', '.join(offers)}, or press Enter to finish: "
        if is_done and not is_aloud:
            line = ask_without_waiting()
        else:
            line = self._ask(question if is_aloud else "")
        word, _, rest = line.partition(" ")
        if word.lower() == "save":
            self._save_replay(rest)
        elif session.share_line and line.lower() == "more":
            start = self._store.start if self._store else Session.start
            with working():
                another = start(self._controller.another)
            self._open(another)
        elif word.lower() in words and not rest:
            self._words[word.lower()]()
        elif not (word and is_aloud):
            raise Quit

    def _save_replay(self, filename: str) -> None:
        from squirrel_tui.session.replay_file import save_replay

        print(save_replay(self._session, typed_path(filename)))

    def _finish_jobs(self) -> bool:
        """False if the player stopped one."""
        try:
            self._jobs.finish()
        except Stopped as stopped:
            print(stopped)
            self._controller.stop_hinting()
            self._controller.stop_finding_par()
            return False
        return True

    def _ask(self, prompt: str) -> str:
        self._finish_jobs()
        self._jobs.renew_patience()
        if self._store:
            for notice in self._store.notices.take():
                print(notice)
        return ask(prompt)

    def _show_board(self) -> None:
        view = self._session.view
        print(view.whereabouts() if self._brief else view.picture())

    def _warn_if_hopeless(self) -> None:
        self._finish_jobs()
        bad_news = self._controller.bad_news
        if bad_news not in ("", self._bad_news):
            print(bad_news)
        self._bad_news = bad_news

    def _help(self) -> None:
        _, down, _, right = letters = tuple(self._keys.letters)
        print(self._session.view.rules)
        for tile, name, effect in self._session.view.legend:
            print(*filter(None, [tile.label, name, effect]))
        print(_HELP.format(letters=" ".join(letters), run=right * 2 + down * 2, count=f"{right}11"))

    def _look(self) -> None:
        with working():
            lines = self._session.view.surroundings()
        print(*lines, sep="\n")

    def _hint(self) -> None:
        self._controller.find_par(is_asked_for=True)
        if not self._finish_jobs():
            return
        self._controller.ask_for_hint()
        if not self._finish_jobs():
            return
        hint = self._controller.hint
        way_back = "" if hint.last_chance is None else " Type back to return there."
        print((hint.in_words or hint.text or self._controller.bad_news) + way_back)

    def _change(self, change: Callable[[], None]) -> None:
        change()
        self._report([])

    def _review(self) -> None:
        if not self._session.view.phase.is_over:
            raise Refused("The review comes once the game is over.")
        coach = self._session.coach()
        if not coach:
            raise Refused(self._session.verdict)
        with working():
            review = coach.review()
        self._controller.mark_board()
        print(review.summary)
        for page in review.pages:
            if page.move:
                print(page.in_words or page.text)
        if review.best_order:
            print(f"The best order: {', then '.join(map(str, review.best_order))}.")

    def _export(self, filename: str) -> None:
        if not filename:
            raise Refused("Name the file too: export garden.txt")
        write_text(filename, self._session.maze_file())
        print(f"Wrote {printable(filename)}")
