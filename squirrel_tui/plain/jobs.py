"""Slow work in plain mode, where a prompt has to wait for it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Timer
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from squirrel_tui.plain.lines import is_in_a_notebook
from squirrel_tui.search.budget import PATIENCE, Stop, deadline, never
from squirrel_tui.session.jobs import Jobs
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.files import is_terminal

T = TypeVar("T")

WORKING = "Working on it. Press ctrl+c to stop."


class Stopped(Refused):
    """The player pressed ctrl+c while waiting for an answer."""


@contextmanager
def working() -> Iterator[None]:
    """For work that the player asked for. If it is slow it says so, and ctrl+c ends it alone."""
    notice = Timer(PATIENCE, print, [WORKING], {"flush": True})
    if is_terminal(sys.stdout) or is_in_a_notebook():  # a script's output must not vary
        notice.start()
    try:
        yield
    except KeyboardInterrupt as interrupt:
        notes = getattr(interrupt, "__notes__", ["Stopped."])  # a note names a running hook
        raise Stopped(notes[0]) from None
    finally:
        notice.cancel()


class _Job(NamedTuple):
    work: Callable[[Stop], Any]
    then: Callable[[Any], object]
    is_asked_for: bool


class PlainJobs(Jobs):
    """Jobs wait until `finish` is called, so that what a move did can be printed first."""

    def __init__(self) -> None:
        self._waiting: dict[str, _Job] = {}
        self._patience = PATIENCE

    def start(
        self,
        name: str,
        work: Callable[[Stop], T],
        then: Callable[[T], object],
        *,
        is_asked_for: bool = False,
    ) -> None:
        self._waiting[name] = _Job(work, then, is_asked_for)

    def cancel(self, name: str) -> None:
        self._waiting.pop(name, None)

    def soon(self, callback: Callable[[], object]) -> None:
        self.start(f"callback {id(callback)}", lambda _: None, lambda _: callback())

    def renew_patience(self) -> None:
        """Between two prompts, all of the jobs that nobody asked for share one allowance."""
        self._patience = PATIENCE

    def finish(self) -> None:
        """Do the waiting jobs in order. Raises Stopped."""
        while self._waiting:
            job = self._waiting.pop(next(iter(self._waiting)))
            if job.is_asked_for:
                with working():
                    answer = job.work(never)
            else:
                began = monotonic()
                answer = job.work(deadline(self._patience))
                self._patience -= monotonic() - began
            job.then(answer)
