"""A class's hand-ins, as course sites deliver them."""

import csv
import json
import unicodedata
import zipfile
from pathlib import Path

import pytest

from squirrel_tui import solve
from squirrel_tui.session.replay_file import format_replay
from squirrel_tui.session.session import Session
from squirrel_tui.session.setups import Odyssey
from tests.support import setups
from tests.support.games import best_route, squirrel_session, steer
from tests.support.hand_ins import GOOD, zipped

CLASS = {
    "Ada/bot.py": GOOD,
    "Ada/test_bot.py": "from bot import move\nraise SystemExit",
    "Bo/Bot (1).py": "\ufeff" + GOOD,
    "Bo/Bot.py": "def move(view): 1 / 0",
    "Cy.py": GOOD,
    unicodedata.normalize("NFD", "Zoë/work/mine.PY"): "move = lambda view: open('way.txt').read()",
    unicodedata.normalize("NFD", "Zoë/work/way.txt"): "rrrrrrddllllll",
    "Di/upload.zip": zipped({"a/inner.zip": zipped({"bot.py": GOOD}), "__MACOSX/._bot.py": "?"}),
    "Ed/essay.pdf": "%PDF",
    "Flo/": "",
    "Gus.zip": b"PK not a zip",
    "=Hal/bot.py": "def move(view:",
    "Ivy/bot.py": "import time\ndef move(view):\n    time.sleep(0.3)\n    return 'rl'",
    "Jo/bot.py": "open(__file__ + '.gone')",
    "Kit.py": GOOD,
    "Kit/bot.py": GOOD,
    "Lu.zip": zipped({"../../../escaped.py": GOOD}),
    ".DS_Store": "?",
}
TOLD = {
    "'=Hal": "SyntaxError",
    "Bo": "of 2 files, Bo/Bot (1).py was run",
    "Ed": "no .py file, only essay.pdf",
    "Flo": "empty",
    "Gus": "Gus.zip: cannot be unpacked",
    "Ivy": "it was still running",
    "Jo": "'bot.py.gone'",
}
WINNERS = ["Ada", "Bo", "Cy", "Di", "Kit", "Kit.py", "Lu", "Zoë"]


def test_every_student_gets_a_row_and_the_same_one_from_a_zip_or_a_folder(cli, tmp_path):
    files = {f"Week 1/{name}": it for name, it in CLASS.items()} | {"__MACOSX/._Week 1": "?"}
    Path("class.zip").write_bytes(zipped(files))
    options = ("--level", 1, "--seconds", 1)
    status, table, _ = cli("bot", "class.zip", *options, "-o", "marks.csv")
    assert status == 0 and sorted(it.name for it in tmp_path.iterdir()) == [
        "class.zip",
        "marks.csv",
    ]
    ranking, to_look_at = (part.splitlines()[1:] for part in table.split("\n\n"))
    assert len(ranking) == len({*WINNERS, *TOLD})
    assert [line.split()[0] for line in to_look_at] == [name.lstrip("'") for name in TOLD]
    assert all(why in line for why, line in zip(TOLD.values(), to_look_at, strict=True))
    zipfile.ZipFile("class.zip").extractall("class")
    out = cli("bot", "class", *options, "--csv")[1]
    assert Path("marks.csv").read_bytes() == out.encode("utf-8-sig")
    assert out.startswith("student,won,stars,moves,expanded,health,error\n")
    rows = {row["student"]: row for row in csv.DictReader(out.splitlines())}
    assert [name for name, row in rows.items() if row["stars"] == "3"] == WINNERS
    assert [name for name, row in rows.items() if row["error"]] == list(TOLD)
    assert all(TOLD[name] in rows[name]["error"] for name in TOLD) and rows["Ivy"]["moves"] == "0"


def test_names_in_utf8_that_do_not_say_so_and_a_class_of_one(cli):
    data = zipped({"RenXXe/bot.py": GOOD, "RenXXe/helper.py": ""})
    Path("one.zip").write_bytes(data.replace(b"RenXXe", "Renée".encode()))
    assert cli("bot", "one.zip", "--level", 1, "--csv")[1].splitlines()[1:] == ["Renée,1,3,14,0,,"]


