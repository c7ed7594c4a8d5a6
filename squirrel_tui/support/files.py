"""Reading and writing the files that a user names, with every failure put into words."""

import glob
import os
import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from squirrel_tui.support.errors import FileError
from squirrel_tui.support.text import printable

MAX_FILE_MIB = 8
_MAX_BYTES = MAX_FILE_MIB * 1024 * 1024

FilePath = str | os.PathLike[str]


def file_error(path: FilePath, cause: str) -> FileError:
    return FileError(printable(f"{os.fspath(path)}: {cause}"), printable(cause))


def typed_path(text: str) -> str:
    """A path as a shell would read it. Terminals quote or escape one that is dropped on them."""
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1]
    elif sys.platform != "win32" and not os.path.lexists(text):
        text = re.sub(r"\\(\W)", r"\1", text)
    return os.path.expanduser(text)  # noqa: PTH111 - pathlib's raises on an unknown ~name


def expanded(names: list[str]) -> list[str]:
    """With patterns such as *.txt filled in, which shells on Windows leave to the program."""
    found = []
    for name in names:
        matches = [] if os.path.lexists(name) else sorted(glob.glob(name))  # noqa: PTH207
        found += matches or [name]
    return found


def unused_name(title: str, suffix: str) -> str:
    """A name for a new file in this folder, made from a title."""
    stem = "-".join(re.findall("[a-z0-9]+", title.lower()))[:60] or "maze"
    name = stem + suffix
    number = 1
    while os.path.lexists(name):
        number += 1
        name = f"{stem}-{number}{suffix}"
    return name


def read_bytes(path: FilePath) -> bytes:
    """Read a whole file, giving up as soon as it passes the size limit."""
    try:
        _refuse_folder(path)
        with open(path, "rb", opener=_open_without_waiting) as file:
            if is_terminal(file):
                raise file_error(path, "this is a terminal, not a file")
            data = file.read(_MAX_BYTES + 1)
    except FileNotFoundError:
        raise file_error(path, "no such file") from None
    except (OSError, ValueError) as error:
        raise file_error(path, f"cannot be read ({reason(error)})") from None
    if len(data) > _MAX_BYTES:
        raise file_error(path, f"the file is larger than the limit of {MAX_FILE_MIB} MiB")
    return data


def require_unused(path: str | None, may_overwrite: bool) -> None:
    """Asked before long work, whose result would otherwise have nowhere to go."""
    if path and os.path.lexists(path) and not may_overwrite:
        raise file_error(path, "already exists; add --force to overwrite it")
    if path and not os.path.isdir(Path(path).parent):  # noqa: PTH112 - is_dir may raise
        raise file_error(path, "cannot be written (no such folder)")


def write_text(path: FilePath, text: str, *, overwrite: bool = False) -> None:
    """Write a file whole or not at all."""
    try:
        _refuse_folder(path)
        target = Path(path)
        if overwrite and target.is_file():
            target = target.resolve()
            draft = target.with_name(f".{os.getpid()}.squirrel-tui.part")
            _create(draft, text)
            try:
                shutil.copymode(target, draft)
                draft.replace(target)
            except OSError:
                draft.chmod(0o600)  # Windows will not delete a read-only file
                draft.unlink()
                raise
        elif overwrite and target.exists():  # a device or a pipe, which must not be replaced
            target.write_bytes(text.encode())
        else:
            _create(target, text)
    except FileExistsError:
        raise file_error(path, "already exists, and was left as it is") from None
    except (OSError, ValueError) as error:
        raise file_error(path, f"cannot be written ({reason(error)})") from None


def is_terminal(stream: IO[Any] | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":  # where NUL claims to be one too
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        mode = ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return True


def reason(error: Exception) -> str:
    """The system's own words for a failure, without its number or path."""
    return str(getattr(error, "strerror", None) or error).lower()


def _create(path: Path, text: str) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(text.encode())
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise


def _refuse_folder(path: FilePath) -> None:
    if not os.fspath(path):
        raise FileError("the file name is empty")
    if Path(path).is_dir():
        raise file_error(path, "this is a folder, not a file")


def _open_without_waiting(path: str, flags: int) -> int:
    if sys.platform == "win32":
        return os.open(path, flags)
    # A named pipe that nobody writes to would otherwise block for ever.
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return descriptor
