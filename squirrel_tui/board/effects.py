"""Putting into words what a piece does to a score, by trying it."""

from collections.abc import Callable

_TRIED = (*range(1, 201), 1_000, 10_000)


def effect_in_short(score_after: Callable[[int], int]) -> str:
    """Such as "+5" or "x2"; for any other rule, an example such as "10→25"."""
    added, factor = score_after(1) - 1, score_after(1)
    if all(score_after(score) == score + added for score in _TRIED):
        return f"{added:+}"
    if all(score_after(score) == score * factor for score in _TRIED):
        return f"x{factor}"
    return f"10→{score_after(10)}"


def only_harms(score_after: Callable[[int], int]) -> bool:
    """Whether it lowers some scores and raises none."""
    changes = [score_after(score) - score for score in _TRIED]
    return min(changes) < 0 and max(changes) <= 0


def is_repeatable(score_after: Callable[[int], int]) -> bool:
    """Whether it gives the same answers twice running, unlike one that rolls dice."""
    return list(map(score_after, _TRIED)) == list(map(score_after, _TRIED))
