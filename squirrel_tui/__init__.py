"""Hungry Squirrel and Outlier Odyssey.

The names below, with the members that docs/python-api.md lists, are the public API. Everything
else in the package is private and may change.
"""

from squirrel_tui.api import bot_view, level, play, puzzle, run_bot, solve
from squirrel_tui.board.entity import Entity, Movable, Piece, Wall
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.maze import Maze
from squirrel_tui.engine.events import Event
from squirrel_tui.engine.view import Phase
from squirrel_tui.odyssey.entities import Hazard
from squirrel_tui.odyssey.game import OdysseyGame
from squirrel_tui.squirrel.entities import Almond, Fox, Nut, Peanut, PoisonousCashew, Squirrel
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.squirrel.garden import Burrow, Gate, Log, Plate
from squirrel_tui.support import __version__ as __version__
from squirrel_tui.support.errors import SquirrelError

__all__ = [
    "Almond",
    "Burrow",
    "Entity",
    "Event",
    "Fox",
    "Gate",
    "Hazard",
    "HungrySquirrelGame",
    "Log",
    "Maze",
    "Movable",
    "Nut",
    "OdysseyGame",
    "Peanut",
    "Phase",
    "Piece",
    "Plate",
    "PoisonousCashew",
    "Position",
    "Squirrel",
    "SquirrelError",
    "Wall",
    "bot_view",
    "level",
    "play",
    "puzzle",
    "run_bot",
    "solve",
]
