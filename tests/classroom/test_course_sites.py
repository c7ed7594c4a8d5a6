"""Each course site's download gives one row a student, with the right file marked."""

import csv
import json
from pathlib import Path
from textwrap import indent

import pytest

from squirrel_tui.session.replay_file import format_replay
from tests.support import setups
from tests.support.games import won
from tests.support.hand_ins import BAD, GOOD, zipped

NEEDS_A_HELPER = "from helper import move"
UUID = "3f2a9c1e-7b4d-4e8a-9c55-012345678901"
METADATA = """\
---
submission_7001:
  :submitters:
  - :name: Zoë Müller
    :sid: '0041'
  :created_at: 2027-01-14 09:05:33.000000000 Z
submission_7002:
  :submitters:
  - :name: No
  - :name: Bo Birch
"""

# A site's files, and its rows as student, id and late.
SITES = {
    "Canvas": (
        {
            "ashann_41_5001_bot.py": BAD,
            "ashann_LATE_41_5007_bot-1.py": NEEDS_A_HELPER,
            "ashann_LATE_41_5008_helper-1.py": GOOD,
            "ashann_2777_9_bot.py": GOOD,
            "team7_8_998_bot-9.py": BAD,
            "team7_8_1002_bot-10.py": GOOD,
            "team7_8_1003_notes_1_2_.txt": "",
        },
        [("ashann 2777", "2777", "false"), ("ashann 41", "41", "true"), ("team7", "8", "false")],
    ),
    "Canvas, with one student": (
        {"ashann_41_5001_bot.py": NEEDS_A_HELPER, "ashann_41_5002_helper.py": GOOD},
        [("ashann", "41", "false")],
    ),
    "Canvas, with zips": (
        {
            "ashann_41_5001_work-1.zip": zipped({"bot.py": BAD}),
            "ashann_41_5002_work-2.zip": zipped({"work/bot.py": GOOD}),
        },
        [("ashann", "41", "false")],
    ),
    "Canvas, with one student's two bots": (
        {"ashann_41_5001_nearest.py": GOOD, "ashann_41_5002_tolls.py": GOOD},
        [("ashann", "41", "false")],
    ),
    "Canvas, with numbers of the student's own": (
        {"ashann_41_5001_exercise-5.py": GOOD, "ashann_41_5002_exercise-1.py": ""},
        [("ashann", "41", "false")],
    ),
    "Canvas, anonymous": (
        {
            "anon_aB3xZ_5001_bot.py": NEEDS_A_HELPER,
            "anon_aB3xZ_5002_helper.py": GOOD,
            "LATE_anon_ab3xz_5003_bot.py": GOOD,
            "LATE_anon_12345_5004_bot.py": GOOD,
        },
        [("12345", "12345", "true"), ("aB3xZ", "aB3xZ", "false"), ("ab3xz", "ab3xz", "true")],
    ),
    "Canvas, with groups that are numbers": (
        {"1_41_5001_bot.py": NEEDS_A_HELPER, "1_41_5002_helper.py": GOOD, "2_42_5003_bot.py": GOOD},
        [("1", "41", "false"), ("2", "42", "false")],
    ),
    "Canvas, with a ninth upload": (
        {
            "ashann_41_5001_bot-8.py": BAD,
            f"ashann_41_5002_bot-{UUID}.py": NEEDS_A_HELPER,
            f"ashann_41_5003_helper-{UUID}.py": GOOD,
        },
        [("ashann", "41", "false")],
    ),
    "Canvas, with an id like a year": (
        {f"ashann_2027_500{number}_try{number}.py": GOOD for number in range(4)},
        [("ashann", "2027", "false")],
    ),
    "Moodle": (
        {
            "Ann Ash_12_assignsubmission_file_bot.py": NEEDS_A_HELPER,
            "Ann Ash_12_assignsubmission_file_helper.py": GOOD,
            "Team 2-Zoë Müller_7_assignsubmission_file/bot.py": GOOD,
            "Team 2-Zoë Müller_7_assignsubmission_onlinetext_/text.html": "",
            "Participant_3_assignsubmission_file_/bot.py": GOOD,
            "Participant_4_assignsubmission_file_bot.py/bot.py": GOOD,
        },
        [
            ("Ann Ash", "12", ""),
            ("Participant 3", "3", ""),
            ("Participant 4", "4", ""),
            ("Team 2-Zoë Müller", "7", ""),
        ],
    ),
    "Blackboard": (
        {
            "Lab_1_a_ash_attempt_2027-01-13-23-00-00_bot.py": BAD,
            "Lab_1_a_ash_attempt_2027-01-14-09-05-33.txt": "A receipt",
            "Lab_1_a_ash_attempt_2027-01-14-09-05-33_bot.py": NEEDS_A_HELPER,
            "Lab_1_a_ash_attempt_2027-01-14-09-05-33_helper.py": GOOD,
            "Lab_1_b_ash_attempt_2027-01-14-09-05-33_bot.py": GOOD,
            "Lab_1_20771_attempt_2027-01-14-09-05-33_bot.py": GOOD,
        },
        [("20771", "20771", ""), ("a_ash", "a_ash", ""), ("b_ash", "b_ash", "")],
    ),
    "Brightspace": (
        {
            "index.html": "",
            "1207-88 - Ann Ash - Dec 30, 2026 1130 PM/bot.py": BAD,
            "1207-88 - Ann Ash - Jan 14, 2027 105 PM/bot.py": BAD,
            "1207-88 - Ann Ash - Jan 14, 2027 1259 PM/bot.py": BAD,
            "1207-88 - Ann Ash - Jan 14, 2027 905 PM/bot.py": GOOD,
            "9-88 - Bo - Birch - Jan 9, 2027 905 AM/bot.py": GOOD,
        },
        [("Ann Ash", "1207", ""), ("Bo - Birch", "9", "")],
    ),
    "Brightspace, with the day first": (
        {
            "1207-88 - Ann Ash - 9 January 2027 2305/bot.py": BAD,
            "1207-88 - Ann Ash - 14 January 2027 0905/bot.py": GOOD,
        },
        [("Ann Ash", "1207", "")],
    ),
    "Brightspace, with files that came one by one": (
        {
            "1-88 - Ann - Jan 14, 2027 905 AM/bot.py": NEEDS_A_HELPER,
            "1-88 - Ann - Jan 14, 2027 905 AM/helper.py": BAD,
            "1-88 - Ann - Jan 14, 2027 907 AM/helper.py": GOOD,
            "2-88 - Bo - Jan 14, 2027 905 AM - bot.py": GOOD,
            "2-88 - Bo - Jan 14, 2027 907 AM - report.pdf": "",
            "3-88 - Cy - Jan 14, 2027 905 AM/bot.py": BAD,
            "3-88 - Cy - Jan 14, 2027 907 AM/lab.zip": zipped({"lab/bot.py": GOOD}),
            "4-88 - Di - Jan 14, 2027 905 AM/a.zip": zipped({"bot.py": BAD}),
            "4-88 - Di - Jan 14, 2027 907 AM/b.zip": zipped({"bot.py": GOOD}),
            "4-88 - Di - Jan 14, 2027 909 AM/report.pdf": "",
            "5-88 - Ed - Jan 14, 2027 905 AM/bot.py": BAD,
            "5-88 - Ed - Jan 14, 2027 907 AM/bot_final.py": GOOD,
        },
        [("Ann", "1", ""), ("Bo", "2", ""), ("Cy", "3", ""), ("Di", "4", ""), ("Ed", "5", "")],
    ),
    "Gradescope": (
        {
            "submission_metadata.yml": METADATA,
            "submission_7001/bot.py": GOOD,
            "submission_7002/bot.py": GOOD,
            "submission_7003/bot.py": GOOD,
        },
        [
            ("No and Bo Birch", "7002", ""),
            ("Zoë Müller", "7001", ""),
            ("submission_7003", "7003", ""),
        ],
    ),
    "Gradescope, with one student": (
        {"submission_7001/bot.py": GOOD, "submission_7001/other.py": BAD},
        [("submission_7001", "7001", "")],
    ),
}


