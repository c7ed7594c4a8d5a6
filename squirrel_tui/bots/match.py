"""One bot on one board. The game stays in this process, so a bot learns only what it is told."""

import re
from collections.abc import Iterable
from time import perf_counter
from typing import Any, NamedTuple

from squirrel_tui.bots.process import BotProcess
from squirrel_tui.core.commands import Answer, Step
from squirrel_tui.core.errors import Refused
from squirrel_tui.core.events import Ate, Event
from squirrel_tui.core.geometry import Direction, Position
from squirrel_tui.core.text import printable, shortened
from squirrel_tui.core.view import Phase
from squirrel_tui.odyssey.entities import Encounter
from squirrel_tui.odyssey.game import OdysseyGame
from squirrel_tui.session.session import Session
from squirrel_tui.squirrel.entities import Nut
from squirrel_tui.squirrel.game import HungrySquirrelGame

_LEAST_TURNS_ALLOWED, _TURNS_A_CELL = 5_000, 2
_STEPS = {str(direction): Step(direction) for direction in Direction}
_ORDER = re.compile(r"([udlr]?)([?yn]?)")


class Outcome(NamedTuple):
    """How a bot did. The session holds its moves, and what it printed."""

    session: Session
    seconds: float
    error: str | None


def play_board(bot: BotProcess, session: Session, seconds: float) -> Outcome:
    game, view = session.game, session.view
    assert isinstance(game, HungrySquirrelGame | OdysseyGame)
    most_turns = max(_LEAST_TURNS_ALLOWED, _TURNS_A_CELL * view.rows * view.columns)
    too_slow = f"it was still running after {seconds:g} s on this board"
    question = _state(game, game.maze.pieces) | {"walls": game.maze.walls, "too_slow": too_slow}
    spent, error, answers = 0.0, None, 0
    while not (error or view.phase.is_over):
        began = perf_counter()
        reply = bot.ask(question | {"seconds": seconds - spent}, too_slow)
        spent, answers = spent + perf_counter() - began, answers + 1
        if printed := reply.get("printed"):
            lines = (Event(shortened(printable(line), 200)) for line in printed.splitlines())
            session.commentary.setdefault(session.cursor, []).extend(lines)
        if error := reply.get("error"):
            break
        try:
            events = _obey(session, reply["answer"], most_turns)
        except Refused as refusal:
            answer = shortened(reply["answer"], 20)
            error = (
                f"{reply['place']}move returned {answer!r}, which fails at {view.player}. {refusal}"
            )
            break
        if not view.phase.is_over and max(session.cursor, answers) >= most_turns:
            error = f"{reply['place']}it was still wandering after {most_turns:,} turns"
        elif not view.phase.is_over and spent > seconds:
            error = reply["place"] + too_slow
        question = _state(game, _changed(game, events))
    if error:
        bot.stop()  # whatever state it is in, the next board gets a new process
    return Outcome(session, spent, error and printable(error))


def _obey(session: Session, answer: str, most_turns: int) -> list[Event]:
    """A direction steps. In Odyssey, `r?` only previews, and `y` or `n` then answers."""
    view, events = session.view, []
    letters = "udlr?yn" if isinstance(session.game, OdysseyGame) else "udlr"
    if not answer or answer.lower().strip(letters):
        raise Refused("Use the letters u, d, l and r.")
    for direction, suffix in _ORDER.findall(answer.lower()):
        if view.phase.is_over or session.cursor >= most_turns:
            break
        if direction:
            events += session.play(_STEPS[direction])
        if (direction or suffix) and suffix != "?" and view.phase is Phase.CONFIRMING:
            events += session.play(Answer(suffix != "n"))
    return events


def _changed(game: HungrySquirrelGame | OdysseyGame, events: list[Event]) -> list[Position]:
    if isinstance(game, OdysseyGame):
        return [cell for event in events for cell in event.cells]
    return [event.piece.position for event in events if isinstance(event, Ate)]


def _state(game: HungrySquirrelGame | OdysseyGame, cells: Iterable[Position]) -> dict[str, Any]:
    """What a bot may know, and what is now in some cells: None once it is eaten or crossed."""
    state, pieces = {"position": game.view.player, "moves": game.moves}, game.maze.pieces
    if isinstance(game, HungrySquirrelGame):
        values = [
            (*cell, it.nutrition_points if isinstance(it := pieces.get(cell), Nut) else None)
            for cell in cells
        ]
        return state | {"points": game.view.score, "cells": values}
    shown = [
        (*cell, name if isinstance(pieces[cell], Encounter) else None)
        for cell in cells
        if (name := game.seen(*cell))
    ]
    return state | {
        "health": game.health,
        "scouts": game.scouts,
        "ahead": game.ahead,
        "cells": shown,
    }
