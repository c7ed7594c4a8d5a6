"""Reading a draft from a maze file, and writing it to one."""

import os
from collections.abc import Iterable
from hashlib import sha256

from squirrel_tui.board.kinds import FILE_PIECES, kinds_by_symbol
from squirrel_tui.board.library.packs import Dialect
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file import GROUND
from squirrel_tui.board.maze_file.writing import format_maze
from squirrel_tui.session.making.draft import BLANK, Draft, Source
from squirrel_tui.session.making.sketch import Kinds, Sketch
from squirrel_tui.support.errors import Refused, SquirrelError
from squirrel_tui.support.files import file_error, read_bytes, write_text


def kinds_of(dialect: Dialect) -> Kinds:
    return kinds_by_symbol(FILE_PIECES, dialect.pieces, reserved=GROUND)


def open_draft(name: str, dialect: Dialect, stored: Iterable[Draft]) -> tuple[Draft, str]:
    """With what to say of it. A stored draft of a file that has not changed goes first."""
    source = _source_of(name)
    for draft in stored:
        if draft.source == source:
            return draft, "This is your draft of that file, with any changes that you did not save."
    sketch = BLANK
    warnings = ""
    if os.path.lexists(name):
        maze = Maze.create(name, *dialect)
        warnings = "; ".join(maze.warnings)
        try:
            sketch = Sketch.of(maze)
        except Refused as refusal:
            raise file_error(name, str(refusal)) from None
    draft = Draft(sketch, kinds_of(dialect))
    draft.source = source
    return draft, warnings


def maze_file_of(draft: Draft) -> str:
    """Raises Refused if the file would not read back as this board, with its words."""
    sketch = draft.sketch
    text = format_maze(
        sketch.to_maze(draft.kinds).grid_as_text(), sketch.title, sketch.tip, draft.kinds
    )
    try:
        maze = Maze.from_text(text, draft.kinds.values())
    except SquirrelError:
        raise Refused(f"Not saved. {sketch.what_is_missing(draft.kinds)}") from None
    if sketch.title and not maze.title:
        raise Refused("Not saved. In a file, that title would be taken for a row of the maze.")
    return text


def would_replace_another_file(draft: Draft, name: str) -> bool:
    """The draft's own file counts as another, if something else has changed it."""
    return os.path.lexists(name) and _source_of(name) != draft.source


def save_draft(draft: Draft, name: str) -> None:
    write_text(name, maze_file_of(draft), overwrite=True)
    draft.source = _source_of(name)


def _source_of(name: str) -> Source:
    digest = ""
    if os.path.isfile(name):  # noqa: PTH113 - Path.is_file raises on an overlong name
        digest = sha256(read_bytes(name)).hexdigest()
    return Source(os.path.realpath(name), digest)