def gradebook(cli, files, *options):
    Path("class.zip").write_bytes(files if isinstance(files, bytes) else zipped(files))
    status, out, err = cli("bot", "class.zip", "--level", 1, "--csv", *options)
    assert status == 0
    return list(csv.DictReader(out.splitlines())), err


@pytest.mark.parametrize("wrapper", ["", "export_2027_1_14/"])
@pytest.mark.parametrize("site", SITES)
def test_a_row_a_student_with_the_right_file_marked(site, wrapper, cli):
    files, students = SITES[site]
    rows, err = gradebook(cli, {wrapper + name: content for name, content in files.items()})
    assert sorted((row["student"], row["id"], row["late"]) for row in rows) == students
    assert [row["stars"] for row in rows] == ["3"] * len(students)
    (told,) = err.splitlines()
    assert f"from {site.partition(',')[0]}, with {len(students)} student" in told
    assert ",".join(rows[0]) == "student,won,stars,moves,expanded,health,error,id,late"


@pytest.mark.parametrize(
    "names",
    [
        ["hw_2025_1001_ada", "hw_2025_1002_bo", "hw_cy"],
        ["student-1", "student-2"],
        ["lab_01_02_bot_ada", "lab_01_03_bot_bo"],
        ["ada_attempt_2027-99-14-09-05-33_bot", "ada_attempt_2027-99-15-09-05-33_bot"],
    ],
)
@pytest.mark.parametrize("form", ["{}.py", "class/{}.py", "cs_101_2027_lab1/{}/bot.py"])
def test_names_that_fit_no_site_are_kept_whole_with_a_warning(names, form, cli):
    rows, err = gradebook(cli, {form.format(name): GOOD for name in names})
    assert [row["student"] for row in rows] == names and "id" not in rows[0]
    assert "warning: class.zip fits no course site" in err


