"""Short ways to set up and play games."""

from contextlib import suppress
from itertools import product

from squirrel_tui import HungrySquirrelGame, Maze, OdysseyGame, solve
from squirrel_tui.board.geometry import Direction
from squirrel_tui.engine.commands import Answer, Step
from squirrel_tui.engine.view import Phase
from squirrel_tui.session.document import Document, restore
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Heading, Mode, NewGame, SameSettings
from squirrel_tui.squirrel.solver.calm import CalmSolver
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.fields import Fields


def session_of(game, title="Test maze", mode=Mode.MAZE):
    return Session(SameSettings(game, Heading(title), mode), NewGame(game, Heading(title)))


def copy_of(session):
    """As it would be after being saved and opened."""
    document = Document.of(session)
    return restore(Fields(document.fixed_part(), "setup"), Fields(document.progress(), "progress"))


def squirrel_game(picture, **options):
    return HungrySquirrelGame(Maze.from_text(picture), **options)


def squirrel_session(picture, title="Test maze", **options):
    return session_of(squirrel_game(picture, **options), title)


def odyssey_game(*rows, health=50, scouts=None, open_map=False):
    board = {"rows": list(rows), "health": health, "scouts": scouts, "open_map": open_map}
    return OdysseyGame.from_json(Fields(board, "board"))


def odyssey_session(*rows, **options):
    return session_of(
        odyssey_game(*rows, **options),
        "Test board",
        Mode.OPEN_MAP if options.get("open_map") else Mode.ODYSSEY,
    )


def steer(session, letters):
    """Play u, d, l, r, y and n, a turn each."""
    for letter in letters:
        session.play(Answer(letter == "y") if letter in "yn" else Step(Direction(letter)))
    return session


def won(session):
    steer(session, solve(session.game).route).find_par()
    return session


def best_route(session):
    return CalmSolver(session.game.board).solve().route


def losing_route(session):
    """The shortest route of two moves or more that loses."""
    for length in range(2, 9):
        for route in product("udlr", repeat=length):
            with suppress(Refused):
                if steer(session.retry(), route).view.phase is Phase.LOST:
                    return "".join(route)
    raise AssertionError("this board is hard to lose")
