"""How the controller gets its slow work done. Each front end has a way of its own."""

from collections.abc import Callable
from typing import TypeVar

from squirrel_tui.search.budget import Stop, never

T = TypeVar("T")


class Jobs:
    """Does each job on the spot, and to its end."""

    def start(
        self,
        name: str,
        work: Callable[[Stop], T],
        then: Callable[[T], object],
        *,
        is_asked_for: bool = False,
    ) -> None:
        """In place of any job of that name, whose answer is dropped.

        A job that the player did not ask for may be told to stop, rather than hold anything up.
        """
        then(work(never))

    def after_a_pause(self, name: str, callback: Callable[[], object]) -> None:
        """Call back once a run of commands has ended. Like a job, it replaces any of that name."""
        self.start(name, lambda _: None, lambda _: callback())

    def cancel(self, name: str) -> None:
        """Drop a job's answer."""

    def soon(self, callback: Callable[[], object]) -> None:
        """Call back on the front end's own thread."""
        callback()
