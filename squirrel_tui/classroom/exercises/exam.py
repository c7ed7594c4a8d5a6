"""A test file, and what it asks of a student's file."""

import ast
from pathlib import Path
from typing import NamedTuple

from squirrel_tui.classroom.exercises.kit import Kit
from squirrel_tui.classroom.hand_ins.work_files import Wanted
from squirrel_tui.support.files import file_error, read_bytes


class Exam(NamedTuple):
    test: Path
    module: str  # "door" for test_door.py
    wanted: Wanted
    imports_the_work: bool  # as that module, and not through the fixture

    @classmethod
    def named(cls, name: str) -> "Exam":
        """One of our exercises, or a teacher's own test file."""
        if name.lower().endswith(".py"):
            return cls._read(Path(name), starter="")
        kit = Kit.named(name)
        return cls._read(kit.test, kit.starter.read_text(encoding="utf-8"))

    @classmethod
    def _read(cls, test: Path, starter: str) -> "Exam":
        try:
            nodes = list(ast.walk(ast.parse(read_bytes(test))))
        except (SyntaxError, ValueError) as error:
            raise file_error(test, f"this is not Python: {error}") from None
        module = module_tested_by(test)
        imports_the_work = any(_imports(node, module) for node in nodes)
        owner = module if imports_the_work else "work"
        names = {name for node in nodes for name in _names_asked_for(node, owner)}
        wanted = Wanted(".py", module.lower(), tuple(sorted(names)), starter)
        return cls(test, module, wanted, imports_the_work)


def module_tested_by(test: Path) -> str:
    return test.stem.removeprefix("test_").removesuffix("_test")


def _names_asked_for(node: ast.AST, owner: str) -> list[str]:
    match node:
        case ast.Attribute(value=ast.Name(id=source), attr=name) if source == owner:
            return [] if name.startswith("__") else [name]  # work.Door, or door.Door
        case ast.ImportFrom(module=source, names=aliases) if source == owner:
            return [alias.name for alias in aliases if alias.name != "*"]
        case ast.arg(arg="score"):
            return ["move"]  # that fixture plays the student's bot
    return []


def _imports(node: ast.AST, module: str) -> bool:
    if isinstance(node, ast.Import):
        return any(alias.name == module for alias in node.names)
    return isinstance(node, ast.ImportFrom) and node.module == module
