"""The words of Hungry Squirrel. People and scripts match on them, so they do not change."""

from squirrel_tui.support.text import counted

ASK_FOR_START = "Enter the Squirrel position (row , column): "
ACCEPTED = "User input accepted."
THANKS = "Thank you for playing this game"

PLACE_FIRST = "Place the squirrel first."
ALREADY_PLACED = "The squirrel has been placed already."
NO_WAY_TO_WIN = "This board cannot be won from this start."
NO_LONGER_WINNABLE = "This game can no longer be won. Undo to take moves back."
LOST_FROM_HERE = "This game cannot be won from here. Undo to take moves back."
TOO_BIG_FOR_A_HINT = "No hint: this board is too big to search from here."
EDGE_IN_THE_WAY = "The edge of the maze is in the way."
CASHEW_IN_THE_WAY = "A cashew is in the way. Step on it, or click it, if you mean to eat it."

GOAL = "Eat every nut in the fewest moves."
GOAL_AMONG_CASHEWS = "Eat every nut in the fewest moves; mind the cashews."
RULES = (
    "Eat every good nut in as few moves as you can. The squirrel eats whatever it steps on. Poison "
    "costs points and need not be eaten: a total below zero kills, and zero survives. "
    "A cashew that would kill has thorns, or stands on a block of colour. Par is "
    "the fewest moves that win. A win earns one star, two within 20% of par, and three at par."
)

_NUMBER_WORDS = {1: "one step", 2: "two steps", 3: "three steps"}


def _with_an_article(name: str) -> str:
    return f"an {name}" if name.startswith(tuple("aeiou")) else f"a {name}"


def _steps_in_words(steps: int) -> str:
    return _NUMBER_WORDS.get(steps, counted(steps, "step"))


def hunters_first_rule(name: str, steps: int) -> str:
    hunter = _with_an_article(name).capitalize()
    far = _steps_in_words(steps)
    return f"{hunter} takes {far} to your one, sideways first. Hedges and nuts stop it."


def hunters_rules(name: str, steps: int) -> str:
    far = _steps_in_words(steps)
    return (
        f"After each of your moves the {name} takes {far}, but only ever closer: sideways if it "
        "can, or else up or down. Hedges and nuts stop it, and a cashew is the end of it. You "
        "cannot wait, but the last nut wins before it can answer. Of two hunters the upper one "
        "moves first, or else the one on the left; a badge gives the order. One with a question "
        "mark is stuck, until you give it a way to come closer. A preview shows a ghost where each "
        "would end up, or a cross where it would fall."
    )


def ate(name: str, points: int, total: int) -> str:
    change = f"lost {-points}" if points < 0 else f"gained {points}"
    return f"!!! Squirrel ate {name} and {change} points (Total {total} points) !!!"


def won(total: int) -> str:
    return f"Squirrel successfully collected all the nuts. Total points {total}."


def died(name: str, total: int) -> str:
    return f"Squirrel died from {_with_an_article(name.lower())}. Total points {total}."


def poisoned(hunter: str, poison: str) -> str:
    return f"!!! {hunter} ate {poison} and slunk away !!!"


def caught(hunter: str, total: int) -> str:
    return f"Squirrel was caught by the {hunter}. Total points {total}."


def in_the_way(name: str) -> str:
    return f"{f'The {name.lower()}' if name else 'A wall'} is in the way."


def no_room_here(needed: int, found: int) -> str:
    return (
        f"Too little room there: the deal needs {counted(needed, 'free cell')} "
        f"around the squirrel, and that start has {found:,}."
    )


def no_room_anywhere(nuts: int, cashews: int) -> str:
    return (
        f"The maze has too little room for the squirrel, {counted(nuts, 'nut')} and "
        f"{counted(cashews, 'cashew')}: they need {nuts + cashews + 1:,} connected free cells."
    )
