"""Marking a class by a test: every student gets the mark that their work has earned."""

import csv
import json
import sys
from pathlib import Path

import pytest

from squirrel_tui.classroom.exercises.kit import Kit
from tests.support.hand_ins import zipped
from tests.support.paths import ROOT

RIGHT = (ROOT / "tests/answers/door/right.py").read_text()
WRONG = (ROOT / "tests/answers/door/counts_on_two_keys.py").read_text()
STARTER = Kit("door").starter.read_text()
READS_THE_CASTLE = f"""{RIGHT}
from squirrel_tui import HungrySquirrelGame, Maze, play
play(HungrySquirrelGame(Maze.create("castle.txt", pieces=[Key, Door])))
"""
PASSES_ANYTHING = "def test_nothing(): pass"
FIRST_TEST = "test_one_key_opens_the_doors_and_waiting_does_not[K]"


@pytest.fixture
def marks(cli):
    """The rows for a class's files, by student."""

    def mark(files, *options, test="door"):
        Path("class.zip").write_bytes(zipped(files))
        status, out, err = cli("mark", test, "class.zip", "--json", *options)
        assert status == 0, err
        return {row["student"]: row for row in json.loads(out)["marks"]}

    return mark


def passed(rows):
    return {student: row["passed"] for student, row in rows.items()}


def test_a_sites_download_gives_a_row_a_student(cli):
    files = {
        "ann_41_5001_door.py": WRONG,
        "ann_LATE_41_5009_door-1.py": READS_THE_CASTLE + "assert open('castle.txt').read(1) == '@'",
        "ann_LATE_41_5010_castle-1.txt": "@KDA",
        "bo_42_5002_Door.PY": RIGHT,
        "cy_43_5003_lab.zip": zipped({"lab/door.py": RIGHT, "lab/test_door.py": ""}),
        "di_44_5004_door.py": WRONG,
        "ed_45_5005_essay.pdf": "",
    }
    Path("class.zip").write_bytes(zipped(files))
    status, out, err = cli("mark", "door", "class.zip", "-o", "marks.csv")
    assert Path("marks.csv").read_text(encoding="utf-8-sig").splitlines() == [
        "student,passed,tests,error,id,late,first_failed",
        "ann,5,5,,41,true,",
        "bo,5,5,,42,false,",
        "cy,5,5,,43,false,",
        f"di,2,5,,44,false,{FIRST_TEST}",
        'ed,0,5,"no .py file, only essay.pdf",45,false,',
    ]
    assert status == 0 and "2 of 5  Expected a shut door in a game with no key yet." in out
    assert "from Canvas, with 5 students" in err and "ann: of 2 files, ann/door-1.py was run" in err
    assert "add --force" in cli("mark", "door", "class.zip", "-o", "marks.csv")[2]


def test_right_work_passes_however_it_was_handed_in(marks):
    key, door = RIGHT.split("class Door")
    files = {
        "Without its maze.py": READS_THE_CASTLE,
        "Beside the starter/door.py": STARTER.replace("\n", "\r\n"),
        "Beside the starter/mine.py": RIGHT,
        "In two files/keys.py": key,
        "In two files/lab.py": f"from keys import *\nfrom keys import Key\nclass Door{door}",
        "With a wrong test/door.py": "\ufeff" + RIGHT,
        "With a wrong test/test_door.py": "from door import Key, Door\n1 / 0",
        "With a wrong test/conftest.py": "1 / 0",
        "With a wrong test/pytest.py": "1 / 0",
        "Guarded.py": RIGHT + "if __name__ == '__main__': input()",
        "Noisy.py": RIGHT + "import os; print('1 failed'); os.write(1, b'{}\\n')",
    }
    rows = marks(files)
    assert [(row["passed"], row["error"]) for row in rows.values()] == [(5, None)] * 6


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("import sys\nsys.exit(0)", "door.py, line 2: it called exit"),
        ("import os\nos._exit(0)", "door.py: its process ended"),
        ("print('5 passed in 0.01s')", "door.py: the file does not define Door, Key"),
        ("class Key(:", "door.py, line 1: SyntaxError: invalid syntax"),
        ("import pytest\npytest.skip('=1')", "door.py, line 2: Skipped: =1"),
        ("input()", "door.py, line 1: EOFError: work that is being marked cannot use input()"),
        (STARTER + "print('5 passed')", None),
        (STARTER.replace("return False", "raise SystemExit(0)"), None),
        (STARTER.replace("return False", "__import__('pytest').xfail()"), None),
        (STARTER.replace("return False", "__import__('pytest').exit('5 passed', 0)"), None),
    ],
)
def test_what_earns_nothing_and_costs_no_one_else(source, error, marks):
    files = {"Ann/door.py": source, "Ann/test_door.py": PASSES_ANYTHING, "Bo.py": RIGHT}
    rows = marks(files)
    assert passed(rows) == {"Ann": 0, "Bo": 5}
    assert (rows["Ann"]["tests"], rows["Ann"]["error"]) == (5, error)


