"""Prints the rows of a Markdown table. Name parts on the command line to run only those. Linux."""

import os
import sys
import tempfile
from pathlib import Path

from tests.benchmark import app, engine, growth, many_nuts, web

PARTS = {
    part.__name__: part
    for part in (
        app.latency,
        app.art,
        app.fox,
        app.more_keys,
        app.editor,
        app.previews,
        app.menus,
        app.first_frame,
        app.endurance,
        app.piped_game,
        engine.solver,
        engine.chases,
        engine.chase_advice,
        growth.growth,
        many_nuts.many_nuts,
        engine.open_maps,
        engine.bots,
        engine.generators,
        engine.records,
        web.web,
    )
}

names = sys.argv[1:] or list(PARTS)
if not set(names) <= PARTS.keys():
    sys.exit(f"The parts are: {', '.join(PARTS)}")
for name in names:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SQUIRREL_TUI_HOME"] = folder
        PARTS[name](Path(folder))
