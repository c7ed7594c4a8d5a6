"""Playing a game by prompts and typed answers."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from squirrel_tui.core.commands import Answer, Choose, Command, Step
from squirrel_tui.core.errors import Refused, SquirrelError
from squirrel_tui.core.events import Event, may_spoil
from squirrel_tui.core.files import is_terminal, typed_path, write_text
from squirrel_tui.core.geometry import Direction, Position
from squirrel_tui.core.keys import KeySet
from squirrel_tui.core.par import MAX_STARS
from squirrel_tui.core.text import printable
from squirrel_tui.core.view import Phase
from squirrel_tui.session.session import Session

if TYPE_CHECKING:
    from squirrel_tui.store.store import Store

_MAX_LINE = 1_000_000
_ANSWERS = {"y": True, "yes": True, "n": False, "no": False}
_DIRECTION_WORDS = {direction.word: direction for direction in Direction}
_HELP = """\
{letters}     move up, down, left, right; a word (down) or a run ({run}) works too
look        describe what is around you
map         print the board
hint        the next stretch of the best route; marks the game as assisted
undo, redo  take a turn back, or play it again
retry       start this board again
export FILE write this board as a maze file
quit        leave"""


class _Quit(Exception):
    pass


class PlainPlayer:
    """`brief` prints no board unless asked. `store` is None when nothing is to be saved."""

    def __init__(
        self, session: Session, keys: KeySet, *, brief: bool = False, store: Store | None = None
    ) -> None:
        self._session = session
        self._keys = keys
        self._brief = brief
        self._store = store
        self._bad_news = ""
        self._words: dict[str, Callable[[], None]] = {
            "help": self._help,
            "?": self._help,
            "look": lambda: print(*self._session.view.surroundings(), sep="\n"),
            "map": lambda: print(self._session.view.picture()),
            "hint": self._hint,
            "undo": self._undo,
            "redo": lambda: self._report(self._session.redo()),
            "retry": self._retry,
            "review": self._review,
        }

    def play(self) -> None:
        session = self._session
        self._save()
        print(session.heading)
        if session.heading.tip:
            print(session.heading.tip)
        self._show_board()
        if session.is_dealt:
            self._begin()
        try:
            while True:
                try:
                    if self._session.view.phase.is_over:
                        self._offer_another_go()
                    else:
                        self._take_turn()
                except SquirrelError as refusal:
                    print(refusal)
        except _Quit:
            pass

    def _begin(self) -> None:
        self._warn_if_hopeless()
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
        elif view.phase is Phase.PLACING:
            self._place(line)
        else:
            for command in self._commands(line.lower()):
                self._carry_out(command)
                if view.phase is not Phase.PLAYING:  # a run stops at a question or at the end
                    break

    def _commands(self, line: str) -> list[Command]:
        letters = self._keys.directions
        if self._session.view.phase is Phase.CONFIRMING:
            if line not in _ANSWERS:
                raise Refused("Please answer y or n.")
            return [Answer(_ANSWERS[line])]
        if line in _DIRECTION_WORDS:
            return [Step(_DIRECTION_WORDS[line])]
        if not line or not set(line) <= letters.keys():
            raise Refused(f"Type {', '.join(letters)} to move, or help, or quit.")
        return [Step(letters[letter]) for letter in line]

    def _place(self, line: str) -> None:
        events = self._session.play(Choose(Position.parse(line)))
        self._save()
        print(*(event.text for event in events), sep="\n")
        self._show_board()
        self._begin()

    def _carry_out(self, command: Command) -> None:
        try:
            events = self._session.play(command)
        except Refused as refusal:
            print(refusal)
        else:
            self._report(events)

    def _report(self, events: list[Event]) -> None:
        session = self._session
        self._save()  # before printing, which is where a closed terminal ends the program
        if session.view.phase is not Phase.CONFIRMING:
            self._show_board()
        for event in events:
            if event.text:
                print(event.text)
        if session.view.phase.is_over:
            session.find_par()
            self._save()  # now with its stars
            print(*filter(None, [session.verdict, session.share_line]), sep="\n")
        elif may_spoil(events):
            self._warn_if_hopeless()

    def _offer_another_go(self) -> None:
        """A game that left room to do better may be taken back. A script is not asked aloud."""
        session = self._session
        if session.view.phase is Phase.WON and session.stars in (0, MAX_STARS):
            raise _Quit
        question = "Type undo, retry or review, or press Enter to finish: "
        word = self._ask(question if is_terminal(sys.stdin) else "").lower()
        if word in ("undo", "retry", "review"):
            self._words[word]()
        elif not (word and is_terminal(sys.stdin)):
            raise _Quit

    def _ask(self, prompt: str) -> str:
        if self._store:
            for notice in self._store.notices.take():
                print(notice)
        print(prompt, end="", flush=True)
        line = sys.stdin.readline(_MAX_LINE + 1) if sys.stdin else ""
        if prompt and not (line and is_terminal(sys.stdin) and is_terminal(sys.stdout)):
            print()  # no echo has ended the prompt's line
        if len(line.removesuffix("\n")) > _MAX_LINE:
            while line and not line.endswith("\n"):
                line = sys.stdin.readline(_MAX_LINE)
            raise Refused(f"That line is over {_MAX_LINE:,} characters long, and was not played.")
        typed = line.removeprefix("\ufeff").strip()
        if not line or typed.lower() in ("quit", "q"):
            raise _Quit
        return typed

    def _show_board(self) -> None:
        view = self._session.view
        print(view.whereabouts() if self._brief else view.picture())

    def _warn_if_hopeless(self) -> None:
        coach = self._session.game.coach()
        bad_news = coach.bad_news() if coach else ""
        if bad_news not in ("", self._bad_news):
            print(bad_news)
        self._bad_news = bad_news

    def _save(self) -> None:
        if self._store:
            self._store.save(self._session)

    def _help(self) -> None:
        _, down, _, right = letters = tuple(self._keys.letters)
        print(self._session.view.rules)
        for tile, name, effect in self._session.view.legend:
            print(*filter(None, [tile.label, name, effect]))
        print(_HELP.format(letters=" ".join(letters), run=right * 2 + down * 2))

    def _hint(self) -> None:
        if not (coach := self._session.game.coach()):
            raise Refused(self._session.view.no_hints)
        hint = coach.hint()
        self._session.accept(hint)
        self._save()
        print(hint.text)

    def _undo(self) -> None:
        self._session.undo()
        self._bad_news = ""
        self._report([])

    def _retry(self) -> None:
        self._session = self._session.retry()
        self._report([])

    def _review(self) -> None:
        if not self._session.view.phase.is_over:
            raise Refused("The review comes once the game is over.")
        if not (coach := self._session.game.coach()):
            raise Refused(self._session.verdict)
        review = coach.review()
        print(review.summary, *(finding.text for finding in review.findings), sep="\n")

    def _export(self, filename: str) -> None:
        if not filename:
            raise Refused("Name the file too: export garden.txt")
        write_text(filename, self._session.maze_file())
        print(f"Wrote {printable(filename)}")
