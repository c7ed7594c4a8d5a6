"""Every way to start a game. This is the only module that knows all of the modes."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from squirrel_tui.core import bundled
from squirrel_tui.core.chance import fresh_seed, spelled_seed
from squirrel_tui.core.coach import Stop, never
from squirrel_tui.core.errors import Refused
from squirrel_tui.core.fields import Fields
from squirrel_tui.core.files import FilePath, file_error
from squirrel_tui.core.geometry import Position
from squirrel_tui.core.maze import Maze
from squirrel_tui.odyssey.game import DEFAULT_HEALTH, DEFAULT_SIDE, OdysseyGame
from squirrel_tui.session.document import fresh_game
from squirrel_tui.session.origin import Mode, Origin
from squirrel_tui.session.session import Assist, Session
from squirrel_tui.squirrel.dealing import DEFAULT_CASHEWS
from squirrel_tui.squirrel.entities import Nut, Squirrel
from squirrel_tui.squirrel.game import HungrySquirrelGame
from squirrel_tui.squirrel.puzzles import DIFFICULTIES, make_puzzle

DIFFICULTY_NAMES = tuple(DIFFICULTIES)
DAILY_DIFFICULTY = "medium"
MENU_SCOUTS = 3


def classic(
    file: FilePath | None = None,
    *,
    seed: str | None = None,
    start: Position | None = None,
    nuts: int | None = None,
    cashews: int | None = None,
) -> Session:
    """Hungry Squirrel in a maze file, a bundled maze or the default one."""
    path = bundled.default_maze() if file is None else bundled.find_maze(file)
    maze = Maze.create(path)
    is_fixed = any(piece.symbol != Squirrel.symbol for piece in maze.pieces.values())
    warnings = [*bundled.stand_in_warnings(file or path), *maze.warnings]
    if is_fixed and (nuts is not None or cashews is not None):
        warnings.append("the maze fixes its own pieces, so no nuts or cashews are dealt")
    nuts = Nut.TOTAL_NUTS if nuts is None else nuts
    cashews = DEFAULT_CASHEWS if cashews is None else cashews
    try:
        game = HungrySquirrelGame(maze, seed=seed, nuts=nuts, cashews=cashews, start=start)
    except Refused as refusal:
        raise file_error(file or "the default maze", _why(refusal, start)) from None

    is_default = path == bundled.default_maze()
    is_standard = is_default and (nuts, cashews) == (Nut.TOTAL_NUTS, DEFAULT_CASHEWS)
    origin = Origin(
        Mode.CLASSIC if is_standard else Mode.MAZE,
        game.view.name if is_default else maze.title or Path(path).name,
        tip=maze.tip,
        seed="" if is_fixed else spelled_seed(game.seed),
    )
    return Session(game, origin, warnings)


def _why(refusal: Refused, start: Position | None) -> str:
    return f"cannot start at {start}: {refusal}" if start else str(refusal)


def level(number: int) -> Session:
    files = bundled.levels()
    if not 1 <= number <= len(files):
        raise Refused(f"There is no level {number}: choose from 1 to {len(files)}.")
    maze = Maze.create(files[number - 1])
    origin = Origin(Mode.LEVEL, f"Level {number}: {maze.title}", str(number), maze.tip)
    return Session(HungrySquirrelGame(maze), origin)


def puzzle(difficulty: str, seed: str | None = None, stop: Stop = never) -> Session:
    seed = seed or fresh_seed()
    board = make_puzzle(DIFFICULTIES[difficulty], seed, stop)
    origin = Origin(
        Mode.PUZZLE, f"{difficulty.capitalize()} puzzle", difficulty, seed=spelled_seed(seed)
    )
    return Session(HungrySquirrelGame(board.to_maze()), origin)


def daily(day: date | None = None, stop: Stop = never) -> Session:
    label = (day or date.today()).isoformat()
    game = puzzle(DAILY_DIFFICULTY, f"daily-{label}", stop).game
    return Session(game, Origin(Mode.DAILY, f"Daily puzzle {label}", label))


def odyssey(
    size: tuple[int, int] = (DEFAULT_SIDE, DEFAULT_SIDE),
    health: int = DEFAULT_HEALTH,
    scouts: int | None = None,
    seed: str | None = None,
) -> Session:
    game = OdysseyGame(*size, health=health, scouts=scouts, seed=seed)
    if scouts is None:
        return Session(game, Origin(Mode.ODYSSEY, game.view.name, seed=spelled_seed(game.seed)))
    return Session(
        game, Origin(Mode.SCOUT, f"{game.view.name}: Scout", seed=spelled_seed(game.seed))
    )


def retry(session: Session) -> Session:
    """The same board from the same start, as a game of its own."""
    again = Session(fresh_game(session.game.kind, Fields(session.board, "board")), session.origin)
    if session.par and session.par.exact:
        again.par = session.par
    again.assists = session.assists.copy()  # what was shown of this board is still known
    if session.game.has_secrets:
        again.assists.add(Assist.RETRY)
    return again


def is_puzzle(session: Session) -> bool:
    """Whether `another` has to search for its board, which takes a moment."""
    return session.origin.mode in (Mode.PUZZLE, Mode.DAILY)


def another(session: Session, stop: Stop = never) -> Session:
    """A new game of the same sort."""
    origin = session.origin
    if is_puzzle(session):
        return puzzle(origin.label if origin.label in DIFFICULTIES else DAILY_DIFFICULTY, stop=stop)
    seed = fresh_seed()
    return Session(session.game.redealt(seed), replace(origin, seed=seed if origin.seed else ""))


def next_level(session: Session) -> int | None:
    """The number of the level that follows this game, if one does."""
    numbers = [str(number) for number in range(1, len(bundled.levels()))]
    if session.origin.mode is Mode.LEVEL and session.origin.label in numbers:
        return int(session.origin.label) + 1
    return None
