"""How course sites name the files and folders in a class's download."""

import re
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

BLACKBOARD = "Blackboard"
CANVAS = "Canvas"


class Site(NamedTuple):
    """A pattern must have the group `student`, and may have those that `SiteName` lists.

    Where a site marks late work, the group `late` is there but empty for work that was on time.
    """

    name: str
    pattern: str
    time_format: str = ""  # of `attempt`
    own_file: str = ""  # what the site adds, which is no student's


# An upload has a number. Text that was typed in, or a link, has none.
_CANVAS_FILE = r"((?P<upload>[1-9]\d*)_|(?=(link|text)\.html))(?P<file>.+)"

# The first that fits counts. Canvas's is the loosest, so it comes last.
SITES = (
    Site(
        "Moodle",  # Ann Ash_12_assignsubmission_file_bot.py
        r"(?P<student>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)",
    ),
    Site(
        BLACKBOARD,  # Lab 1_aash2_attempt_2027-01-14-09-05-33_bot.py; a receipt has no file
        r"(?P<student>.+?)_attempt_(?P<attempt>[\d-]{19})(_(?P<file>.+)|\.txt)",
        time_format="%Y-%m-%d-%H-%M-%S",
    ),
    Site(
        "Brightspace",  # 1207-88 - Ann Ash - Jan 14, 2027 905 AM
        r"(?P<id>\d+)-\d+ - (?P<student>.+?) - (?P<attempt>\w+ \d+, \d{4} \d+\s[AP]M)"
        r"( - (?P<file>.+))?",
        time_format="%b %d, %Y %I%M %p",
        own_file="index.html",
    ),
    Site(
        "Gradescope",  # submission_7001
        r"(?P<student>submission_(?P<id>\d+))",
        own_file="submission_metadata.yml",
    ),
    Site(
        CANVAS,  # marked blind: LATE_anon_aB3xZ_5001_bot.py
        r"(?P<late>(LATE_)?)anon_(?P<student>(?P<id>[A-Za-z0-9]{5}))_" + _CANVAS_FILE,
    ),
    Site(
        CANVAS,  # ashann_LATE_41_5001_bot.py; a name is no bare number, so a date does not fit
        r"(?!\d+_)(?P<student>.+?)(?P<late>(_LATE)?)_(?P<id>[1-9]\d*)_" + _CANVAS_FILE,
    ),
)


class SiteName(NamedTuple):
    """What the name of a file or a folder says, by its site's pattern."""

    site: Site
    student: str  # on Blackboard, the assignment's title is still in front
    id: str
    late: bool | None  # None if the site does not say
    attempt: datetime  # only a student's latest counts
    upload: int  # a later upload has a higher number
    file: str  # as the student named it


def read_name(path: Path) -> SiteName | None:
    for site in SITES:
        found = re.fullmatch(site.pattern, path.name)
        if found is None or (site.name == CANVAS and not _could_be_an_upload(path)):
            continue
        parts = found.groupdict(default="")
        try:
            attempt = _time_of(parts.get("attempt", ""), site.time_format)
        except ValueError:
            continue
        return SiteName(
            site=site,
            student=parts["student"],
            id=parts.get("id", ""),
            late=bool(parts["late"]) if "late" in parts else None,
            attempt=attempt,
            upload=int(parts.get("upload") or 0),
            file=parts.get("file", ""),
        )
    return None


def _could_be_an_upload(path: Path) -> bool:
    """Canvas gives only files, though the teacher may have unpacked a zip beside itself."""
    return not path.is_dir() or path.with_name(f"{path.name}.zip").exists()


def _time_of(text: str, time_format: str) -> datetime:
    if not time_format:
        return datetime.min  # such a site gives one attempt only
    padded = re.sub(r" (\d{3}\s[AP]M)", r" 0\1", text)  # or "105 PM" would be read as 10:05
    return datetime.strptime(padded, time_format)
