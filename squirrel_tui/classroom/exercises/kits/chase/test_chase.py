import pytest

from squirrel_tui import level


@pytest.mark.parametrize(("first", "last"), [(1, 8), (9, 16), (17, 24), (25, 32)])
def test_it_wins_these_chases_at_par(first, last, score):
    chases = [level(number, "chases") for number in range(first, last + 1)]
    stars = score(chases, successors=False).stars
    assert stars == 24, f"Expected 24 stars, but it has {stars}."
