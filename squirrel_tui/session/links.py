"""What follows the # in an address, for the page and a terminal alike.

A link is data: it chooses a board, and nothing else.
"""

import json
import re
import zlib
from datetime import date
from urllib.parse import quote, unquote

from squirrel_tui.board.library.packs import BUILT_IN, Pack
from squirrel_tui.search.budget import Stop, never
from squirrel_tui.session.dailies import DAILY_CHASE, DAILY_KINDS, Daily, board_of
from squirrel_tui.session.document import restore
from squirrel_tui.session.making import packing
from squirrel_tui.session.making.made import Made
from squirrel_tui.session.making.sketch import Sketch
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import PACK_OF, Classic, Level, Mode, Puzzle, Setup
from squirrel_tui.squirrel.generate.puzzles import CHASE, DIFFICULTY_NAMES
from squirrel_tui.support import clock
from squirrel_tui.support.chance import seed_from_spelling, spelled_seed
from squirrel_tui.support.errors import FileError, Refused
from squirrel_tui.support.fields import Fields

DAMAGED = "That link is damaged or cut off, and was not opened."
_MOST_BYTES = 2_000_000
# A chat may leave these on the end of a link. Only a seed can really end in one.
_PUNCTUATION = ".,;:!?)]'"
# A whole board cannot claim to be a level or a daily, which would earn that one's stars.
_FREE_MODES = (Mode.CLASSIC, Mode.MAZE, Mode.ODYSSEY, Mode.SCOUT, Mode.OPEN_MAP)


def link_to(session: Session, pack: Pack | None) -> str:
    """Empty while the squirrel is being placed, unless the deal was asked for by its seed."""
    match session.setup:
        case Level(number, its_pack) if its_pack in (*BUILT_IN, pack):
            return f"{session.setup.mode}-{number}"
        case Daily(day, kind):
            return f"{kind.link}-{day}"
        case Puzzle(difficulty):
            return f"puzzle-{difficulty}-{quote(session.heading.seed, safe='')}"
        case Made(sketch, makers_moves, is_own=False):
            return link_to_a_sketch(sketch, makers_moves)
        case Made(sketch) if session.share_line:  # its maker has won it
            return link_to_a_sketch(sketch, session.view.moves)
        case Classic(None, str(seed)) if not session.is_dealt:
            return f"seed-{quote(spelled_seed(seed), safe='')}"
    if not session.is_dealt:
        return ""
    mode = session.setup.mode if session.setup.mode in _FREE_MODES else Mode.MAZE
    data = {"origin": {"mode": mode, "label": "", **vars(session.heading)}, **session.stored_board}
    return f"board-{packing.to_letters(zlib.compress(json.dumps(data).encode()))}"


def link_to_a_sketch(sketch: Sketch, makers_moves: int) -> str:
    return f"made-{packing.pack(sketch, makers_moves)}"


def link_in(text: str) -> str:
    """From a whole address, or from a share line that ends in one."""
    return text.strip().rpartition("#")[2] if "#" in text else text.strip().rpartition(" ")[2]


def takes_a_search(link: str) -> bool:
    """Whether following it may take seconds."""
    return link.startswith(f"puzzle-{CHASE}-")


def follow(link: str, pack: Pack | None, stop: Stop = never) -> Session:
    """Raises SquirrelError."""
    try:
        if link.startswith("board-"):
            return _whole_board(link.removeprefix("board-").rstrip(_PUNCTUATION))
        if link.startswith("made-"):
            return _made_board(link.removeprefix("made-").rstrip(_PUNCTUATION))
        return Session.start(_setup(unquote(link, errors="strict"), pack), stop)
    except (ValueError, RecursionError, zlib.error, FileError):
        raise Refused(DAMAGED) from None


def _setup(link: str, pack: Pack | None) -> Setup:
    name = link.lower().rstrip(_PUNCTUATION)
    found = re.fullmatch(r"(level|riddle|chase|garden|pack)-(\d{1,9})", name)
    if found:
        chosen = PACK_OF.get(Mode(found[1]), pack)
        if not chosen:
            raise Refused("That link is to a pack of mazes, and there is none here.")
        return Level(int(found[2]), chosen, is_in_campaign=chosen != pack)
    for kind in DAILY_KINDS.values():
        found = re.fullmatch(kind.link + r"(?:-(\d{4}-\d\d-\d\d))?", name)
        if found:
            day = date.fromisoformat(found[1]) if found[1] else clock.today()
            return board_of(day) if kind == DAILY_CHASE else Daily(day, kind)
    found = re.fullmatch(r"puzzle-([a-z]+)-(.{1,200})", link)
    if found and found[1] in DIFFICULTY_NAMES:
        return Puzzle(found[1], seed_from_spelling(found[2]))
    found = re.fullmatch(r"seed-(.{1,200})", link)
    if found:
        return Classic(seed=seed_from_spelling(found[1]))
    raise Refused(DAMAGED)


def _made_board(letters: str) -> Session:
    try:
        return Session.start(packing.unpack(letters))
    except Refused:  # no editor gives a link to a board that cannot be played
        raise Refused(DAMAGED) from None


def _whole_board(text: str) -> Session:
    stream = zlib.decompressobj()
    data = stream.decompress(packing.from_letters(text), _MOST_BYTES)
    if not stream.eof or stream.unused_data:  # only at its end is the checksum read
        raise Refused(DAMAGED)
    setup = Fields(json.loads(data), "link")
    if setup.part("origin").text("mode") not in _FREE_MODES:
        raise Refused(DAMAGED)
    return restore(setup, Fields({"turns": "", "cursor": 0, "assists": []}, "progress"))
