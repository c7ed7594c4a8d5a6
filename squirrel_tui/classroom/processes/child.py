"""The process that runs students' code. It answers each order, a line of JSON, with another.

Each order gets a fork of its own, so that nothing is carried over. The input ends when the marker
does, however that happens, and then the fork is killed.
"""

import json
import os
import select
import signal
import sys
import threading
from contextlib import suppress
from typing import BinaryIO

from squirrel_tui.classroom.processes.trial import Trial

_WATCH_TIME = 0.002  # seconds


def main(trial: type[Trial]) -> None:
    # The pipes move out of the student's way, and whatever is written to the old ones is dropped.
    orders = os.fdopen(os.dup(0), "rb")
    reports = os.fdopen(os.dup(1), "wb")
    for standard in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)
    for line in orders:
        _run(trial, line, orders, reports)
        reports.write(b"\n")
        reports.flush()


def _run(trial: type[Trial], line: bytes, orders: BinaryIO, reports: BinaryIO) -> None:
    if sys.platform == "win32":  # which cannot fork, so this process lasts for one order
        threading.Thread(target=lambda: (orders.read(), os._exit(1))).start()
        trial(json.loads(line), reports).run()
    elif (fork := os.fork()) == 0:
        try:
            os.setpgid(0, 0)
            trial(json.loads(line), reports).run()
        finally:
            os._exit(1)
    else:
        with suppress(OSError):
            os.setpgid(fork, fork)  # in both, since either may run first
        while not os.waitpid(fork, os.WNOHANG)[0]:
            if select.select([orders], [], [], _WATCH_TIME)[0]:
                break
        with suppress(OSError):
            os.killpg(fork, signal.SIGKILL)  # and whatever it started
