"""Building the site: index.html, offline.js, and a folder that is named after what it holds."""

import io
import os
import re
import shutil
import subprocess
import zlib
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from importlib.metadata import PackagePath, distribution, version
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

import platformdirs

from squirrel_tui.board.library.packs import FOLDER, Pack
from squirrel_tui.board.maze import Maze
from squirrel_tui.board.maze_file.writing import format_maze
from squirrel_tui.store.database import HOME_VARIABLE
from squirrel_tui.support.errors import Refused
from squirrel_tui.support.files import file_error, reason, write_text
from squirrel_tui.support.text import shortened
from squirrel_tui.web.licences import IN_PYODIDE, licences
from squirrel_tui.web.pictures import png_icon, svg_paths

Files = dict[str, bytes]

_HERE = Path(__file__).parent
_SIGNATURE = b'<meta name="generator" content="squirrel-tui">'
_LIBRARIES = ("textual", "rich", "platformdirs", "charset-normalizer", "typing-extensions")
_UNUSED = re.compile(
    r"(_pyrepl|doctest|email|http|multiprocessing|pdb|pydoc|unittest|xml|xmlrpc)\b"
)
_COPIED = {
    "pyodide.js": "pyodide/pyodide.mjs",  # as .js, since not every host knows what .mjs is
    "pyodide.asm.js": "pyodide/pyodide.asm.mjs",
    "xterm.js": "@xterm/xterm/lib/xterm.mjs",
    "xterm.css": "@xterm/xterm/css/xterm.css",
    "addon-fit.js": "@xterm/addon-fit/lib/addon-fit.mjs",
    "addon-unicode11.js": "@xterm/addon-unicode11/lib/addon-unicode11.mjs",
    "addon-webgl.js": "@xterm/addon-webgl/lib/addon-webgl.mjs",
}
# Compressed here, since not every host would do it.
_COMPRESSED = {"pyodide.bin": "pyodide/pyodide.asm.wasm", "lock.bin": "pyodide/pyodide-lock.json"}


def cache_folder() -> Path:
    home = os.environ.get(HOME_VARIABLE)
    return Path(home, "web").expanduser() if home else platformdirs.user_cache_path("squirrel-tui")


def build(site: Path, pack: Pack | None, show: Callable[[str], None]) -> None:
    try:
        if site.exists() and any(site.iterdir()) and not _is_ours(site):
            raise file_error(site, "holds other files, and was left as it is; name a new folder")
        game = _files_in(_HERE.parent, "squirrel_tui/")
        game = {name: content for name, content in game.items() if "/kits/" not in name}
        game |= _files_in(FOLDER, "squirrel_tui/maze_files/")
        game |= _mazes_of(pack) if pack else {}
        runtime = _runtime(show)
        show("Compiling the game")
        files = _files_in(runtime / "site") | _files_in(_HERE / "page")
        _publish(site, files | {"game.bin": _compiled(game, runtime), "icon.png": png_icon()})
    except OSError as error:
        why = f"the site was not built ({reason(error)})"
        raise file_error(error.filename or site, why) from None


def _is_ours(site: Path) -> bool:
    return (site / "index.html").is_file() and _SIGNATURE in (site / "index.html").read_bytes()


def _mazes_of(pack: Pack) -> Files:
    """In our own symbols, so that the page needs no dialect."""
    files = {}
    for path in pack.files():
        maze = Maze.create(path, *pack.dialect)
        text = format_maze(maze.grid_as_text(), maze.title, maze.tip)
        files[f"packs/{pack.name}/{path.name}"] = text.encode()
    return files


