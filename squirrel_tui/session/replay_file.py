"""A finished game as a JSON file that holds its own board, or told turn by turn."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from squirrel_tui.board.kinds import FILE_PIECES
from squirrel_tui.board.maze_file.reading import parse_maze
from squirrel_tui.engine.view import Phase
from squirrel_tui.session.document import FORMAT_VERSION, Document, restore
from squirrel_tui.session.session import Session
from squirrel_tui.support.errors import FileError, Refused, SquirrelError
from squirrel_tui.support.fields import Fields
from squirrel_tui.support.files import FilePath, file_error, read_bytes, unused_name, write_text
from squirrel_tui.support.text import printable

FORMAT_NAME = "squirrel-tui replay"
MAX_ACTIONS = 1_000_000


def format_replay(session: Session) -> str:
    if not session.view.phase.is_over:
        raise Refused("Only a finished game can be exported as a replay.")
    _limit_length(session.turns)
    document = Document.of(session)
    data = {
        "format": FORMAT_NAME,
        "version": FORMAT_VERSION,
        "setup": document.fixed_part(is_shared=True),
        "progress": document.progress(),
        "result": _result(session),
    }
    return json.dumps(data | {"checksum": checksum(data)}, indent=1) + "\n"


def save_replay(session: Session, path: str = "") -> str:
    """Write a new file, by default named after the game, and say where it is."""
    path = path or unused_name(str(session.heading), ".json")
    if not Path(path).suffix:
        path += ".json"
    write_text(path, format_replay(session))
    return f"Saved the replay as {printable(path)}"


def read_replay(path: FilePath) -> Session:
    """The game at its end, with its result worked out anew from its turns."""
    content = read_bytes(path)
    try:
        return _parse(content)
    except SquirrelError as error:
        raise file_error(path, f"not a usable replay: {error}") from None


def checksum(data: dict[str, object]) -> str:
    canonical = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


def _parse(content: bytes) -> Session:
    try:
        data = json.loads(content)
        if not isinstance(data, dict) or data.get("format") != FORMAT_NAME:
            raise FileError("it is some other kind of JSON file")
        claimed = data.pop("checksum", None)
        actual = checksum(data)
    except RecursionError:
        raise FileError("it is nested too deeply") from None
    except ValueError:
        why = "it is a maze file" if _is_a_maze(content) else "it is cut off, or is not JSON"
        raise FileError(why) from None
    fields = Fields(data, "replay")
    version = fields.number("version")
    if version > FORMAT_VERSION:
        raise FileError("it is from a newer release; upgrade squirrel-tui to watch it")
    if claimed != actual or version < 1:
        raise FileError("it has been altered since it was exported")
    _limit_length(fields.part("progress").text("turns").split())
    session = restore(fields.part("setup"), fields.part("progress"))
    if not session.view.phase.is_over or data.get("result") != _result(session):
        raise FileError("its turns do not lead to the result that it claims")
    return session


def _is_a_maze(content: bytes) -> bool:
    with suppress(FileError):
        return bool(parse_maze(content, "", FILE_PIECES)) and b'"format"' not in content
    return False


def _result(session: Session) -> dict[str, object]:
    view = session.view
    return {"won": view.phase is Phase.WON, "moves": view.moves, "score": view.score}


def _limit_length(turns: list[str]) -> None:
    if sum(map(len, turns)) > MAX_ACTIONS:
        raise FileError(f"a replay holds at most {MAX_ACTIONS:,} actions")


def transcript(session: Session, warning: str = "", *, brief: bool = False) -> Iterator[str]:
    view = session.view
    session.seek(0)
    yield f"Replay of {session.heading}"
    if warning:
        yield warning
    yield view.whereabouts() if brief else view.picture()
    for number, turn in enumerate(session.turns, 1):
        events = session.step_forward()
        yield f"Turn {number}: {turn}, now at {view.player}"
        yield from (event.text for event in events if event.text)
    if not brief:
        yield view.picture()
    session.find_par()
    yield f"{session.verdict} {warning}".rstrip()
