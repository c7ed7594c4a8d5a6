"""Bots for Level 1, and zips to hand them in."""

import io
import zipfile

GOOD = "def move(view):\n    return 'rrrrrrddllllll'\n"
BAD = "def move(view):\n    return 1 / 0\n"


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
