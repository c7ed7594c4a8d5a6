"""The files that a student is given. Each exercise has a folder of them, in `kits`."""

import os
from pathlib import Path
from typing import NamedTuple

from squirrel_tui.support.errors import SquirrelError
from squirrel_tui.support.files import file_error, reason, write_text
from squirrel_tui.support.text import printable, shortened

FOLDER = Path(__file__).with_name("kits")
UNITS = {
    "Object-oriented design": ("walnut", "door", "bridge", "hedgehog", "sleepy", "pit"),
    "Search": ("nearest", "tolls", "odyssey", "heuristic", "chase"),
}
NAMES = [name for names in UNITS.values() for name in names]


class Kit(NamedTuple):
    name: str

    @classmethod
    def named(cls, name: str) -> "Kit":
        if name.lower() not in NAMES:
            asked = printable(shortened(name, 40))
            raise SquirrelError(f"there is no exercise {asked}; there are {', '.join(NAMES)}")
        return cls(name.lower())

    @property
    def task(self) -> Path:
        return FOLDER / self.name / "README.md"

    @property
    def starter(self) -> Path:
        return FOLDER / self.name / f"{self.name}.py"

    @property
    def test(self) -> Path:
        return FOLDER / self.name / f"test_{self.name}.py"

    @property
    def title(self) -> str:
        heading = self.task.read_text(encoding="utf-8").splitlines()[0]
        return heading.removeprefix("# ")

    def files(self) -> list[Path]:
        mazes = sorted(self.task.parent.glob("*.txt"))
        return [self.task, self.starter, *mazes, self.test, FOLDER / "pytest.ini"]

    def write_to(self, folder: Path) -> None:
        """Nothing is written if any of the files is there already."""
        for file in self.files():
            if os.path.lexists(folder / file.name):
                raise file_error(folder / file.name, "already exists, so nothing was written")
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except (OSError, ValueError) as error:
            raise file_error(folder, f"cannot be made into a folder ({reason(error)})") from None
        for file in self.files():
            write_text(folder / file.name, file.read_text(encoding="utf-8"))
