"""What a piece's rule does to a score, found by trying the rule on many scores."""

from collections.abc import Callable

Rule = Callable[[int], int]
"""Takes the score before, and gives the score after."""

_TRIED = (*range(1, 201), 1_000, 10_000)


def only_adds(rule: Rule) -> bool:
    """Whether it changes every score by the same number."""
    added = rule(1) - 1
    return all(rule(score) == score + added for score in _TRIED)


def effect_in_short(rule: Rule) -> str:
    """Such as "+5" or "x2"; for any other rule, an example such as "10→25"."""
    if only_adds(rule):
        return f"{rule(1) - 1:+}"
    factor = rule(1)
    if all(rule(score) == score * factor for score in _TRIED):
        return f"x{factor}"
    return f"10→{rule(10)}"


def only_harms(rule: Rule) -> bool:
    """Whether it lowers some scores and raises none."""
    changes = [rule(score) - score for score in _TRIED]
    return min(changes) < 0 and max(changes) <= 0


def is_repeatable(rule: Rule) -> bool:
    """Whether it gives the same answers twice running, unlike one that rolls dice."""
    first_answers = [rule(score) for score in _TRIED]
    second_answers = [rule(score) for score in _TRIED]
    return first_answers == second_answers
