"""Takes the manual's screenshots from the real app: `python -m tests.screenshots`."""

import asyncio
import os
import re
from pathlib import Path

from squirrel_tui import Position
from tests.support import setups
from tests.support.games import best_route, steer
from tests.support.pilot import playing

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def scenes():
    classic = setups.classic(seed="acorn", start=Position(7, 23))
    level = setups.level(12)
    yield "hungry-squirrel", classic, best_route(classic)[:32]
    yield "review", steer(level, "rrrddlll" + best_route(level)[2:]), "v"
    yield "levels", setups.classic(), ["m", *["down"] * 4, "enter", *["down"] * 13]
    yield "odyssey", setups.odyssey(scouts=3, seed="7"), "dyrnrydyryd"


async def main():
    os.environ.pop("NO_COLOR", None)
    os.environ["COLORTERM"] = "truecolor"
    IMAGES.mkdir(exist_ok=True)
    for name, session, keys in scenes():
        async with playing(session) as player:
            await player.press(*keys)
            image = player.app.export_screenshot(simplify=True)
        # Viewers use a font of their own, so that the manual fetches nothing.
        image = re.sub(r"@font-face \{.*?\}", "", image, flags=re.DOTALL)
        image = image.replace("<text ", '<text xml:space="preserve" ')
        (IMAGES / f"{name}.svg").write_text(re.sub(r"[ ]+\n", "\n", image), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
