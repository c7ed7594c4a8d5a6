"""Short ways to set up and play games."""

from squirrel_tui import HungrySquirrelGame, Maze, OdysseyGame
from squirrel_tui.core.commands import Answer, Step
from squirrel_tui.core.fields import Fields
from squirrel_tui.core.geometry import Direction
from squirrel_tui.session.origin import Mode, Origin
from squirrel_tui.session.session import Session
from squirrel_tui.squirrel.solver import Solver


def squirrel_game(picture, **options):
    return HungrySquirrelGame(Maze.from_text(picture), **options)


def squirrel_session(picture, title="Test maze", **options):
    return Session(squirrel_game(picture, **options), Origin(Mode.MAZE, title))


def odyssey_game(*rows, health=50, scouts=None):
    board = {"rows": list(rows), "health": health, "scouts": scouts}
    return OdysseyGame.from_board(Fields(board, "board"))


def odyssey_session(*rows, **options):
    return Session(odyssey_game(*rows, **options), Origin(Mode.ODYSSEY, "Test board"))


def steer(session, letters):
    """Play u, d, l, r, y and n, a turn each."""
    for letter in letters:
        session.play(Answer(letter == "y") if letter in "yn" else Step(Direction(letter)))
    return session


def best_route(session):
    return Solver(session.game.dealt).solve().route
