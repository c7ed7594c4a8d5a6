"""The command that builds the web page, and may serve it."""

from argparse import Namespace
from pathlib import Path

from squirrel_tui.board.packs import Pack
from squirrel_tui.cli.terminal import exiting_on_signals, progress, warn
from squirrel_tui.support.text import printable
from squirrel_tui.web.builder import build, cache_folder
from squirrel_tui.web.server import serve


def web(arguments: Namespace) -> int:
    pack = Pack.find(arguments.pack) if arguments.pack else None
    for warning in pack.warnings() if pack else []:
        warn(warning)
    site = cache_folder() / "site" if arguments.out is None else Path(arguments.out)
    with exiting_on_signals(), progress() as show:
        build(site, pack, show)
    if arguments.out is None:
        serve(site, arguments.port)
    else:
        print(f"Built the site in {printable(arguments.out)}")
    return 0
