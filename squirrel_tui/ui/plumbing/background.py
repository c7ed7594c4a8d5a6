"""Waiting: for long work on a thread, and for a widget to empty its queue."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import TypeVar

from textual.message_pump import MessagePump

from squirrel_tui.search.budget import Stop

T = TypeVar("T")

_CATCH_UP_TIME = 1.0  # seconds; a widget that is being removed never answers


async def off_thread(job: Callable[[Stop], T]) -> T:
    """Run a job on a thread. Cancel the worker that awaits it, and the job is told to stop.

    Whatever follows the `await` then never runs, which is how a stale answer is dropped.
    """
    stop = threading.Event()
    try:
        return await asyncio.to_thread(job, stop.is_set)
    finally:
        stop.set()


def deadline(seconds: float) -> Stop:
    """For work on the app's own thread, which must be brief."""
    end = monotonic() + seconds
    return lambda: monotonic() > end


async def caught_up(*handlers: MessagePump) -> None:
    """Wait until each in turn has handled the messages sent to it so far."""
    for handler in handlers:
        done = asyncio.Event()
        if handler.call_later(done.set):
            with suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), _CATCH_UP_TIME)
