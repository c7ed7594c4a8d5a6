import json
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from squirrel_tui import Phase, Position, SquirrelError
from squirrel_tui.engine.commands import Choose
from squirrel_tui.session.replay_file import checksum, format_replay, read_replay
from squirrel_tui.session.session import Session
from tests.support import setups
from tests.support.games import best_route, copy_of, odyssey_session, squirrel_session, steer
from tests.support.strategies import pictures

sessions = pictures().map(squirrel_session) | st.builds(
    setups.odyssey,
    st.just((3, 4)),
    st.just(30),
    st.none() | st.integers(0, 2),
    st.text("ab", min_size=1),
)


def another(session):
    return Session.start(session.setup.another())


def state(session):
    view = session.view
    return view.picture(), view.stats(None), view.phase, view.prompt, [e.text for e in session.log]


@given(sessions, st.text("udlrrdyyn", max_size=30))
def test_going_back_and_forth_visits_the_same_states_even_in_a_restored_copy(session, letters):
    states = {0: state(session)}
    for letter in letters:
        with suppress(SquirrelError):
            steer(session, letter)
        assert states.setdefault(session.cursor, state(session)) == state(session)
    for each in (session, copy_of(session)):
        for cursor in [*reversed(states), *states]:
            each.seek(cursor)
            assert state(each) == states[cursor]


def test_a_new_move_drops_what_could_be_redone():
    session = steer(squirrel_session("*A @ A*"), "r")
    session.undo()
    steer(session, "l")
    with pytest.raises(SquirrelError, match="nothing to redo"):
        session.redo()
    assert (session.turns, session.assists) == (["l"], set())


def test_odyssey_undoes_a_whole_step_and_marks_undo_and_retry():
    session = steer(odyssey_session("PW", "BG"), "ry")
    assert session.retry().assists == {"retry"}
    session.undo()
    assert (session.view.phase, session.view.score, session.assists) == (
        Phase.PLAYING,
        50,
        {"undo"},
    )
    session.redo()
    assert session.view.score == 30


def test_resuming_in_the_middle_of_a_walk():
    session = squirrel_session("*@    A*")
    session.play(Choose(Position(1, 7)))
    session.resume_before(3)
    assert (session.view.moves, session.view.player) == (2, (1, 4))
    session.redo()
    assert session.view.phase is Phase.WON


def test_a_new_deal_keeps_the_settings_even_after_a_save():
    first = setups.classic("Orchard", nuts=2, cashews=7)
    first.play(Choose(Position(2, 2)))
    second = another(copy_of(first))
    assert not second.is_dealt and second.game.maze.walls == first.game.maze.walls
    second.play(Choose(Position(2, 3)))
    assert (second.game.total_nuts, len(second.game.nuts)) == (2, 9)
    assert another(setups.classic(start=Position(7, 23))).view.player == (7, 23)


def test_the_daily_share_line():
    session = setups.daily(date(2026, 12, 25))
    session.find_par()
    par = session.par
    assert session.share_line == ""
    steer(session, best_route(session))
    assert (
        session.share_line
        == f"Hungry Squirrel 2026-12-25: {par.target} moves, par {par.target} ★★★ (first try)"
    )


@pytest.fixture
def replay():
    return format_replay(steer(squirrel_session("*@ AP*"), "rrr"))


def resealed(replay, part, **changes):
    data = json.loads(replay)
    del data["checksum"]
    (data[part] if part else data).update(changes)
    return json.dumps(data | {"checksum": checksum(data)})


def test_a_replay_reads_back(replay, maze_file):
    session = read_replay(maze_file(replay.replace("\n", "\r\n").encode("utf-8-sig")))
    assert (session.view.phase, session.view.score, session.turns) == (Phase.WON, 15, ["r"] * 3)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-30], "cut off"),
        (lambda text: text.replace('"moves": 3', '"moves": 2'), "altered"),
        (lambda text: text.replace("Test maze", "Level 20"), "altered"),
        (lambda text: text + " " * 9_000_000, "8 MiB"),
        (lambda text: "[" * 200_000, "nested too deeply"),
        (lambda text: "[1]", "other kind"),
        (lambda text: text.replace('"version": ', '"version": 9'), "newer release"),
        (lambda text: resealed(text, "result", score=99), "do not lead to the result"),
        (lambda text: resealed(text, "progress", turns="u r r"), "turn 1 breaks the rules"),
        (lambda text: resealed(text, "progress", turns="r r rl"), "turn 3 breaks the rules"),
        (lambda text: resealed(text, "progress", turns="rl" * 500_001), "at most 1,000,000"),
        (lambda text: resealed(text, "progress", cursor=True), "cursor"),
        (lambda text: resealed(text, "setup", game="chess"), "game"),
        (lambda text: resealed(text, "setup", board={"rows": ["*..A*"]}), "rows"),
    ],
)
def test_a_bad_replay_gets_one_line_and_status_2(spoil, cause, replay, maze_file, cli):
    status, out, err = cli("replay", maze_file(spoil(replay)).name, "--plain")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
