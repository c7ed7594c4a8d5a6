"""The manual's own tests, run as it says, tell right answers from plausible wrong ones."""

import json
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.paths import ROOT

ANSWERS = ROOT / "tests/answers"
DOCS = ROOT / "docs"


@pytest.fixture(autouse=True)
def the_manuals_files():
    for name in ("classroom.md", "classroom-design.md", "marking.md"):
        page = (DOCS / name).read_text(encoding="utf-8")
        for file, content in re.findall(r"```(?:text|python) (\S+)\n(.*?)```", page, re.DOTALL):
            Path(file).write_text(content, encoding="utf-8")


@pytest.mark.parametrize(
    "exercise", ["walnut", "door", "bridge", "hedgehog", "sleepy", "heuristic"]
)
def test_only_right_answers_pass(exercise, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # ours take a second to import
    command = [sys.executable, "mark.py", f"test_{exercise}.py", ANSWERS / exercise]
    lines = subprocess.check_output(command, text=True).splitlines()
    assert len(lines) >= 3
    for line in lines:
        path, _, verdict = line.rpartition(": ")
        expected = r"\d+ passed" if Path(path).name.startswith("right") else r"\d+ failed"
        assert re.match(expected, verdict), line


def test_missing_work_gets_a_line_and_a_plugins_warning_hides_no_mark():
    Path("class/Ada").mkdir(parents=True)
    shutil.copy(ANSWERS / "walnut/right.py", "class/Bo.py")
    command = [sys.executable, "mark.py", "test_walnut.py", "class"]
    ada, bo = subprocess.check_output(command, text=True).splitlines()
    assert ada.endswith("Ada: no Python file") and "Bo.py: 4 passed" in bo


def test_work_runs_in_its_own_folder_and_a_macs_clutter_gets_no_line():
    for folder in ("class/Ada", "class/__MACOSX"):
        Path(folder).mkdir(parents=True)
    right = (ANSWERS / "walnut/right.py").read_text()
    Path("class/Ada/walnut.py").write_text(f"{right}Maze.create('mine.txt')\n")
    Path("class/Ada/mine.txt").write_text("*@ A*")
    command = [sys.executable, "mark.py", "test_walnut.py", "class"]
    (ada,) = subprocess.check_output(command, text=True).splitlines()
    assert "walnut.py: 4 passed" in ada


def test_the_example_nut_runs(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    runpy.run_path("acorn.py")
    assert capsys.readouterr().out.startswith("Par is 11\n")


def test_the_manuals_figures_can_be_reached(cli):
    assert "par 5," in cli("solve", "castle.txt", "--pieces", ANSWERS / "door/right.py")[1]
    chase = "level", 1, "--pack", "chases", "--pieces", ANSWERS / "sleepy/right.py"
    assert cli(*chase, typed=["q"])[0] == 0
    options = "--pack", "riddles", "--seconds", 60, "--json"
    games = json.loads(cli("bot", ANSWERS / "heuristic/right.py", *options)[1])["games"]
    assert sum(game["stars"] for game in games) == 72
    assert sum(game["expanded"] for game in games) < 20_000
