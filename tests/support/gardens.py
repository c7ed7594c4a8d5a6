"""Boards with logs, gates and burrows."""

SHUT_OUT = """\
********
*A   * *
*  O*@ *
*   G  *
* **A_O*
*F     *
********"""

HELD_DOOR = """\
********
**  AG *
*  **  *
*F* @  *
*   L_ *
********"""

_SETS = ["L", "LL", "G_", "GG__", "OO", "LG_", "G_OO", "LOO", "LG_OO"]


def random_garden(chance):
    """Five rows of six cells. Most cannot be won."""
    cells = [*"@FA", *chance.choice(["", "", "P", "F", "PC"]), *chance.choice(_SETS)]
    cells += "*" * chance.randint(4, 8)
    cells += "." * (30 - len(cells))
    chance.shuffle(cells)
    return "\n".join("*" + "".join(cells[at : at + 6]) + "*" for at in range(0, 30, 6))


IDEAS = {  # the first of each board
    "Get the fox stuck behind the gate, here.": "*F*@_.*/*..G*.*/*.A...*/*...*.*",
    "Use the plate to get into this gate.": "*.A.G_*/*F.**.*/*.*...*/*.@...*",
    "Get the fox onto this plate, to open the gate for you.": "**A.*.*/***..G*/*F.*L.*/*.._*@*",
    "Let the fox through the gate, and shut it out: get it stuck here.": (
        "*.FA.**/*.G.*.*/*.@L***/*.._.**"
    ),
    "Push the log here.": "*@L..*/**A***",
    "Push the log here, to hold a fox.": "**.@..*/*.**L.*/**....*/*.FA..*",
}