def test_names_that_fit_a_site_by_chance_are_kept_whole_on_request(cli):
    files = {"hw_2025_1001_ada.py": GOOD, "hw_2025_1002_bo.py": GOOD}
    assert "from Canvas, with 1 student" in gradebook(cli, files)[1]
    rows, err = gradebook(cli, files, "--site", "none")
    assert [row["student"] for row in rows] == ["hw_2025_1001_ada", "hw_2025_1002_bo"]
    assert err == ""


def test_one_odd_name_is_pointed_out_and_the_site_can_be_named(cli):
    files = {"ann_41_5001_bot.py": NEEDS_A_HELPER, "ann_41_5002_helper.py": GOOD, "Bo.py": GOOD}
    rows, err = gradebook(cli, files)
    assert len(rows) == 3 and "add --site canvas; Bo.py does not fit" in err
    rows, err = gradebook(cli, files, "--site", "Canvas")
    assert [(row["student"], row["stars"]) for row in rows] == [("ann", "3"), ("Bo", "3")]
    assert "1 name did not fit Canvas, and may split a student: Bo.py" in err


@pytest.mark.parametrize("metadata", ["", "[", "submission_7001: 5", b"\xff\x00"])
def test_gradescopes_rows_keep_their_numbers_if_the_names_cannot_be_read(metadata, cli):
    files = {"submission_metadata.yml": metadata, "submission_7001/bot.py": GOOD}
    (row,), err = gradebook(cli, files)
    assert (row["student"], row["stars"]) == ("submission_7001", "3")
    assert "names could not be read from submission_metadata.yml" in err


@pytest.mark.parametrize("long", ["x" * 257 + ".py", "王" * 86 + ".py"])
@pytest.mark.parametrize("form", ["{0}_41_5001_{1}", "{0}/{1}"])
def test_a_name_that_is_too_long_costs_only_its_owner(long, form, cli):
    files = {form.format("ann", long): GOOD, form.format("bo", "bot.py"): GOOD}
    (ann, bo), _ = gradebook(cli, files)
    assert ann["student"] == "ann" and ann["error"].endswith("is too long")
    assert (bo["stars"], bo["error"]) == ("3", "")


@pytest.mark.parametrize(
    ("right", "others", "is_in_doubt"),
    [
        ("bot.py", ["bot - Copy.py", "bot (old).py", "bot - Copy (2).py"], False),
        ("bot.py", ["bot - Kopie.py", "bot final.py"], True),
        ("bot 2.py", ["bot.py", "bot-1.py"], True),
        ("bot.py", ["nearest.py"], False),
        ("old/bot.py", ["mybot.py"], True),
        ("exercise-5.py", ["exercise-1.py"], True),
        ("agent.py", ["agent copy.py"], False),
        ("mybot.py", ["Copy of mybot.py"], False),
        ("lab1/bot.py", ["Backup/bot.py"], True),
        ("bot (10).py", ["bot.py", "bot(2).py", "bot - Copy (11).py"], True),
        ("bot (2).py", ["bot (1).py", "bot (1) - Copy.py"], True),
    ],
)
def test_a_copy_is_marked_only_if_it_is_numbered(right, others, is_in_doubt, cli):
    files = {f"Ann/{right}": GOOD} | {f"Ann/{name}": BAD for name in others}
    (row, _), _ = gradebook(cli, files | {"Bo.py": GOOD})
    assert (row["student"], row["stars"]) == ("Ann", "3")
    assert (f"Ann/{right} was run" in row["error"]) == is_in_doubt


def test_a_move_that_is_defined_inside_a_block_is_found(cli):
    files = {"Ann/a.py": "x = 1", "Ann/mine.py": "if True:\n" + indent(GOOD, "    "), "Bo.py": GOOD}
    (ann, _), _ = gradebook(cli, files)
    assert (ann["stars"], ann["error"]) == ("3", "")


