"""The pages of the review."""

from squirrel_tui.board.geometry import Position
from squirrel_tui.engine.coach import BETTER, TAKEN, Overlay, ReviewPage, Stroke
from squirrel_tui.engine.view import GameView, Tone
from squirrel_tui.squirrel.advice.review import Finding
from squirrel_tui.squirrel.board import Board
from squirrel_tui.support.text import counted


def overviews(board: Board, start: GameView, yours: str, best: str | None) -> list[ReviewPage]:
    """The nuts numbered in the player's order, and then in the best one."""
    numbers = numbered(board, yours)
    text = f"You ate the nuts in this order, in {counted(len(yours), 'move')}."
    if not numbers:
        text = "You ate no nuts."
    if best is None:
        return [ReviewPage("Your order", text, start, Overlay(labels=numbers))]
    best_numbers = numbered(board, best)
    if list(best_numbers) == list(numbers):
        text += " That is the best order."
    elif best_numbers.keys() == numbers.keys():
        text += f" The best order is {' '.join(numbers[cell] for cell in best_numbers)}."
    best_text = f"In this order they take {counted(len(best), 'move')}."
    return [
        ReviewPage("Your order", text, start, Overlay(labels=numbers)),
        ReviewPage("The best order", best_text, start, Overlay(labels=best_numbers)),
    ]


def decision(view: GameView, finding: Finding) -> ReviewPage:
    """The board as it stood, with the way taken and the better way."""
    here = finding.here
    strokes = [Stroke(here, finding.taken, Tone.HARM, is_bold=False), Stroke(here, finding.better)]
    cost = "fatal" if finding.cost is None else f"{counted(finding.cost, 'move')} lost"
    overlay = Overlay(strokes, focus=finding.piece)
    title = f"Move {finding.move}: {cost}"
    return ReviewPage(title, finding.text, view, overlay, (TAKEN, BETTER), finding.move)


def numbered(board: Board, route: str) -> dict[Position, str]:
    cells = dict.fromkeys(board.start.trail(route))
    eaten = (cell for cell in cells if cell in board.nuts and not board.nuts[cell].is_poisonous)
    return {cell: _numeral(number) for number, cell in enumerate(eaten, 1)}


def _numeral(number: int) -> str:
    """One character, so that it fits any cell: 1 to 9, then a to z."""
    return "0123456789abcdefghijklmnopqrstuvwxyz+"[min(number, 36)]
