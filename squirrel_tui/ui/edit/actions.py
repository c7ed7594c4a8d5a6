"""All that the player can do in the editor: its key, its words, and when it applies."""

from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from squirrel_tui.board.geometry import Direction
from squirrel_tui.ui.actions import BACK, HELP, Action, Row

_SYMBOLS_OF_KEYS = {
    "at": "@",
    "asterisk,number_sign": "*",
    "underscore": "_",
    "full_stop,space,backspace,delete": " ",
    **{digit: digit for digit in digits},
}


def _typing(key: str, symbol: str) -> Action[Any]:
    return Action(key, f"type({symbol!r})")


RESIZING: list[Action[Any]] = [
    Action(
        "plus,equals_sign", "add_row", "Add row", help="add a row below the cursor", shown_as="+"
    ),
    Action("minus", "remove_row", "Cut row", help="take the cursor's row away", shown_as="-"),
    Action(
        "right_square_bracket",
        "add_column",
        "Add col",
        help="add a column right of the cursor",
        shown_as="]",
    ),
    Action(
        "left_square_bracket",
        "remove_column",
        "Cut col",
        help="take the cursor's column away",
        shown_as="[",
    ),
]
_SHARE: Action[Any] = Action(
    "h",
    "app.share_draft",
    "Share",
    is_ready=lambda screen: screen.draft.makers_moves > 0,
    footer="Share",
    row=Row.MAIN,
    help="once you have won your board, copy its link",
)

ACTIONS: list[Action[Any]] = [
    # A capital goes before a command, so that a piece of the user's own may have any letter.
    *(_typing(letter, letter) for letter in ascii_uppercase),
    Action(
        "cursor", "paint", help="move the cursor; a piece's letter then paints", shown_as="↑↓←→"
    ),
    *(Action(way.word, f"step('{way}')") for way in Direction),
    Action("tab", "next_piece(1)", help="choose the next thing in the palette"),
    Action("shift+tab", "next_piece(-1)"),
    Action("enter", "paint", help="paint that at the cursor"),
    *RESIZING,
    Action(
        "e",
        "app.try_draft",
        "Play it",
        footer="Play",
        row=Row.MAIN,
        help="play your board; the same again comes back here",
    ),
    _SHARE,
    Action(
        "z",
        "undo",
        "Undo",
        is_ready=lambda screen: screen.draft.can_undo,
        footer="Undo",
        row=Row.LOWER,
        help="undo",
    ),
    Action(
        "x",
        "redo",
        "Redo",
        is_ready=lambda screen: screen.draft.can_redo,
        row=Row.LOWER,
        help="redo",
    ),
    Action(
        "t", "app.retitle_draft", "Title", footer="Title", row=Row.LOWER, help="give it a title"
    ),
    Action(
        "s",
        "app.save_draft",
        "To file",
        footer="File",
        row=Row.LOWER,
        help="save it as a maze file",
    ),
    Action(
        "n",
        "app.new_draft",
        "New",
        footer="New",
        row=Row.LOWER,
        help="begin a blank board; this draft is kept",
    ),
    Action(
        "b",
        "app.earlier_draft",
        "Drafts",
        applies=lambda screen: screen.has_other_drafts,
        footer="Drafts",
        row=Row.MAIN,
        help="go to each of your other drafts in turn",
    ),
    HELP,
    BACK,
    *(_typing(letter, letter.upper()) for letter in ascii_lowercase),
    *(_typing(keys, symbol) for keys, symbol in _SYMBOLS_OF_KEYS.items()),
]
