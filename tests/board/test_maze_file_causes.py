"""A maze file's refusal, or its warning, names the real cause."""

import re

import pytest

from squirrel_tui import Fox, Maze, Piece, SquirrelError

SMALL = "*****\n*@ A*\n*****\n"


def refusal(text, symbols=""):
    with pytest.raises(SquirrelError) as caught:
        Maze.from_text(text, symbols=symbols)
    return str(caught.value)


@pytest.mark.parametrize("long_row", ["*  *  *  *", "* * * * * *"])
def test_one_long_row_is_blamed_and_not_the_others(long_row):
    maze = Maze.from_text(f"*******\n*@ * A*\n{long_row}\n* * * *\n*******")
    assert (maze.rows, maze.columns) == (5, len(long_row))
    assert maze.warnings == ("line 3 is longer than the others, which were filled with floor",)


@pytest.mark.parametrize("second", ["*******\n*     *\n*******", "*****\n* * *\n*****"])
def test_two_mazes_with_one_start_are_read_with_one_warning(second):
    maze = Maze.from_text(f"{SMALL}\n{second}")
    assert maze.rows == 6
    assert maze.warnings == ("lines 1-3 and 5-7 look like two mazes, and were read as one",)


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        (f"\n{SMALL}", "it holds two mazes, the second from line 5;"),
        (f"\n{SMALL}\n{SMALL}", "it holds 3 mazes, the second from line 5;"),
        (f"-----\n{SMALL}", "it holds two mazes, the second from line 5;"),
        ("\nMaze two\n*****\n*   *\n*****", "it holds two mazes, the second from line 6;"),
    ],
)
def test_mazes_that_cannot_be_played_as_one_are_refused(rest, cause):
    assert cause in refusal(SMALL + rest) and "--symbols" not in refusal(SMALL + rest)


def test_one_maze_is_not_taken_for_two():
    rows = ["*******", "*@    *", "***** *", "*A    *", "* *****", "*     *", "*******"]
    assert Maze.from_text("\n\n".join(rows)).warnings == ()
    assert "unknown symbol 'S'" in refusal("\n".join(rows).replace("A ", "SE"))


def test_a_fox_with_no_nut_may_be_a_finish():
    class Flag(Piece):
        symbol = "F"

    for letter in "Ff":
        (warning,) = Maze.from_text(f"#S {letter}#", symbols="S=@").warnings
        assert "is a fox, and there is no nut" in warning and f"--symbols {letter}=A" in warning
    assert Maze.from_text("#@ F#", symbols="F=A").display() == "*@ A*"
    assert Maze.from_text("#@ F#", symbols="F=fox").warnings == ()
    assert Maze.from_text("#@ F#", pieces=[Flag]).warnings == ()
    assert Maze.from_text("#@AF#").warnings == ()


@pytest.mark.parametrize(
    ("text", "symbols", "cell"),
    [
        ("1.0,1.0\n1.0,0.0", "1=# 0=.", "1.0"),
        ("1.0,1.0\n1.0,", "", "1.0"),
        ("Floats\n1.0;1.0\n1.0;0.0", "1=# 0=.", "1.0"),
        ("[1, 1, 1, 1]\n[1, 2, 3, 1]\n[1, 1, 1, 1]", "1=# 2=@ 3=A", "[1"),
        ("1,1,1\n1,23,1\n1,1,1", "1=# 2=@ 3=A", "23"),
    ],
)
def test_a_long_cell_is_quoted_as_it_was_written(text, symbols, cell):
    assert refusal(text, symbols).endswith(f"a cell holds one symbol, not {cell!r}")


@pytest.mark.parametrize(
    ("top", "rows"), [(",1,1,1,1", 3), ("1,1,1,1,", 3), ("1,,1,1,1", 3), ("2,5", 2), ("2,3,,,", 2)]
)
@pytest.mark.parametrize("tip", ["", "Go to the nut"])
def test_a_top_wall_with_an_empty_cell_is_no_header(top, rows, tip):
    maze = Maze.from_text(f"{top}\n1,2,0,3,1\n1,1,1,1,1\n{tip}", symbols="1=# 0=. 2=@ 3=A")
    assert (maze.rows, maze.columns, len(maze.warnings)) == (rows, 5, 3 - rows)


@pytest.mark.parametrize(
    ("text", "unknown"),
    [
        ("#####\n#S  #\n### #\n   E", "SE"),
        ("   S\n### #\n#   #\n#E###", "SE"),
        ("#####\nS   #\n  #E", "SE"),
        ("S   \n ## \n   E", "SE"),
        ("XXXXX\nXS  X\n  XEX", "XSE"),
        ("Test\n#####\n#s e#\n#####", "se"),
        ("#,#,#\n#,S,#\n,,E", "SE"),
        ("My maze\n-----\n\n#####\n#S A#\n#####\n  Go on", "S"),
    ],
)
def test_every_unknown_symbol_is_listed(text, unknown):
    assert set(re.findall("'(.)'", refusal(text))) == set(unknown)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (",0,1,2,3,4\n0,1,1,1,1,1\n1,1,2,0,3,1\n2,1,1,1,1,1", "line 1 numbers the columns"),
        ("0,1,2,3,4\n1,1,1,1,1\n1,2,0,3,1\n1,1,1,1,1", "line 1 numbers the columns"),
        ("1;#;#;#\n2;#;@;#\n3;#;A;#\n4;#;#;#", "column 1 numbers the rows"),
        ("".join(f"{row},1,0,1\n" for row in range(12)), "column 1 numbers the rows"),
    ],
)
def test_a_sheets_own_numbering_is_not_blamed_on_its_symbols(text, cause):
    said = refusal(text, "1=# 0=. 2=@ 3=A")
    assert said.endswith(f"{cause}; save the sheet with no header and no index")


