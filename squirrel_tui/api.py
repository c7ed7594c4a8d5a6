"""The public functions. Each imports its front end only when it is called."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from squirrel_tui.board.library.packs import pack_named
from squirrel_tui.engine.game import Game
from squirrel_tui.engine.par import UNKNOWN, Solution
from squirrel_tui.odyssey.game import OdysseyGame
from squirrel_tui.session.session import Opening, Session
from squirrel_tui.session.setups import Level, Puzzle, Setup
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.squirrel.generate.puzzles import DIFFICULTY_NAMES
from squirrel_tui.support.errors import Refused, Unforeseeable, whole
from squirrel_tui.support.files import FilePath
from squirrel_tui.support.loading import is_loading_a_file

if TYPE_CHECKING:
    from squirrel_tui.classroom.bots.scoring import Score


def solve(game: HungrySquirrelGame | OdysseyGame) -> Solution:
    """The best way to win from where the game now stands. The game is left as it is."""
    if isinstance(game, OdysseyGame):
        return game.all_seeing_coach().solution(game.moves)
    if not isinstance(game, HungrySquirrelGame):
        raise Refused(f"solve takes a game, not {type(game).__name__}.")
    try:
        return game.solve_from_here()
    except Unforeseeable:
        return UNKNOWN


def play(game: Game) -> None:
    """Open the game in the app, or line by line in a pipe. Nothing is stored."""
    from squirrel_tui.cli.playing import play_session

    if not isinstance(game, Game):
        raise Refused(f"play takes a game, not {type(game).__name__}.")
    if not is_loading_a_file():  # so a file that plays its own example can be handed in
        play_session(Opening(Session.of(game)), None)


def bot_view(game: HungrySquirrelGame | OdysseyGame) -> Any:
    """What a bot's `move` would be given now."""
    from squirrel_tui.classroom.bots.match import Match

    return Match(_copy_for_a_bot(game)).view()


def run_bot(move: Callable[[Any], object], game: HungrySquirrelGame | OdysseyGame) -> "Score":
    """Let `move` play on from here, on a copy, in this process. Its exceptions come through."""
    from squirrel_tui.classroom.bots.match import Match
    from squirrel_tui.classroom.bots.runner import Outcome
    from squirrel_tui.classroom.bots.scoring import UNWINNABLE_BOARD, Score, is_unwinnable

    if not callable(move):
        raise Refused(f"run_bot takes a function and then a game, not {type(move).__name__}.")
    session = _copy_for_a_bot(game)
    match = Match(session)
    session.find_par()
    error = UNWINNABLE_BOARD if is_unwinnable(session) else match.play(move)
    return Score.of(getattr(move, "__name__", "bot"), Outcome(session, error, match.explored))


def _copy_for_a_bot(game: HungrySquirrelGame | OdysseyGame) -> Session:
    if not isinstance(game, HungrySquirrelGame | OdysseyGame):
        raise Refused(f"A bot plays a game, not {type(game).__name__}.")
    session = Session.of(game.restarted(), game.maze.title)
    session.play_through(list(game.actions if isinstance(game, OdysseyGame) else game.route))
    return session


def level(number: int, pack: FilePath | None = None) -> HungrySquirrelGame:
    """A level; or a maze of "riddles", "chases", "garden" or a folder of your own."""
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