def test_a_class_of_one_is_not_split_by_its_copies(cli):
    (row,), _ = gradebook(cli, {"Ann/bot.py": GOOD, "Ann/bot - Copy.py": BAD})
    assert (row["student"], row["stars"]) == ("Ann", "3")


def test_bot_py_goes_first_even_if_it_only_imports_move_or_is_unfinished(cli):
    files = {"Ann/bot.py": NEEDS_A_HELPER, "Ann/helper.py": GOOD, "Ann/bot_old.py": BAD}
    (ann, bo), _ = gradebook(cli, files | {"Bo/bot.py": "", "Bo/bot - Copy.py": GOOD})
    assert ann["stars"] == "3" and bo["error"] == "bot.py: the file needs a function move(view)"


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("shift_jis", ["表一", "表二", "山田能", "山田ポ"]), ("gbk", ["王乗一", "王乗二", "张三"])],
)
def test_names_in_an_unknown_encoding_get_a_row_each_and_one_warning(encoding, names, cli):
    stand_ins = {letter * 2 * len(name): name for letter, name in zip("WXYZ", names, strict=False)}
    data = zipped({f"{stand_in}/bot.py": GOOD for stand_in in stand_ins})
    for stand_in, name in stand_ins.items():
        data = data.replace(stand_in.encode(), name.encode(encoding))
    rows, err = gradebook(cli, data)
    assert len({row["student"] for row in rows}) == len(names)
    assert [(row["stars"], row["error"]) for row in rows] == [("3", "")] * len(names)
    assert err.count("class.zip: the zip does not say how its names are") == 1


def test_a_windows_zip_keeps_a_folder_that_ends_in_an_accent(cli):
    data = zipped({"JosX\\bot.py": NEEDS_A_HELPER, "JosX\\helper.py": GOOD, "Bo\\bot.py": GOOD})
    rows, _ = gradebook(cli, data.replace(b"JosX", "José".encode("cp437")))
    assert [(row["student"], row["stars"]) for row in rows] == [("Bo", "3"), ("José", "3")]


def test_the_teacher_is_told_what_was_passed_over(cli):
    files = {
        "Lab_Ann_attempt_2027-01-14-09-05-33_bot.py": GOOD,
        "Lab_Ann_attempt_2027-01-15-09-05-33_report.pdf": "",
        "Lab_Bo_attempt_2027-01-14-09-05-33_bot.py": GOOD,
        "Lab_Bo_attempt_2027-01-14-09-05-33_new.zip": "",
    }
    (ann, bo), _ = gradebook(cli, files)
    assert ann["error"] == "no .py file, only report.pdf; an earlier attempt was not marked"
    assert bo["error"] == "Bo/new.zip was not opened"


def test_a_zip_is_opened_if_what_lies_beside_it_is_no_bot(cli):
    files = {"Ann/notes.py": "", "Ann/lab.zip": zipped({"bot.py": GOOD}), "Bo.py": GOOD}
    (ann, _), _ = gradebook(cli, files)
    assert (ann["stars"], ann["error"]) == ("3", "")


def test_text_or_a_link_on_canvas_keeps_its_students_id(cli):
    names = ["ann_68_link.html", "bo_LATE_69_text.html", "LATE_anon_cD4yZ_text.html"]
    rows, err = gradebook(cli, dict.fromkeys(names, "") | {"di_70_5001_bot.py": GOOD})
    assert [(row["student"], row["id"], row["late"], row["error"]) for row in rows] == [
        ("ann", "68", "false", "no .py file, only link.html"),
        ("bo", "69", "true", "no .py file, only text.html"),
        ("di", "70", "false", ""),
        ("cD4yZ", "cD4yZ", "true", "no .py file, only text.html"),
    ]
    assert "warning" not in err


def test_wide_letters_keep_the_ranking_in_line(cli):
    Path("class.zip").write_bytes(zipped({"abcdef.py": GOOD, "王小明.py": GOOD}))
    heading, narrow, wide = cli("bot", "class.zip", "--level", 1)[1].splitlines()
    assert heading.startswith("Ranking of 2")
    assert narrow.index("1 of 1") == wide.index("1 of 1") + 3


def test_a_replay_whose_name_ends_in_a_number_counts_once(cli):
    files = {
        f"ashann_41_500{n}_level-{n}.json": format_replay(won(setups.level(n))) for n in (1, 2)
    }
    Path("class.zip").write_bytes(zipped(files))
    _, out, err = cli("replay", "class.zip", "--json")
    rows = json.loads(out)["replays"]
    assert [row["file"] for row in rows] == ["ashann/level-1.json", "ashann/level-2.json"]
    assert list(rows[0].items())[-2:] == [("id", "41"), ("late", False)] and "warning" not in err