def test_a_row_of_cells_may_happen_to_count_up():
    assert Maze.from_text("1,2,3\n1,1,1", symbols="1=# 2=@ 3=A").display() == "*@A\n***"


@pytest.mark.parametrize("note", ["<- start here", "# the start", "row two"])
def test_a_note_beside_a_row_is_quoted(note):
    said = refusal(f"*****\n*@ A*  {note}\n*****")
    assert f"line 2, column 8: {note!r} stands beside the maze" in said
    assert "--symbols" not in said


@pytest.mark.parametrize("rest", ["", "*   *\n"])
def test_a_key_beside_the_top_rows_does_not_make_them_a_title(rest):
    said = refusal(f"*****  Key\n*@ A*  A = nut\n* * *  * = wall\n{rest}*****")
    assert "line 1, column 8: 'Key' stands beside the maze" in said


@pytest.mark.parametrize("tip", ["A   * is a wall", "@ = the start", "* * * go on"])
def test_a_tip_that_begins_with_symbols_is_no_row_with_a_note(tip):
    assert Maze.from_text(SMALL + tip).tip == tip


def test_an_open_maze_keeps_its_starred_tip_and_its_row_of_wide_spaces():
    assert Maze.from_text("*@  A*\n* * *  by Ann").tip == "* * *  by Ann"
    assert Maze.from_text("@  *\n\u3000     \n** A").rows == 3


@pytest.mark.parametrize("style", ["", "\ufe0f"])
def test_an_emoji_is_one_symbol_however_it_was_typed(style):
    text = "⬛\ufe0f🐿\ufe0f🌰⬛"
    assert re.findall("'(.)'", refusal(text)) == ["⬛", "🐿", "🌰"]
    assert Maze.from_text(text, symbols=f"⬛{style}=# 🐿{style}=@, 🌰=A").display() == "*@A*"


def test_a_marker_outside_the_wall_is_not_dropped_in_silence():
    maze = Maze.from_text("#####\n#@  #\n### #\n   E")
    assert maze.warnings == ("line 4 could be a row, but was not read as one",)


def test_a_short_title_is_no_marker_and_a_long_top_wall_is_blamed():
    assert Maze.from_text(f"  L1\n{SMALL}").warnings == ()
    (warning,) = Maze.from_text(f"*{SMALL}").warnings
    assert warning.startswith("line 1 is longer")


def test_a_second_squirrel_is_placed_as_in_the_file():
    assert "line 2, column 7: a second squirrel" in refusal("# # # # #\n# @ . @ #\n# # # # #")


@pytest.mark.parametrize(
    "symbols", ["S=@ E=A M=fox", "S=@, E=A, M=F", "S=squirrel,E=Almond,M=f,", "S=@ , E=exit M=FOX"]
)
def test_pairs_may_have_commas_and_words(symbols):
    assert Maze.from_text("#S M E#", symbols=symbols).display() == "*@ F A*"


def test_every_piece_has_its_word_and_a_comma_may_be_a_symbol():
    class TrapDoor(Piece):
        symbol = "D"

    class SlowFox(Fox):
        STEPS = 1

    symbols = "1=peanut, 2=cashew, 3=door, 4=TrapDoor, 5=fox, ,=wall"
    maze = Maze.from_text("#@12345,", pieces=[TrapDoor, SlowFox], symbols=symbols)
    assert maze.display() == "*@PCDDF*"
    assert "In 'M=dragon', 'dragon' is no wall" in refusal("#@M#", "M=dragon")


@pytest.mark.parametrize("command", ["check", "level 1 --pack", "web --pack"])
def test_a_folder_of_other_files_is_told_which_endings_count(command, cli, maze_file, tmp_path):
    maze_file("*@A*", "1.ber")
    status, _, err = cli(*command.split(), tmp_path)
    assert status == 2 and "only those that end in .txt, .maze, .lay, .csv, .tsv count" in err


@pytest.mark.parametrize("line", [1, 5])
def test_a_header_as_wide_as_the_grid_is_named_as_no_row(line, cli, maze_file):
    rows = ["*****", "*@ A*", "*   *", "*****"]
    rows.insert(line - 1, "4x5*o")
    path = maze_file("\n".join(rows))
    status, _, err = cli("check", path)
    assert status == 2 and f"line {line}: '4x5*o' is no row" in err and "--symbols" not in err