def _runtime(show: Callable[[str], None]) -> Path:
    """All that does not change with the game. It is made once for each set of versions."""
    tools = _files_in(_HERE / "tools")
    versions = list(map(version, _LIBRARIES))
    compression = _compressed(b"a sample")
    recipe = tools, versions, _UNUSED.pattern, _COPIED, _COMPRESSED, compression, IN_PYODIDE
    if (runtime := cache_folder() / f"runtime-{_digest(recipe)}").is_dir():
        return runtime
    with _draft_of(runtime) as draft:
        installed = [file for name in _LIBRARIES for file in _files_of(name)]
        show("Fetching Pyodide and xterm.js")
        _write(draft, tools)
        _run(draft, "npm", "ci", "--ignore-scripts", "--no-audit")
        show("Compiling Python's modules, once")
        modules = draft / "node_modules"
        with ZipFile(modules / "pyodide/python_stdlib.zip") as library:
            names = (it for it in library.namelist() if it.endswith(".py"))
            python = {it: library.read(it) for it in names if not _UNUSED.match(it)}
        python |= {it.as_posix(): it.read_binary() for it in installed if it.suffix == ".py"}
        site = {name: (modules / source).read_bytes() for name, source in _COPIED.items()}
        for name, source in _COMPRESSED.items():
            site[name] = _compressed((modules / source).read_bytes())
        site["python.bin"] = _compiled(python, draft)
        notices = {it.parts[0]: it.read_text() for it in installed if it.name.startswith("LICENSE")}
        _write(draft / "site", site | {"licences.txt": licences(modules, notices)})
    return runtime


def _files_of(library: str) -> list[PackagePath]:
    files = distribution(library).files
    if not files:
        why = "was installed without a list of its files; install squirrel-tui with pip"
        raise Refused(f"the site was not built, since {library} {why}")
    return files


def _compiled(files: Files, runtime: Path) -> bytes:
    """A compressed zip, with each module compiled by the very Python that will run it."""
    with TemporaryDirectory() as scratch, ZipFile(data := io.BytesIO(), "w") as archive:
        _write(Path(scratch), files)
        _run(runtime, "node", "compile.mjs", scratch)
        for name, content in _files_in(Path(scratch)).items():
            if not name.endswith(".py"):
                archive.writestr(ZipInfo(name), content)
    return _compressed(data.getvalue())


def _publish(site: Path, files: Files) -> None:
    """The new folder goes in beside the old one. Replacing index.html then switches to it."""
    name = f"game-{_digest(files)}"
    page = files.pop("index.html").decode()
    offline = files.pop("offline.js").decode()  # it looks after only the folder that it is in
    loader = files.pop("loader.js").decode().replace("\r", "")  # as a browser will hash it
    blanks = {
        "GAME": name,
        "STYLE": (files.pop("xterm.css") + files.pop("page.css")).decode(),
        "LOADER": loader,
        "LOADER_HASH": f"sha256-{b64encode(sha256(loader.encode()).digest()).decode()}",
        "PICTURE": svg_paths(),
        "SIZE": sum(len(files[it]) for it in files if it.endswith(".bin")),
        "FILES": " ".join(files),
    }
    if not (site / name).is_dir():
        with _draft_of(site / name) as draft:
            _write(draft, files)
    write_text(site / "index.html", Template(page).safe_substitute(blanks), overwrite=True)
    write_text(site / "offline.js", Template(offline).safe_substitute(blanks), overwrite=True)
    for old in site.iterdir():
        if re.fullmatch("game-[0-9a-f]{12}", old.name) and old.name != name:
            shutil.rmtree(old, ignore_errors=True)


@contextmanager
def _draft_of(folder: Path) -> Iterator[Path]:
    """A folder that gets its name only if all goes well."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent, prefix=".") as scratch:
        yield Path(scratch, "draft")
        if not folder.exists():  # another build may have been quicker
            Path(scratch, "draft").rename(folder)


def _run(folder: Path, name: str, *arguments: str) -> None:
    program = shutil.which(name)
    if not program:
        raise Refused(f"building the site needs {name}, which comes with Node.js; install that")
    done = subprocess.run([program, *arguments], cwd=folder, capture_output=True, errors="replace")
    if done.returncode:
        said = " ".join((done.stderr or done.stdout).split())
        raise Refused(f"the site was not built, since {name} failed: {shortened(said, 300)}")


def _files_in(folder: Path, prefix: str = "") -> Files:
    paths = (it for it in sorted(folder.rglob("*")) if it.is_file())
    paths = (it for it in paths if it.parent.name != "__pycache__")
    return {prefix + it.relative_to(folder).as_posix(): it.read_bytes() for it in paths}


def _write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _compressed(data: bytes) -> bytes:
    """Not as gzip. Some hosts know that by its first bytes, and have the browser unzip it."""
    return zlib.compress(data, level=9)


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:12]
