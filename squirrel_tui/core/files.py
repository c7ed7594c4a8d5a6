"""Reading and writing the files that a user names, with every failure put into words."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from squirrel_tui.core.errors import FileError
from squirrel_tui.core.text import printable

MAX_FILE_MIB = 8
_MAX_BYTES = MAX_FILE_MIB * 1024 * 1024

FilePath = str | os.PathLike[str]


def file_error(path: FilePath, cause: str) -> FileError:
    return FileError(printable(f"{os.fspath(path)}: {cause}"))


def read_bytes(path: FilePath) -> bytes:
    """Read a whole file, giving up as soon as it passes the size limit."""
    try:
        _refuse_folder(path)
        with open(path, "rb", opener=_open_without_waiting) as file:
            if file.isatty():
                raise file_error(path, "this is a terminal, not a file")
            data = file.read(_MAX_BYTES + 1)
    except FileNotFoundError:
        raise file_error(path, "no such file") from None
    except (OSError, ValueError) as error:
        raise file_error(path, f"cannot be read ({reason(error)})") from None
    if len(data) > _MAX_BYTES:
        raise file_error(path, f"the file is larger than the limit of {MAX_FILE_MIB} MiB")
    return data


def write_text(path: FilePath, text: str, *, overwrite: bool = False) -> None:
    """Write a file whole or not at all."""
    try:
        _refuse_folder(path)
        target = Path(path)
        if overwrite and target.is_file():
            target = target.resolve()
            draft = target.with_name(f".{os.getpid()}.squirrel-tui.part")
            _create(draft, text)
            draft.replace(target)
        elif overwrite and target.exists():  # a device or a pipe, which must not be replaced
            target.write_bytes(text.encode())
        else:
            _create(target, text)
    except FileExistsError:
        raise file_error(path, "already exists, and was left as it is") from None
    except (OSError, ValueError) as error:
        raise file_error(path, f"cannot be written ({reason(error)})") from None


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
