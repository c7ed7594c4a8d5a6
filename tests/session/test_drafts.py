"""Drawing a board: the draft, its verdict, its file and its place in the store."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from squirrel_tui import Maze, Nut, Piece, Position, SquirrelError
from squirrel_tui.board.kinds import FILE_PIECES
from squirrel_tui.board.library.packs import Dialect
from squirrel_tui.search.budget import never
from squirrel_tui.session.making.draft import BLANK, Draft
from squirrel_tui.session.making.files import (
    kinds_of,
    maze_file_of,
    open_draft,
    save_draft,
    would_replace_another_file,
)
from squirrel_tui.session.making.sketch import Sketch
from squirrel_tui.session.making.verdict import verdict_on, with_idle_pieces
from squirrel_tui.store import drafts
from squirrel_tui.store.backup import merge
from squirrel_tui.store.database import database_path
from squirrel_tui.store.schema import upgrade
from squirrel_tui.support.fields import Fields


def sketch(text, title="", tip=""):
    return Sketch(tuple(text.replace(".", " ").split("/")), title, tip)


def painted(draft, symbol, *columns):
    for column in columns:
        draft.paint(Position(2, column), symbol)
    return draft.sketch.inside[0].replace(" ", ".")


def test_a_second_squirrel_and_a_third_burrow_move_the_oldest():
    draft = Draft(sketch("O.....O"))
    assert painted(draft, "@", 3, 4) == "O.@...O"
    assert painted(draft, "O", 7) == "..@..OO"
    assert painted(draft, "O", 3) == ".O@..O."
    assert painted(draft, "O", 5) == ".O@O..."


def test_rows_and_columns_come_and_go_at_the_cursor():
    draft = Draft(sketch("@A/PC"))
    draft.add_row(1)
    draft.add_column(2)
    assert draft.sketch == sketch(".../@.A/P.C")
    draft.remove_row(3)
    draft.remove_column(5)  # the outer wall
    assert draft.sketch == sketch("../P.")


EDITS = st.one_of(
    st.tuples(
        st.just("paint"),
        st.builds(Position, st.integers(1, 9), st.integers(1, 9)),
        st.sampled_from("*@AO "),
    ),
    st.tuples(
        st.sampled_from(["add_row", "add_column", "remove_row", "remove_column"]), st.integers(1, 3)
    ),
    st.tuples(st.just("retitle"), st.text(max_size=3)),
)


@given(
    st.sampled_from([BLANK, sketch("."), Sketch((" " * 11,) * 11)]), st.lists(EDITS, max_size=25)
)
def test_any_edits_keep_the_limits_and_can_be_undone_redone_and_stored(first, edits):
    draft = Draft(first)
    history = [first]
    for name, *arguments in edits:
        with suppress(SquirrelError):
            getattr(draft, name)(*arguments)
        if draft.sketch != history[-1]:
            history.append(draft.sketch)
        cells = "".join(draft.sketch.inside)
        assert cells.count("@") <= 1 and cells.count("O") <= 2
        stored = Fields(json.loads(json.dumps(draft.to_json())), "draft")
        assert Draft.from_json(draft.id, stored, FILE_PIECES).sketch == draft.sketch
    for before in reversed(history[:-1]):
        draft.undo()
        assert draft.sketch == before
    assert not draft.can_undo
    while draft.can_redo:
        draft.redo()
    assert draft.sketch == history[-1]


def test_a_win_holds_only_for_the_board_that_was_won():
    draft = Draft(sketch("@.A"))
    draft.note_a_win(draft.sketch, 4)
    draft.note_a_win(draft.sketch, 6)
    draft.retitle("Mine")
    assert draft.makers_moves == 4
    painted(draft, "P", 3)
    assert draft.makers_moves == 0
    draft.undo()
    assert draft.makers_moves == 4


@pytest.mark.parametrize(
    ("board", "words"),
    [
        ("...", "It needs a squirrel."),
        ("@.C", "It needs an almond or a peanut."),
        ("@GA", "A gate (G) needs a plate (_)."),
        ("@OA", "A maze with burrows, O, needs two, and this has 1."),
        ("@*A", "It cannot be won."),
        ("F@*A", "It cannot be won."),
        (
            "F.@..A",
            "It cannot be won, though it could with no fox. Try a hedge: a fox never goes round.",
        ),
        ("@.A", "Par 2. Every piece plays a part."),
        ("@O*OA", "Par 2. Every piece plays a part."),
        ("@.A*F", "Par 2. It would be the same without the fox at 2,6 (marked ?)."),
        (
            "OO@PA",
            "Par 2. It would be the same without the burrows, or the peanut at 2,5 (marked ?).",
        ),
        (
            "CCCCC@A",
            "Par 1. It would be the same without the cashew at 2,2, or the cashew at 2,3, "
            "or the cashew at 2,4, or 2 more (marked ?).",
        ),
    ],
)
def test_the_verdict(board, words):
    verdict = verdict_on(sketch(board), FILE_PIECES, never)
    if verdict.par:
        verdict = with_idle_pieces(verdict, sketch(board), FILE_PIECES, never)
    assert (verdict.text, verdict.is_good) == (words, words.endswith("plays a part."))


def test_a_mistake_in_a_students_piece_is_the_verdict():
    class Trap(Piece):
        symbol = "T"

        def on_enter(self, squirrel):
            raise ValueError("oops")

    assert "Trap.on_enter" in verdict_on(sketch("@TA"), kinds_of(Dialect((Trap,))), never).text


@pytest.mark.parametrize(
    "text", ["Mine\nGo right.\n\n*****\n*@ A*\n*****\n", "*****\n*@ A*\n*****\n\nGo right.\n"]
)
def test_a_file_keeps_its_title_and_its_tip(text, maze_file):
    path = str(maze_file(text))
    draft, _ = open_draft(path, Dialect(), [])
    painted(draft, "P", 3)
    assert not would_replace_another_file(draft, path)
    save_draft(draft, path)
    assert Path(path).read_text() == text.replace("@ A", "@PA")
    assert not would_replace_another_file(draft, path)
    assert would_replace_another_file(draft, str(maze_file("*@A*", "other.txt")))
    maze_file("*changed elsewhere*")
    assert would_replace_another_file(draft, path)


def test_an_open_border_gets_a_wall_and_a_large_file_is_refused(maze_file):
    assert Sketch.of(Maze.from_text("*@.A\n****")) == sketch("@.A")
    assert len(Sketch.of(Maze.from_text(f"*@{'.' * 10}A*")).inside[0]) == 12
    with pytest.raises(SquirrelError, match=r"garden.txt: it is 1 by 13 .* 12 by 12 at the most"):
        open_draft(str(maze_file(f"*@{'.' * 11}A*")), Dialect(), [])


@pytest.mark.parametrize(
    ("board", "why"), [(sketch("@GA"), "needs a plate"), (sketch("@.A", "*@*"), "taken for a row")]
)
def test_a_file_that_would_not_read_back_is_not_written(board, why):
    with pytest.raises(SquirrelError, match=why):
        maze_file_of(Draft(board))


def test_unsaved_edits_of_a_file_come_back_until_the_file_changes(store, maze_file):
    path = str(maze_file("*@ A*"))
    draft, _ = open_draft(path, Dialect(), [])
    painted(draft, "P", 3)
    store.keep(draft)
    assert open_draft(path, Dialect(), store.drafts(FILE_PIECES))[0].sketch == sketch("@PA")
    maze_file("*A @*")
    assert open_draft(path, Dialect(), store.drafts(FILE_PIECES))[0].sketch == sketch("A.@")


def test_a_draft_opens_only_with_its_own_pieces_and_a_damaged_one_is_skipped(store):
    acorn = type("Acorn", (Nut,), {"symbol": "G", "name": "Acorn", "__module__": "mine"})
    kinds = kinds_of(Dialect((acorn,)))
    for draft in (Draft(sketch("@A")), Draft(sketch("@G"), kinds), Draft(sketch("@P"))):
        store.keep(draft)
    store.flush()
    with closing(sqlite3.connect(database_path())) as db, db:
        db.execute("UPDATE drafts SET draft = '[' WHERE draft LIKE '%@P%'")
    assert [draft.sketch for draft in store.drafts(FILE_PIECES)] == [sketch("@A")]
    assert [draft.sketch for draft in store.drafts(kinds)] == [sketch("@G")]


def test_backups_bring_their_drafts_in_any_order():
    def store_with(*rows):
        db = sqlite3.connect(":memory:", isolation_level=None)
        upgrade(db, 0)
        drafts.write(db, rows)
        return db

    first = [("a", 1.0, "early"), ("b", 2.0, "other")]
    second = [("a", 3.0, "late")]
    for ours, theirs in ((first, second), (second, first)):
        db = store_with(*ours)
        assert merge(db, store_with(*theirs)).drafts == 1
        assert drafts.rows_in(db) == [*second, first[1]]