def test_work_that_loops_is_stopped_at_its_line(marks):
    loops = RIGHT.replace("squirrel.has_key = True", "while True: pass")
    (row,) = marks({"Ann.py": loops}, "--seconds", 5).values()
    assert row["error"] == "Ann.py, line 8: it was still running after 5 s"
    assert (row["passed"], row["first_failed"]) == (0, FIRST_TEST)


def test_a_helpers_state_does_not_pass_from_one_test_to_the_next(marks):
    counts = "import memory\nmemory.loads += 1\nassert memory.loads == 1\n"
    assert passed(marks({"Ann/door.py": counts + RIGHT, "Ann/memory.py": "loads = 0"})) == {
        "Ann": 5
    }


def test_a_folder_of_hand_ins_is_left_as_it_was(cli):
    Path("class/Ann").mkdir(parents=True)
    Path("class/Ann/door.py").write_text(RIGHT + "open('litter', 'w')")
    Path("class/Bo.py").write_text("from Cy import *")
    Path("class/Cy.py").write_text(RIGHT)
    before = sorted(Path().rglob("*"))
    ann, bo, _ = csv.DictReader(cli("mark", "door", "class", "--csv")[1].splitlines())
    assert ann["passed"] == "5" and "No module named 'Cy'" in bo["error"]
    assert sorted(Path().rglob("*")) == before


@pytest.mark.parametrize(
    "test",
    [
        "def test_d(work): assert work.Door.symbol == 'D'",
        "from door import Door\ndef test_d(): assert Door.symbol == 'D'",
        "import door\ndef test_d(): assert door.Door.symbol == 'D'",
    ],
)
def test_a_teachers_own_test_never_marks_the_model_answer_beside_it(test, marks):
    Path("lab [1]").mkdir()
    Path("lab [1]/test_door.py").write_text(test)
    Path("lab [1]/door.py").write_text(RIGHT)
    files = {"Ann.py": RIGHT, "Bo.py": RIGHT.replace('"D"', '"E"'), "Cy.py": "x = 1"}
    rows = marks(files, test="lab [1]/test_door.py")
    assert passed(rows) == {"Ann": 1, "Bo": 0, "Cy": 0}
    assert [row["tests"] for row in rows.values()] == [1, 1, 1]
    assert (rows["Bo"]["error"], rows["Bo"]["first_failed"]) == (None, "test_d")
    assert rows["Cy"]["error"].endswith("the file does not define Door")


@pytest.mark.parametrize(
    ("test", "cause"),
    [
        ("def test(:", "test_mine.py: this is not Python"),
        ("x = 1", "test_mine.py: there are no tests in it"),
        ("def test_it(wrok): pass", "test_mine.py: there is no fixture wrok"),
        ("\nimport nowhere", "test_mine.py, line 2: ModuleNotFoundError"),
    ],
)
def test_a_fault_in_the_teachers_test_is_blamed_on_no_student(test, cause, cli):
    Path("test_mine.py").write_text(test)
    Path("ann.py").write_text(RIGHT)
    status, out, err = cli("mark", "test_mine.py", "ann.py", "-o", "marks.csv")
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err
    assert not Path("marks.csv").exists()


def test_an_exception_in_a_test_names_the_tests_line(cli):
    Path("test_mine.py").write_text("def test_it(work):\n    {}['typo']")
    Path("ann.py").write_text(RIGHT)
    assert "test_mine.py, line 2: KeyError: 'typo'" in cli("mark", "test_mine.py", "ann.py")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dor .", "there is no exercise dor; there are walnut, door,"),
        ("test_gone.py .", "test_gone.py: no such file"),
        ("door gone.zip", "gone.zip: no such file"),
        ("door .", "there are no hand-ins in it"),
    ],
)
def test_a_bad_command_line(arguments, cause, cli):
    status, out, err = cli("mark", *arguments.split())
    assert (status, out) == (2, "") and cause in err


def test_without_pytest_one_line_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "pytest", None)
    status, _, err = cli("mark", "door", ".")
    assert status == 2 and err.count("\n") == 1 and 'pip install ".[classroom]"' in err
