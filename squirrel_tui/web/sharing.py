"""Running a long search in the page's only thread, and still answering keys."""

import asyncio
from collections.abc import Callable
from importlib import import_module
from typing import TypeVar

from squirrel_tui.search.budget import PATIENCE, Stop, deadline, never

T = TypeVar("T")

_SLICE = 0.03  # seconds of searching between two pauses
_PAUSE = 0.01
_ONE_PAUSE_AT_A_TIME = asyncio.Lock()


async def _pause() -> None:
    """Searches queue up to pause. Otherwise each would fill the other's, and leave keys none."""
    async with _ONE_PAUSE_AT_A_TIME:
        await asyncio.sleep(_PAUSE)


async def run_sharing_the_thread(job: Callable[[Stop], T], is_asked_for: bool) -> T:
    """Some browsers let WebAssembly pause in the middle of a call. In the others, it cannot."""
    pyodide = import_module("pyodide.ffi")
    if not pyodide.can_run_sync():
        return job(never if is_asked_for else deadline(PATIENCE))

    task = asyncio.current_task()
    assert task is not None
    slice_is_over = deadline(_SLICE)

    def stop() -> bool:
        nonlocal slice_is_over
        if slice_is_over():
            pyodide.run_sync(_pause())
            slice_is_over = deadline(_SLICE)
        return task.cancelling() > 0

    try:
        return job(stop)
    finally:
        if task.cancelling():  # whatever the job gave or raised is stale
            raise asyncio.CancelledError
