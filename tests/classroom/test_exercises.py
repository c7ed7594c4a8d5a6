"""Each kit works as it is handed out, and tells right answers from plausible wrong ones."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from squirrel_tui.classroom.exercises.kit import FOLDER, NAMES, Kit
from tests.support.paths import ROOT

ANSWERS = ROOT / "tests/answers"


def run_pytest(folder):
    command = [sys.executable, "-P", "-m", "pytest"]  # -P, as for a bare `pytest`
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("name", NAMES)
def test_only_right_answers_pass_and_the_starter_earns_nothing(name, cli):
    out = cli("mark", name, ANSWERS / name, Kit(name).starter, "--json", "--seconds", 600)[1]
    *answers, starter = json.loads(out)["marks"]
    right = [row for row in answers if row["student"].startswith("right")]
    wrong = [row for row in answers if row not in right]
    assert len(right) >= 2 and len(wrong) >= 2
    assert [row for row in answers if row["passed"] == row["tests"]] == right
    assert all(row["first_failed"] for row in wrong)
    assert (starter["passed"], starter["error"]) == (0, None)


@pytest.mark.parametrize("name", NAMES)
def test_the_starter_fails_in_a_few_lines_that_show_the_board(name, cli):
    assert cli("exercise", name)[0] == 0
    run = run_pytest(name)
    assert (run.returncode, run.stderr) == (1, "")
    assert re.search(r"^Expected .*^Board: .*^Moves: ", run.stdout, re.MULTILINE | re.DOTALL)
    assert len(run.stdout.splitlines()) <= 16


def test_a_kit_passes_once_it_is_solved_whatever_settings_lie_above_it(cli):
    shutil.copy(ROOT / "pyproject.toml", ".")
    cli("exercise", "bridge", "--out", "week 1/lab")
    shutil.copy(ANSWERS / "bridge/right.py", "week 1/lab/bridge.py")
    assert "3 passed" in run_pytest("week 1/lab").stdout


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("x = (", "bridge.py, line 1: SyntaxError: '(' was never closed"),
        ("import sys; sys.exit(0)", "bridge.py, line 1: it called exit"),
        ("x = 1", "Expected the file to define Bridge."),
    ],
)
def test_a_file_that_cannot_be_used_is_told_in_one_line(source, line, cli):
    cli("exercise", "bridge")
    Path("bridge/bridge.py").write_text(source)
    run = run_pytest("bridge")
    assert run.returncode == 1 and line in run.stdout.splitlines()


def test_every_kit_is_listed(cli):
    listed = re.findall(r"^  (\w+) ", cli("exercise")[1], re.MULTILINE)
    folders = [task.parent.name for task in FOLDER.glob("*/README.md")]
    assert sorted(listed) == sorted(folders)


def test_a_kit_overwrites_nothing(cli):
    Path("door").mkdir()
    Path("door/door.py").write_text("mine")
    status, _, err = cli("exercise", "door")
    assert status == 2 and "door.py: already exists, so nothing was written" in err
    assert [file.read_text() for file in Path("door").iterdir()] == ["mine"]
    assert "cannot be made into a folder" in cli("exercise", "door", "--out", "door/door.py")[2]
    assert "there is no exercise ../door; there are walnut," in cli("exercise", "../door")[2]


@pytest.mark.parametrize("name", ["walnut", "door", "bridge", "hedgehog", "pit"])
def test_a_kits_maze_can_be_won_at_the_par_that_its_task_states(name, cli):
    (maze,) = (FOLDER / name).glob("*.txt")
    out = cli("solve", maze, "--pieces", ANSWERS / name / "right.py")[1]
    par = {"door": "par 5,", "pit": "par 6,"}.get(name, "par")
    assert f"Winnable: {par}" in out


@pytest.mark.parametrize(
    ("name", "bot", "field", "figure"),
    [
        ("nearest", ANSWERS / "nearest/walks_into_cashews.py", "won", 10),
        ("tolls", ANSWERS / "tolls/pays_only_if_it_must.py", "stars", 29),
        ("odyssey", Kit("odyssey").starter, "won", 41),
        ("heuristic", Kit("heuristic").starter, "expanded", 31_614),
        ("chase", ANSWERS / "chase/ignores_the_fox.py", "won", 1),
    ],
)
def test_the_figure_to_beat_is_what_the_tasks_command_gives(name, bot, field, figure, cli):
    task = Kit(name).task.read_text(encoding="utf-8")
    options = shlex.split(re.search(rf"squirrel-tui bot {name}.py(.*)", task)[1])
    games = json.loads(cli("bot", bot, *options, "--seconds", 60, "--json")[1])["games"]
    assert sum(game[field] for game in games) == figure
    assert f" {figure:,} " in task.partition("To beat")[2]


def test_the_files_that_a_teacher_saved_from_an_older_manual_still_work(cli, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # ours take a second to import
    for saved in (ROOT / "tests/classroom/saved_from_the_manual").iterdir():
        shutil.copy(saved, saved.stem)
    Path("class").mkdir()
    shutil.copy(ANSWERS / "door/right.py", "class/Ada.py")
    shutil.copy(ANSWERS / "door/timed.py", "class/Bo.py")
    command = [sys.executable, "mark.py", "test_door.py", "class"]
    ada, bo = subprocess.check_output(command, text=True).splitlines()
    assert "Ada.py: 5 passed" in ada and "Bo.py: 4 failed" in bo
    marks = json.loads(cli("mark", "test_door.py", "class", "--json")[1])["marks"]
    assert [row["passed"] for row in marks] == [5, 1]
