import pytest

from squirrel_tui import OdysseyGame


@pytest.mark.parametrize("first_seed", [1, 101])
def test_it_wins_more_than_80_of_100(first_seed, score):
    seeds = range(first_seed, first_seed + 100)
    won = score([OdysseyGame(seed=seed) for seed in seeds]).won
    assert won > 80, f"Expected more than 80 wins, but it has {won}."
