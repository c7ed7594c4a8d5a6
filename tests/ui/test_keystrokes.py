"""Keys arrive whole, however a terminal or a slow link has cut up their bytes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual._xterm_parser import XTermParser

from squirrel_tui.ui.plumbing.keystrokes import Keystrokes

PAUSE = None
KEYS = {b"\x1b[D": "left", b"\x1bOA": "up", b"\x1b[1;2C": "shift+right", b"r": "r", b"b": "b"}


def keys_from(*chunks):
    keystrokes, parser = Keystrokes(), XTermParser()
    texts = [
        keystrokes.after_a_pause() if it is PAUSE else keystrokes.after_bytes(it) for it in chunks
    ]
    return [event.key for text in texts if text for event in parser.feed(text)]


@pytest.mark.parametrize(
    ("chunks", "keys"),
    [
        ([b"\x1b", PAUSE], ["escape"]),
        ([b"\x1b", b"[D"], ["left"]),
        ([b"\x1b", PAUSE, PAUSE, b"[D"], ["escape", "left"]),
        ([b"\x1b[", PAUSE, b"D"], ["left"]),
        ([b"\x1bb"], ["escape", "b"]),
        ([b"\x1b", b"r"], ["escape", "r"]),
        ([b"\x1b\x1b[D\x1b\x1b", PAUSE], ["escape", "left", "escape", "escape"]),
    ],
)
def test_escape_is_told_from_an_arrow(chunks, keys):
    assert keys_from(*chunks) == keys


@given(st.lists(st.sampled_from(list(KEYS)), max_size=6), st.data())
def test_no_cut_and_no_pause_turns_one_key_into_another(sequences, data):
    chunks = []
    for byte in b"".join(sequences):
        chunks += [bytes([byte]), *[PAUSE] * data.draw(st.integers(0, 1))]
    assert [key for key in keys_from(*chunks) if key != "escape"] == [KEYS[it] for it in sequences]
