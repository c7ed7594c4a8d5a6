"""Serving a site to this computer alone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from squirrel_tui.support.errors import Refused
from squirrel_tui.support.files import reason


class _QuietHandler(SimpleHTTPRequestHandler):
    """Logs nothing, and does not ask Windows what a script is, since it may say plain text."""

    extensions_map = {".js": "text/javascript", ".css": "text/css"}

    def log_message(self, *_: object) -> None:
        pass


def serve(site: Path, port: int) -> None:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(_QuietHandler, directory=site))
    except OSError as error:
        raise Refused(f"cannot use port {port} ({reason(error)}); try another --port") from None
    with server:
        print(f"Play at http://127.0.0.1:{server.server_port}/ and stop with ctrl+c.", flush=True)
        server.serve_forever()
