import os
import re
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from squirrel_tui import HungrySquirrelGame, Maze, SquirrelError, solve
from squirrel_tui.board.geometry import Position
from squirrel_tui.board.kinds import FILE_PIECES
from squirrel_tui.board.maze_file.reading import parse_maze
from squirrel_tui.board.maze_file.writing import format_grid, format_maze

ROWS = ["*********", "*@  *  P*", "* A   * *", "*  C    *", "*********"]
CLEAN = "\n".join(ROWS)

SAME_AS_CLEAN = {
    "crlf": CLEAN.replace("\n", "\r\n") + "\r\n",
    "cr": CLEAN.replace("\n", "\r"),
    "cr cr lf": CLEAN.replace("\n", "\r\r\n"),
    "dos end": CLEAN + "\r\n\x1a",
    **{
        name: CLEAN.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "cp1252 title": f"Forêt\n{CLEAN}".encode("cp1252"),
    "shift-jis title": f"迷路の庭\n{CLEAN}".encode("shift-jis"),
    "blocks": CLEAN.replace("*", "█").encode(),
    "other symbols": CLEAN.replace("*", "#").replace(" ", ".").lower(),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "trailing spaces": "\n".join(row + " " * n for n, row in enumerate(ROWS)),
    "blank lines": "\n\n" + "\n\n".join(ROWS) + "\n\n",
    "wide blank lines": ("\n" + " " * 12 + "\n").join(ROWS),
    "indent": "\n".join("   " + row for row in ROWS),
    "fence": f"Look:\n```text\n{CLEAN}\n```\nGood luck!",
    **{
        f"title {title}": f"{title}\n{CLEAN}\n{title}"
        for title in (
            "Papa",
            "A cap",
            "# Maze",
            "* Maze *",
            "*** Maze ***",
            "Level #1",
            "42",
            "=========",
        )
    },
    "underlined title": f"My maze\n*****\n\n{CLEAN}",
    "ornament below": f"{CLEAN}\nMade by me\n* * *",
    "short headings": f"## 1\n{CLEAN}\n# 森 #",
    "legend": f"{CLEAN}\n* = wall\n@ is you\nA = 5",
}


@pytest.mark.parametrize("content", SAME_AS_CLEAN.values(), ids=SAME_AS_CLEAN)
def test_reads_the_same_as_a_clean_file(content, maze_file):
    maze = Maze.create(maze_file(content))
    assert (maze.display(), maze.warnings) == (CLEAN, ())


def replaced(line, row):
    return "\n".join([*ROWS[: line - 1], row, *ROWS[line:]])


REFUSED = [
    (replaced(2, "*@ Q*  P*"), "line 2, column 4: unknown symbol 'Q'"),
    (replaced(1, "****8****"), "line 1, column 5: unknown symbol '8'"),
    (replaced(1, "x********"), "line 1, column 1: unknown symbol 'x'"),
    (replaced(1, "***oops**"), "line 1, column 4: unknown symbol 'o'"),
    (replaced(1, "xx*******"), "line 1, column 1: unknown symbol 'x'"),
    (replaced(5, "xy*********"), "line 5, column 1: unknown symbol 'x'"),
    (replaced(1, "....xx..."), "line 1, column 5: unknown symbol 'x'"),
    (replaced(1, "+-------+"), "line 1, column 1: unknown symbol '+'"),
    (replaced(5, "*****x***"), "line 5, column 6: unknown symbol 'x'"),
    (replaced(5, "********* the end"), "line 5, column 11: 'the end' stands beside the maze"),
    ("****x****\n" + CLEAN, "line 1, column 5: unknown symbol 'x'"),
    ("Title\r\n\r\n" + replaced(3, "* A \x1b * *"), "line 5, column 5: unknown symbol '\\x1b'"),
    ("#oooooo#\n#o##oo##\n##@.A###", "line 1, column 2: unknown symbol 'o'"),
    ("+-+\n| |\n+-+", "line 1, column 1: unknown symbol '+', and also '-' '|'; walls are * # or █"),
    (replaced(2, "*@\t*  P*"), "line 2, column 3: a tab"),
    (replaced(4, "*  C  @ *"), "line 4, column 7: a second squirrel"),
    (CLEAN.replace("  ", " ").replace("  ", " "), "line 2: runs of spaces"),
    ("***\n***", "no floor"),
    ("", "empty"),
    (" \n\n", "empty"),
    ("Dear diary", "no maze found"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0", "binary"),
    ("{\\rtf1 " + CLEAN, "rich-text"),
    ("<!DOCTYPE html>\n" + CLEAN, "rich-text"),
    ("* " * 501, "limit is 1,000 by 1,000"),
    ("* *\n" * 1001, "limit is 1,000 by 1,000"),
    ("*\n" * 4_000_000, "limit is 1,000 rows"),
    ("*" + "A" * 501 + "\n*" + "P" * 500, "limit of 1,000"),
    (" " * (8 * 1024 * 1024 + 1), "limit of 8 MiB"),
]


@pytest.mark.parametrize(("content", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_is_refused_with_name_and_cause(content, cause, maze_file):
    path = maze_file(content)
    with pytest.raises(SquirrelError) as refusal:
        Maze.create(path)
    assert str(refusal.value).startswith(f"{path}: ")
    assert cause in str(refusal.value).removeprefix(str(path))


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        (".", "folder"),
        ("nowhere.txt", "no such file"),
        ("", "name is empty"),
        ("a\0b", "cannot be read"),
    ],
)
def test_what_is_not_a_file(path, cause):
    with pytest.raises(SquirrelError, match=cause):
        Maze.create(path)


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX files")
def test_endless_and_silent_files_do_not_hang():
    os.mkfifo("pipe")
    for path, cause in [("/dev/zero", "8 MiB"), ("pipe", "empty")]:
        with pytest.raises(SquirrelError, match=cause):
            Maze.create(path)


def test_the_largest_maze_is_read():
    maze = Maze.from_text("@" + "." * 999 + "\n" + "A" * 1000 + ("\n" + "*" * 1000) * 998)
    assert (maze.rows, maze.columns, len(maze.pieces)) == (1000, 1000, 1001)


def test_title_and_tip():
    maze = Maze.from_text(f"\n Garden\x1b[31m \n======\nGo left\n\n{CLEAN}\nBye")
    assert (maze.title, maze.tip) == ("Garden\\x1b[31m", "Go left")


@pytest.mark.parametrize("words", ["Papa", "...", "*** My maze ***"])
def test_words_beside_a_wall_with_an_entrance(words):
    grid = "**** *****\n*@  A    *\n****** ***"
    assert Maze.from_text(f"{words}\n\n{grid}\n\n{words}").display() == grid


@pytest.mark.parametrize(
    ("text", "grid", "title", "warning"),
    [
        ("Cap\n\n@ P\n* *\n  A", "@ P\n* *\n  A", "Cap", "line 1 could be a row"),
        (f"Meadow\n*********\n\n{CLEAN}", CLEAN, "Meadow", "line 2 could be a row"),
        (f"5 9\n2 2\n{CLEAN}", CLEAN, "", "lines 1 to 2 were not used"),
        ("# # # #\n# @ . #\n# # # #", "****\n*@ *\n****", "", "spaces between the cells"),
        ("#P..#", "*P  *", "", "a start is @"),
        ("* oops here\n\n*@  A *", "*@  A *", "* oops here", "line 1 could be a row"),
    ],
)
def test_what_is_doubtful_gets_a_warning(text, grid, title, warning):
    maze = Maze.from_text(text)
    assert (maze.display(), maze.title, len(maze.warnings)) == (grid, title, 1)
    assert warning in maze.warnings[0]


@given(st.integers(0, 4), st.text("ox8+-", min_size=1, max_size=7), st.integers(1, 7))
def test_no_damaged_row_goes_unmentioned(row, damage, column):
    rows = ROWS.copy()
    rows[row] = (rows[row][:column] + damage)[:8].ljust(8, "*") + "*"
    with pytest.raises(SquirrelError, match=f"line {row + 1}, column {column + 1}"):
        Maze.from_text("\n".join(rows))


def test_a_line_of_spaces_is_floor_where_the_border_is_open():
    assert Maze.from_text("@ *\n   \n\n* A").display() == "@.*\n...\n*.A"


def test_a_short_row_is_filled_with_a_warning():
    maze = Maze.from_text("Title\n" + replaced(3, "* A"))
    assert maze.display().splitlines()[2] == "* A      "
    assert maze.warnings == ("line 4 is shorter than the others, and was filled with floor",)


def test_the_users_file_wins_over_a_bundled_name(maze_file):
    maze_file("*@A*", "Orchard")
    assert Maze.create("Orchard").display() == "*@A*"
    assert Maze.create("warren.txt").title == "The Warren"


@st.composite
def grids(draw):
    width = draw(st.integers(1, 8))
    row = st.text("  **APC", min_size=width, max_size=width)
    rows = draw(st.lists(row, min_size=1, max_size=5).filter(lambda rows: "".join(rows).strip("*")))
    pieces = {
        Position(y, x): symbol
        for y, row in enumerate(rows, 1)
        for x, symbol in enumerate(row, 1)
        if symbol in "APC"
    }
    return tuple(re.sub("[APC]", " ", row) for row in rows), pieces


@given(grids(), st.text(max_size=8))
def test_a_printed_maze_reads_back_the_same(grid, title):
    for text in (format_grid(*grid), format_maze(format_grid(*grid), title)):
        file = parse_maze(text, "printed", FILE_PIECES)
        assert (file.walls, file.pieces) == grid
        assert all("a start is @" in warning for warning in file.warnings)


@given(st.binary() | st.text("*# .@APCq\t\n\r`█\xa0\u3000\x1c").map(str.encode))
def test_any_bytes_give_a_maze_or_one_clear_line(data):
    try:
        file = parse_maze(data, "fuzz", FILE_PIECES)
    except SquirrelError as refusal:
        assert str(refusal).startswith("fuzz: ") and str(refusal).isprintable()
    else:
        assert len({len(row) for row in file.walls}) == 1
        assert set("".join(file.walls)) <= {"*", " "}
        assert all(file.walls[row - 1][column - 1] == " " for row, column in file.pieces)


@pytest.mark.parametrize(
    ("above", "grid"),
    [
        ("Nuts: A, P, C\n", ".P.A.\n....@"),
        ("Field\nA, P", ".P.A.\n....@"),
        ("*** Maze ***", "...#..@#..\n..A#......"),
        ("Field\n", " AP   \n      \n @* * "),
    ],
)
def test_words_above_an_open_border(above, grid):
    assert Maze.from_text(f"{above}\n{grid}").display() == Maze.from_text(grid).display()
    assert Maze.from_text(grid).rows == len(grid.splitlines())


OTHER_SYMBOLS = [
    ("1,1,1,1\n1,2,3,1\n1,0,1,1", "123" + "0", "1=# 0=. 2=@ 3=A", "****\n*@A*\n* **", ""),
    ("HHHH\nHSOE\nHHHH", "HSE", "H=# O=. S=@ E=A", "****\n*@ A\n****", ""),
    ("Level 10\n1 1 1\n1 0 E\n1 1 1", "10E", "1=# 0=. E=A", "***\n* A\n***", "Level 10"),
    ("0#0#0\n000#0\n##A##", "0", "0=.", " * * \n   * \n**A**", ""),
    ("10 11\n1111\n1001\n1111", "10", {"1": "#", "0": " "}, "****\n*  *\n****", ""),
    ("3 4\nWWWW\nW..W\nWWWW", "W", "W=#", "****\n*  *\n****", ""),
    ("####B#\n#A   #\n######", "B", "A=@ B=A", "****A*\n*@   *\n******", ""),
    ("type octile\nmap\n.@T.\n..@.", "T", "@=# T=#", ".**.\n..*.", "type octile"),
    ("Room 1;;\n1;1;1\n1;0;9\n1;1;1", "109", "1=# 0=. 9=A", "***\n* A\n***", "Room 1"),
]


@pytest.mark.parametrize(("text", "unknown", "symbols", "grid", "title"), OTHER_SYMBOLS)
def test_other_symbols_are_all_named_and_never_guessed(text, unknown, symbols, grid, title):
    with pytest.raises(SquirrelError, match="--symbols") as refusal:
        Maze.from_text(text)
    assert set(re.findall("'(.)'", str(refusal.value))) == set(unknown)
    maze = Maze.from_text(text, symbols=symbols)
    assert (maze.display().replace(".", " "), maze.title) == (grid.replace(".", " "), title)


@pytest.mark.parametrize("symbols", ["1", "1=# 0", "1=dragon", "1=x", "1=# 1=.", {"ab": "#"}])
def test_bad_symbols_are_refused(symbols):
    with pytest.raises(SquirrelError, match=r"pairs|no wall|two meanings"):
        Maze.from_text("*@A*", symbols=symbols)


@pytest.mark.parametrize(
    ("text", "grid", "title"),
    [
        ("*****\nA.P.A\n**.**\n*.@.*\n*****", "*****\nA P A\n** **\n* @ *\n*****", ""),
        (". # .\n. . A", ".*.\n..A", ""),
        ("%%%%\n %P.%\n%%%%%", "****\n*@A*\n****", ""),
        ("sep=;\nLawn;;\n#;#;#\n#;@;A", "***\n*@A", "Lawn"),
    ],
)
def test_what_was_once_misread(text, grid, title):
    maze = Maze.from_text(text)
    assert (maze.display(), maze.title) == (grid, title)


def test_every_command_that_reads_a_maze_takes_symbols(cli, maze_file):
    Path("pack").mkdir()
    maze_file("1111\n1SE1\n1111", "pack/1.txt")
    maze_file("def move(view): return 'r'", "bot.py")
    for command, shown in [
        ("--maze pack/1.txt", "3 of 3 stars"),
        ("level 1 --pack pack", "Saved the replay"),
        ("replay r.json --check --pack pack", "yes  yes"),
        ("solve pack/1.txt", "par 1"),
        ("check pack", "par 1"),
        ("bot bot.py --pack pack", "1 of 1 won"),
        ("bot bot.py --maze pack/1.txt", "1 of 1 won"),
    ]:
        typed = ["r", "save r.json"][: 1 + command.startswith("level")]
        status, out, _ = cli(*command.split(), "--symbols", "1=# S=@ E=A", typed=typed)
        assert status == 0 and shown in out, command


def test_a_spreadsheet_in_a_pack_is_warned_of(cli, maze_file):
    Path("pack").mkdir()
    maze_file(b"PK\3\4\0\0", "pack/1.xlsx")
    maze_file("*@A*", "pack/2.txt")
    for command in ("check pack", "level 1 --pack pack"):
        status, _, err = cli(*command.split())
        assert status == 0 and "1.xlsx is left out" in err and "save it as CSV" in err


@pytest.mark.parametrize(
    ("rows", "columns", "par", "warning"),
    [
        ("@  |** |A  ", 3, 6, ""),
        ("  @| **|  A", 3, 6, "before the rows were read as floor"),
        ("@  |** |A ", 2, None, "after the rows were left out"),
        ("  @. |  ** |  A. ", 2, None, ""),
        ("  *@  |  **  |  *A  ", 4, 4, ""),
        ("  ***  |  @A*  |  ***  ", 3, 1, ""),
    ],
)
def test_spaces_beside_an_open_border(rows, columns, par, warning):
    maze = Maze.from_text(rows.replace("|", "\n"))
    assert (maze.rows, maze.columns) == (3, columns)
    assert warning in " ".join(maze.warnings) and bool(maze.warnings) == bool(warning)
    assert solve(HungrySquirrelGame(maze)).moves == par
