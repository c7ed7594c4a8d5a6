"""The command that builds the web page, and may serve it."""

from argparse import Namespace
from pathlib import Path

from squirrel_tui.board.packs import Pack
from squirrel_tui.cli.terminal import exiting_on_signals, progress, warn
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Level
from squirrel_tui.support.text import printable
from squirrel_tui.web.builder import build, cache_folder
from squirrel_tui.web.server import serve


def web(arguments: Namespace) -> int:
    pack = Pack.find(arguments.pack, arguments.dialect) if arguments.pack else None
    if pack:
        _try_out(pack)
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
    for warning in Level(1, pack).deal().warnings:
        warn(warning)
    for number, path in enumerate(pack.files(), 1):
        session = Session(level := Level(number, pack), level.deal_from(path))
        if session.is_dealt and (coach := session.coach()) and (news := coach.bad_news()):
            warn(f"{path.name}: {news}")
