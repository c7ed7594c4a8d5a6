"""The letters that steer, for both front ends."""

from typing import NamedTuple

from squirrel_tui.core.geometry import Direction


class KeySet(NamedTuple):
    """Four letters that steer."""

    name: str
    letters: str  # for up, down, left and right

    @property
    def directions(self) -> dict[str, Direction]:
        return dict(zip(self.letters, Direction, strict=True))

    @property
    def instruction(self) -> str:
        return f"Enter commands {','.join(self.letters)} to move Up, Down, Left, and Right:"


DEFAULT_KEYS = KeySet("udlr", "udlr")
KEY_SETS = {
    keys.name: keys for keys in (DEFAULT_KEYS, KeySet("wasd", "wsad"), KeySet("vim", "kjhl"))
}
