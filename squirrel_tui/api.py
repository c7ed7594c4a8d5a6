"""The public functions. Each imports its front end only when it is called."""

from squirrel_tui.board.own_pieces import is_loading_pieces
from squirrel_tui.board.packs import pack_named
from squirrel_tui.engine.game import Game
from squirrel_tui.engine.par import Solution
from squirrel_tui.engine.view import Phase
from squirrel_tui.odyssey.game import OdysseyGame
from squirrel_tui.session.session import Opening, Session
from squirrel_tui.session.setups import Level, Puzzle, Setup
from squirrel_tui.squirrel.board import Board
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.squirrel.generate.puzzles import DIFFICULTY_NAMES
from squirrel_tui.squirrel.solver.piece_graph import State
from squirrel_tui.squirrel.solver.real_moves import MoveSolver
from squirrel_tui.squirrel.solver.solver import Solver
from squirrel_tui.support.errors import Refused, whole
from squirrel_tui.support.files import FilePath


def solve(game: HungrySquirrelGame | OdysseyGame) -> Solution:
    """The best way to win from where the game now stands. The game is left as it is."""
    if isinstance(game, OdysseyGame):
        return game.all_seeing_coach().solution(game.moves)
    if not isinstance(game, HungrySquirrelGame):
        raise Refused(f"solve takes a game, not {type(game).__name__}.")
    _, squirrel, nuts = game.board, game.squirrel, game.nuts_left()  # refused before the deal
    if game.phase is Phase.WON:
        return Solution("", squirrel.points_collected, exact=True)
    if game.is_lively:
        return MoveSolver(game.maze).best()
    solver = Solver(Board(game.maze.walls, squirrel.position, nuts))
    return solver.solve(State(squirrel.position, points=squirrel.points_collected))


def play(game: Game) -> None:
    """Open the game in the app, or line by line in a pipe. Nothing is stored."""
    from squirrel_tui.cli.playing import play_session

    if not isinstance(game, Game):
        raise Refused(f"play takes a game, not {type(game).__name__}.")
    if not is_loading_pieces():  # so a file that plays its own example can go to --pieces
        play_session(Opening(Session.of(game)), None)


def level(number: int, pack: FilePath | None = None) -> HungrySquirrelGame:
    """A level; or a maze of the pack "riddles", or of a folder of your own."""
    return _game_from(Level(whole(number, "A level's number"), pack_named(pack)))


def puzzle(difficulty: str = "medium", seed: str | int | None = None) -> HungrySquirrelGame:
    """The board that the puzzle command plays for a seed; without one, a fresh board."""
    if difficulty not in DIFFICULTY_NAMES:
        raise Refused(f"The difficulty must be one of: {', '.join(DIFFICULTY_NAMES)}.")
    return _game_from(Puzzle(difficulty, None if seed is None else str(seed)))


def _game_from(setup: Setup) -> HungrySquirrelGame:
    game = setup.deal().game
    assert isinstance(game, HungrySquirrelGame)
    return game
