"""The words of Outlier Odyssey. People and scripts match on them, so they do not change."""

from squirrel_tui.engine.view import YES_OR_NO

OFF_THE_BOARD = "You cannot leave the board. Try again!"
LOST = "You ran out of health. Game over."

NO_WAY_OUT = "You can no longer get out alive. Undo to take steps back."
NOTHING_TO_ANSWER = "Choose a direction first."
ANSWER_FIRST = "Answer yes or no first."
NOT_A_NEIGHBOUR = "Choose a cell next to you."
NO_SCOUTS_LEFT = "No scouts left: a step into an unknown cell is taken unseen."
NO_HINTS = "There are no hints in Outlier Odyssey: choose a direction to preview it."
NOT_A_MAZE = "An Odyssey board is not a maze. Finish the game and export its replay instead."

RULES = (
    "Cross from the top left to the bottom right with some health left. Cells are hidden: choose "
    "a direction to preview one, then confirm or back out. A cell that you leave becomes X, and is "
    "free to cross again. With scouts, backing out of a new cell spends one; when none is left, "
    "you step into unknown cells unseen. Undo or retry marks the game as assisted."
)

OPEN_RULES = (
    "Leave by the bottom right with as much health as you can. Crossed cells are free to cross "
    "again. The gem multiplies only what you have when you take it, and the exit ends the game at "
    "once. Par is the most health that can leave. A win earns one star, two within 20% of par, and "
    "three at par."
)


def health(amount: int) -> str:
    return f"Health: {amount}"


def preview(description: str) -> str:
    return f"Ahead: {description}. Move there? {YES_OR_NO}"


def would_leave(amount: int) -> str:
    if amount <= 0:
        return f"FATAL: that step would leave you with {amount} health and end the game."
    return f"That would leave you with {amount} health."


def met(description: str, amount: int) -> str:
    return f"{description}: health is now {amount}."


def scout_spent(left: int) -> str:
    return f"You backed out and spent a scout ({left} left)."


def won(amount: int) -> str:
    return f"You reached the exit with {amount} health. You win!"
