from squirrel_tui import level

ROUND_A_HEDGE = """\
*******
*@*A  *
* *** *
*     *
*******"""

TWO_WAYS = """\
*******
*     *
* *** *
* *** *
*A  @ *
*******"""

ROUND_A_CASHEW = """\
*******
*@ C A*
* *** *
*     *
*******"""


def test_it_finds_a_way_round_a_hedge(score):
    assert score([ROUND_A_HEDGE], successors=False).won, "Expected the bot to reach the nut."


def test_it_takes_the_shorter_way(score):
    mirrored = "\n".join(row[::-1] for row in TWO_WAYS.splitlines())
    total = score([TWO_WAYS, mirrored], successors=False)
    assert total.stars == 6, "Expected the bot to reach the nut in 3 moves."


def test_it_goes_to_the_nearest_nut_first(score):
    total = score(["*A    @ A*", "*A @    A*"], successors=False)
    assert total.stars == 6, "Expected the bot to eat the nearer nut first."


def test_it_goes_round_a_cashew(score):
    assert score([ROUND_A_CASHEW], successors=False).won, "Expected the bot to avoid the cashew."


def test_it_wins_more_than_10_levels(score):
    total = score([level(number) for number in range(1, 21)], successors=False)
    assert total.won > 10, f"Expected more than 10 wins, but it has {total.won}."
