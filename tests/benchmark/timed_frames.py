"""Runs the game, and writes how long each frame of motion took to the file named first."""

import sys
from pathlib import Path
from time import perf_counter

from textual.screen import Screen

from squirrel_tui.cli import main
from squirrel_tui.ui.widgets.maze_widget import MazeWidget

frames, worked_out = [], []
show_frame, paint = MazeWidget._show_frame, Screen._on_timer_update


def timed_show_frame(maze, seconds):
    began = perf_counter()
    show_frame(maze, seconds)
    worked_out.append((seconds, perf_counter() - began))


def timed_paint(screen):
    began = perf_counter()
    paint(screen)
    # The paint that takes in a motion's start also shows the move: its log, figures and status.
    if worked_out and all(seconds > 0 for seconds, _ in worked_out):
        frames.append(sum(work for _, work in worked_out) + perf_counter() - began)
    worked_out.clear()


if __name__ == "__main__":
    MazeWidget._show_frame, Screen._on_timer_update = timed_show_frame, timed_paint
    main(sys.argv[2:])
    Path(sys.argv[1]).write_text(" ".join(map(str, frames)))
