import pytest


@pytest.mark.parametrize(("nuts", "points"), [("W", 20), ("AW", 20), ("WW", 20), ("PPPW", 30)])
def test_it_tops_the_points_up_to_20(nuts, points, work, after):
    squirrel = after("r" * len(nuts), f"*@{nuts}*", work.Walnut).squirrel
    found = squirrel.points_collected
    assert found == points, f"Expected {points} points, but the squirrel has {found}."
    assert squirrel.total_nuts_eaten == len(nuts), "Expected a walnut to count as a nut eaten."