@pytest.mark.parametrize(
    ("files", "rows"),
    [
        ({"index.html": "", "all/Ada/bot.py": GOOD, "all/Bo/bot.py": GOOD}, "011"),
        ({"all/Ada/bot.py": GOOD, "all/Bo/bot.py": "", "all/Cy/a.pdf": ""}, "100"),
        (
            {
                "Jos\xe9/bot.py": GOOD,
                "Bo/check.py": "from mine import move; 1 / 0",
                "Bo/mine.py": GOOD,
            },
            "11",
        ),
        (
            {
                "al_100_200_bot.py": "open('d-1.txt')\n" + GOOD,
                "al_100_201_d-1.txt": "",
                "bo_101_202_bot.py": "",
            },
            "10",
        ),
    ],
)
def test_no_student_is_taken_for_another(files, rows, cli):
    Path("class.zip").write_bytes(zipped(files))
    Path("damaged.zip").write_bytes(b"PK")
    *lines, last = cli("bot", "class.zip", "damaged.zip", "--level", 1, "--csv")[1].splitlines()
    assert "".join(row["won"] for row in csv.DictReader(lines)) == rows
    assert "cannot be unpacked" in last


@pytest.mark.parametrize(("limit", "value"), [("MAX_FILES", 3), ("MAX_MEGABYTES", 0.01)])
def test_a_zip_past_a_limit_costs_only_its_owner(limit, value, cli, monkeypatch):
    monkeypatch.setattr(f"squirrel_tui.classroom.hand_ins.folders.{limit}", value)
    Path("big.zip").write_bytes(big := zipped({f"{n}.py": " " * 9000 for n in range(4)}))
    Path("class.zip").write_bytes(zipped({"Ada.py": GOOD, "Bo.zip": big}))
    _, ada, bo = cli("bot", "class.zip", "--level", 1, "--csv")[1].splitlines()
    assert ada == "Ada,1,3,14,0,," and "the limit is" in bo
    status, _, err = cli("bot", "big.zip")
    assert status == 2 and "big.zip: cannot be unpacked (the limit is" in err


def replay(session, route=None):
    return format_replay(steer(session, route or best_route(session)))


@pytest.mark.parametrize("board", ["--level 2", "--board mine.json", "--board mine.txt"])
def test_replays_of_the_board_that_was_set(board, cli):
    Path("mine.json").write_text(right := replay(setups.level(2)))
    Path("mine.txt").write_text(setups.level(2).maze_file())
    files = {"Ada/a.json": right, "Bo.json": replay(setups.level(1)), "Cy/shot.png": ""}
    Path("class.zip").write_bytes(zipped(files))
    rows = json.loads(cli("replay", "class.zip", "--json", *board.split())[1])["replays"]
    assert [(it["student"], it["file"], it["stars"], it["error"]) for it in rows] == [
        ("Ada", "Ada/a.json", 3, None),
        ("Bo", "Bo.json", 0, "played on another board"),
        ("Cy", "Cy", None, "no .json file, only shot.png"),
    ]
    assert cli("replay", "class.zip", "--level", 99)[0] == 2


def test_a_replays_health_comes_last_and_a_hopeless_board_is_named(cli):
    walk = setups.odyssey(open_map=True, seed="1")
    Path("a.json").write_text(replay(walk, solve(walk.game).route))
    Path("b.json").write_text(replay(squirrel_session("*@CA*"), "r"))
    heading, first, second = cli("replay", "a.json", "b.json", "--csv")[1].splitlines()
    assert heading == "file,title,genuine,won,moves,par,stars,assisted,error,health"
    assert first.endswith(f",{walk.view.score}") and second.endswith("this board cannot be won,")


@pytest.mark.parametrize(
    ("set_", "used", "is_genuine"),
    [(2, 2, True), (2, 1, True), (None, 2, True), (2, 3, False), (2, None, False), (0, 1, False)],
)
def test_a_replay_with_more_scouts_than_were_set_is_not_genuine(set_, used, is_genuine, cli):
    for name, scouts in (("teacher.json", set_), ("student.json", used)):
        session = Session.start(Odyssey((3, 3), scouts=scouts, seed="2"))
        answer = "" if scouts == 0 else "y"
        session.play_through([direction + answer for direction in "rrdd"])
        Path(name).write_text(format_replay(session))
    out = cli("replay", "student.json", "--board", "teacher.json", "--json")[1]
    assert json.loads(out)["replays"][0]["genuine"] is is_genuine
