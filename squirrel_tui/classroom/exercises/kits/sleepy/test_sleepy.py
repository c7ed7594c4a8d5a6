import pytest

from squirrel_tui import Fox


@pytest.fixture
def expect(work, after):
    def check(moves, maze, cells, why):
        foxes = after(moves, maze, work.SleepyFox).maze.find(Fox)
        found = [tuple(fox.position) for fox in foxes]
        assert found == cells, f"Expected foxes at {cells}, since {why}, but found {found}."

    return check


def test_it_hunts_only_within_4_cells(expect):
    expect("r", "*A@    F*", [(1, 6)], "the squirrel is 4 cells away")
    expect("r", "*A@     F*", [(1, 9)], "the squirrel is 5 cells away")


def test_it_is_the_same_on_the_other_side(expect):
    expect("r", "*F  @ A*", [(1, 4)], "the squirrel is 4 cells away")
    expect("r", "*F   @ A*", [(1, 2)], "the squirrel is 5 cells away")


def test_rows_count_too(expect):
    expect("r", "*A@   *\n*    F*", [(2, 4)], "1 row and 2 columns make 3")
    expect("r", "*     F*\n*      *\n*A@    *", [(1, 7)], "2 rows and 3 columns make 5")
    expect("r", "*A@    *\n*      *\n*     F*", [(3, 7)], "2 rows and 3 columns make 5")


def test_it_falls_asleep_again(expect):
    expect("rl", "*F   @ A*", [(1, 4)], "the squirrel has come near")
    expect("rrrd", "*F*@   *\n* *A   *", [(1, 2)], "the squirrel has gone away")


def test_it_meets_nuts_as_any_fox_does(expect):
    expect("r", "*@  AF*", [(1, 6)], "a nut stops a fox")
    expect("r", "*A@  CF*", [], "a cashew is the end of a fox")
    expect("r", "*A@    CF*", [(1, 9)], "a fox that sleeps eats nothing")
