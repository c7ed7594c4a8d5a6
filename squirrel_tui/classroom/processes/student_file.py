"""A student's Python file: loading it, and naming the line of it that is at fault."""

import sys
import sysconfig
import traceback
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from traceback import FrameSummary
from types import ModuleType

from squirrel_tui.support.files import FilePath
from squirrel_tui.support.loading import run_as_module

_MODULE = "__work__"
_PACKAGE = str(Path(__file__).parents[2])
_LIBRARIES = (_PACKAGE, sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))


@cache
def _modules_before_any_work() -> frozenset[str]:
    return frozenset(sys.modules)


class StudentFile:
    def __init__(self, path: FilePath) -> None:
        self.path = Path(path).resolve()

    def load(self) -> ModuleType:
        """Afresh each time, with its helpers, so that nothing is left from an earlier game."""
        self._forget_helpers()
        return run_as_module(_MODULE, self.path, self.path.read_bytes())

    def _forget_helpers(self) -> None:
        for name in sys.modules.keys() - _modules_before_any_work():
            file = getattr(sys.modules[name], "__file__", None)
            if file and self._is_own(file):
                del sys.modules[name]

    def describe(self, error: BaseException) -> str:
        """In one line, which begins with the student's file and line."""
        stack = traceback.extract_tb(error.__traceback__)
        what = traceback.format_exception_only(error)[0].strip()[:200]
        if isinstance(error, SyntaxError):
            stack.append(FrameSummary(error.filename or "", error.lineno, ""))
            what = f"{type(error).__name__}: {error.msg}"
        if isinstance(error, SystemExit):
            what = "it called exit"
        return self.place(stack) + what

    def place(self, stack: Iterable[FrameSummary]) -> str:
        own = self.own_calls(stack)
        if own and own[-1].lineno:
            return f"{Path(own[-1].filename).name}, line {own[-1].lineno}: "
        return f"{self.path.name}: "

    def own_calls(self, stack: Iterable[FrameSummary]) -> list[FrameSummary]:
        return [call for call in stack if self._is_own(call.filename)]

    def _is_own(self, file: str) -> bool:
        """Python and this package may well be in the student's folder too."""
        return not file.startswith(_LIBRARIES) and Path(file).is_relative_to(self.path.parent)


def story_of(error: BaseException) -> str:
    """Its traceback, without the calls in this package."""
    story = traceback.TracebackException.from_exception(error)
    story.stack[:] = [call for call in story.stack if not call.filename.startswith(_PACKAGE)]
    return "".join(story.format())
