"""What is worked out in the background while a game is played: par, hints and bad news."""

from collections.abc import Callable, Coroutine
from functools import partial

from textual.widget import Widget

from squirrel_tui.engine.coach import Coach, Hint
from squirrel_tui.engine.par import Par, Solution
from squirrel_tui.engine.view import Phase
from squirrel_tui.session.session import Session
from squirrel_tui.store.records import Standing
from squirrel_tui.store.store import Store
from squirrel_tui.ui.plumbing.background import deadline, off_thread

_HURRY_TIME = 0.05  # seconds
_NO_HINT = Hint("", gives_help=False)


class Adviser:
    """Advice on one session. It runs as workers of `owner`, and calls `on_news` as it comes."""

    def __init__(
        self, session: Session, store: Store, owner: Widget, on_news: Callable[[], None]
    ) -> None:
        self._session = session
        self._store = store
        self._owner = owner
        self._on_news = on_news
        self._hints_awaited = 0
        self._par_so_far: Par | None = None
        self.standing = Standing()
        self.bad_news = ""
        self.hint = _NO_HINT

    @property
    def par(self) -> Par | None:
        return self._session.par or self._par_so_far

    @property
    def hint_text(self) -> str:
        hint = self.hint
        if self._hints_awaited:
            return "Looking for the best route…"
        if not hint.gives_help:
            return hint.text
        if hint.last_chance is not None:
            return f"{hint.text} Enter goes back there."
        return f"{hint.text} {'Enter walks it.' if hint.overlay.strokes else 'Press i for more.'}"

    def begin(self) -> None:
        self._run(self._find_par, "par")

    def note_change(self, *, may_spoil: bool) -> None:
        """Drop the advice that is now stale. `may_spoil` asks whether the game can still be won."""
        self._owner.workers.cancel_group(self._owner, "hint")
        self.hint, self._hints_awaited = _NO_HINT, 0
        if self._session.view.phase is Phase.WON:  # the player may leave at once
            self._session.find_par(deadline(_HURRY_TIME))
        if may_spoil:
            self.bad_news = ""
            self._run(self._check_outlook, "outlook")

    def ask_for_hint(self) -> None:
        """Asking again before the answer has come asks for the next, deeper hint."""
        if coach := self._session.coach():
            depth = self._session.hint_depth + self._hints_awaited
            self._hints_awaited += 1
            self._run(partial(self._find_hint, coach, depth), "hint")

    def _run(self, job: Callable[[], Coroutine[None, None, None]], group: str) -> None:
        """In place of the job that was running in that group, whose answer is then dropped."""
        self._owner.run_worker(job, group=group, exclusive=True)  # type: ignore[arg-type]

    async def _find_par(self) -> None:
        session = self._session
        if not session.view.phase.is_over:
            self.standing = await off_thread(lambda _: self._store.standing(session))
        report = partial(self._owner.call_later, self._note_progress)
        await off_thread(lambda stop: session.find_par(stop, report))
        if session.view.phase.is_over:
            self._store.save(session)  # now with its stars
        self._on_news()

    def _note_progress(self, found: Solution) -> None:
        if (par := found.par).target:
            self._par_so_far = par
            self._on_news()

    async def _find_hint(self, coach: Coach, depth: int) -> None:
        self.hint = await off_thread(partial(coach.hint, depth))
        self._hints_awaited, self._session.hint_depth = 0, depth
        self._session.accept(self.hint)
        self._store.save(self._session)
        self._on_news()

    async def _check_outlook(self) -> None:
        if self._session.view.phase is Phase.PLAYING and (coach := self._session.coach()):
            self.bad_news = await off_thread(coach.bad_news)
            self._on_news()
