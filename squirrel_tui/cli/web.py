"""The command that builds the web page, and may serve it."""

from argparse import Namespace
from pathlib import Path

from squirrel_tui.board.library.packs import Pack
from squirrel_tui.board.maze_file import SYMBOLS_ADVICE, NeedsSymbols
from squirrel_tui.cli.terminal import exiting_on_signals, progress, warn
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Level
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.text import printable
from squirrel_tui.web.builder import build, cache_folder
from squirrel_tui.web.server import serve


def web(arguments: Namespace) -> int:
    pack = Pack.find(arguments.pack, arguments.dialect) if arguments.pack else None
    if pack:
        try:
            _try_out(pack)
        except NeedsSymbols as refusal:  # the page takes no --pieces
            raise Refused(f"{refusal.cause}. {SYMBOLS_ADVICE}") from None
    site = cache_folder() / "site" if arguments.out is None else Path(arguments.out)
    with exiting_on_signals(), progress() as show:
        build(site, pack, show)
    if arguments.out is None:
        serve(site, arguments.port)
    else:
        print(f"Built the site in {printable(arguments.out)}")
    return 0


def _try_out(pack: Pack) -> None:
    """A bad maze should stop the teacher, and not the class."""
    if not pack.files():
        Level(1, pack).deal()  # which refuses, and says why
    for warning in pack.warnings():
        warn(warning)
    for number, path in enumerate(pack.files(), 1):
        level = Level(number, pack)
        session = Session(level, level.deal_from(path))
        coach = session.coach() if session.is_dealt else None
        bad_news = coach.bad_news() if coach else ""
        for warning in filter(None, [*session.warnings, bad_news]):
            warn(f"{path.name}: {warning}")
