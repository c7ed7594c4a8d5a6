from squirrel_tui import level

SAVE_UP_FIRST = "*AC@   PP*"

TOO_DEAR = """\
******
*@PCA*
** * *
**   *
******"""

TOO_DEAR_TOGETHER = """\
********
*@PPCCA*
*** ** *
***    *
********"""

SHORTCUT = """\
*******
*ACPP@*
* * ***
* * ***
*   ***
*******"""


def test_it_saves_up_for_a_toll(score):
    total = score([SAVE_UP_FIRST], successors=False)
    assert total.won, "Expected the bot to eat the peanuts first, and then to pay."


def test_it_goes_round_what_it_cannot_afford(score):
    total = score([TOO_DEAR, TOO_DEAR_TOGETHER], successors=False)
    assert total.won == 2, "Expected the bot to go round, since it has too few points to pay."


def test_it_pays_when_that_is_shorter(score):
    total = score([SHORTCUT], successors=False)
    assert total.stars == 3, "Expected the bot to pay, and to win in 4 moves."


def test_it_earns_more_than_29_stars(score):
    stars = score([level(number) for number in range(1, 21)], successors=False).stars
    assert stars > 29, f"Expected more than 29 stars, but it has {stars}."
