"""How course sites name the files and folders in a class's download."""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple


class SiteName(NamedTuple):
    """What the name of a file or a folder says, by its site's pattern."""

    student: str  # on Blackboard, the assignment's title is still in front
    id: str
    late: bool | None  # None if the site does not say
    attempt: datetime
    upload: int  # a later upload has a higher number
    file: str  # as the student named it


class Site(NamedTuple):
    """A pattern must have the group `student`, and may have the others that `SiteName` lists.

    Where a site marks late work, the group `late` is there but empty for work that was on time.
    """

    name: str
    patterns: tuple[str, ...]  # the first that fits counts
    time_formats: tuple[str, ...] = ()  # of `attempt`
    own_file: str = ""  # what the site adds, which is no student's

    def read(self, path: Path) -> SiteName | None:
        """None if the name is not one that this site gives."""
        if self is CANVAS and not _could_be_an_upload(path):
            return None
        for pattern in self.patterns:
            found = re.fullmatch(pattern, path.name)
            if found:
                return self._name_from(found.groupdict(default=""))
        return None

    def _name_from(self, parts: dict[str, str]) -> SiteName | None:
        attempt = self._time_of(parts.get("attempt", ""))
        if attempt is None:
            return None
        return SiteName(
            student=parts["student"],
            id=parts.get("id", ""),
            late=bool(parts["late"]) if "late" in parts else None,
            attempt=attempt,
            upload=int(parts.get("upload") or 0),
            file=parts.get("file", ""),
        )

    def _time_of(self, text: str) -> datetime | None:
        if not self.time_formats:
            return datetime.min  # such a site gives one attempt only
        padded = re.sub(r" (\d{3}\s[AP]M)", r" 0\1", text)  # or "105 PM" would be read as 10:05
        for time_format in self.time_formats:
            with suppress(ValueError):
                return datetime.strptime(padded, time_format)
        return None


# Ann Ash_12_assignsubmission_file_bot.py
MOODLE = Site("Moodle", (r"(?P<student>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)",))

# Lab 1_aash2_attempt_2027-01-14-09-05-33_bot.py; a receipt has no file
BLACKBOARD = Site(
    "Blackboard",
    (r"(?P<student>.+?)_attempt_(?P<attempt>[\d-]{19})(_(?P<file>.+)|\.txt)",),
    time_formats=("%Y-%m-%d-%H-%M-%S",),
)

# 1207-88 - Ann Ash - Jan 14, 2027 905 AM, or 14 January 2027 0905
_BRIGHTSPACE_TIME = r"(?P<attempt>\w+ \d+, \d{4} \d+\s[AP]M|\d+ \w+ \d{4} \d{4})"
BRIGHTSPACE = Site(
    "Brightspace",
    (r"(?P<id>\d+)-\d+ - (?P<student>.+?) - " + _BRIGHTSPACE_TIME + r"( - (?P<file>.+))?",),
    time_formats=("%b %d, %Y %I%M %p", "%d %B %Y %H%M"),
    own_file="index.html",
)

# submission_7001
GRADESCOPE = Site(
    "Gradescope", (r"(?P<student>submission_(?P<id>\d+))",), own_file="submission_metadata.yml"
)

# ashann_LATE_41_5001_bot.py, or LATE_anon_aB3xZ_5001_bot.py when marking is blind.
# An upload has a number. Text that was typed in, or a link, has none.
_CANVAS_FILE = r"((?P<upload>[1-9]\d*)_|(?=(link|text)\.html))(?P<file>.+)"
CANVAS = Site(
    "Canvas",
    (
        r"(?P<late>(LATE_)?)anon_(?P<student>(?P<id>[A-Za-z0-9]{5}))_" + _CANVAS_FILE,
        r"(?P<student>.+?)(?P<late>(_LATE)?)_(?P<id>[1-9]\d*)_" + _CANVAS_FILE,
    ),
)

NO_SITE = Site("none", ())

SITES = (MOODLE, BLACKBOARD, BRIGHTSPACE, GRADESCOPE, CANVAS)  # the loosest comes last
SITE_NAMED = {site.name.lower(): site for site in (*SITES, NO_SITE)}


def fits_a_site(path: Path) -> bool:
    return any(site.read(path) for site in SITES)


def misfits(site: Site, paths: list[Path]) -> list[Path]:
    return [path for path in paths if path.name != site.own_file and site.read(path) is None]


def closest_site(paths: list[Path]) -> Site:
    """The one whose pattern the most names fit."""
    fitting = [site for site in SITES if any(map(site.read, paths))]
    return min(fitting, key=lambda site: len(misfits(site, paths)), default=NO_SITE)


def _could_be_an_upload(path: Path) -> bool:
    """Canvas gives only files, though the teacher may have unpacked a zip beside itself."""
    return not path.is_dir() or path.with_name(f"{path.name}.zip").exists()
