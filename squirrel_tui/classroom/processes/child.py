"""The process that runs bots. It reads a line of JSON for each board, and writes a line back.

Each board gets a fork of its own, so that nothing is carried over. The input ends when the marker
does, however that happens, and then the bot is killed.
"""

import json
import os
import select
import signal
import sys
import threading
from contextlib import suppress
from typing import BinaryIO

from squirrel_tui.classroom.bots.trial import Trial

_WATCH_TIME = 0.002  # seconds


def main() -> None:
    # The pipes move out of the bot's way, and whatever it writes to the old ones is dropped.
    orders = os.fdopen(os.dup(0), "rb")
    reports = os.fdopen(os.dup(1), "wb")
    for standard in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)
    for line in orders:
        _run(line, orders, reports)
        reports.write(b"\n")
        reports.flush()


def _run(line: bytes, orders: BinaryIO, reports: BinaryIO) -> None:
    if sys.platform == "win32":  # which cannot fork, so this process lasts for one board
        threading.Thread(target=lambda: (orders.read(), os._exit(1))).start()
        Trial(json.loads(line), reports).run()
    elif (bot := os.fork()) == 0:
        try:
            os.setpgid(0, 0)
            Trial(json.loads(line), reports).run()
        finally:
            os._exit(1)
    else:
        with suppress(OSError):
            os.setpgid(bot, bot)  # in both, since either may run first
        while not os.waitpid(bot, os.WNOHANG)[0]:
            if select.select([orders], [], [], _WATCH_TIME)[0]:
                break
        with suppress(OSError):
            os.killpg(bot, signal.SIGKILL)  # and whatever it started
