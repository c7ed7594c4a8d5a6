"""Every sentence of a chase's hints and review is true of the board on screen.

Run as a module, with a number of boards, it checks a larger sample than the tests have time for.
"""

import re
import sys
from collections import Counter
from datetime import date
from itertools import pairwise
from random import Random

import pytest

from squirrel_tui import Position, level, solve
from squirrel_tui.board.library.calendar import YEAR_FILE, chase_of_the_year, read_calendar
from squirrel_tui.engine.coach import Hint
from tests.support.chase_rules import par_of
from tests.support.claims import Scene, Truth, all_claims, check
from tests.support.games import squirrel_game
from tests.support.gardens import HELD_DOOR, IDEAS, SHUT_OUT, random_garden

PACK = [level(number, "chases").maze.display() for number in range(1, 33)]


def sample(count):
    return Random(36).sample(
        [*PACK, *(it.board for it in read_calendar(YEAR_FILE).values())], count
    )


def random_chases(count):
    """Boards that nobody chose. Each can be won, and not at once."""
    chance = Random(29)
    while count:
        cells = [*"@FAP", *chance.choice(["", "F", "C", "FC"]), *"*" * chance.randint(7, 11)]
        cells += "." * (35 - len(cells))
        chance.shuffle(cells)
        picture = "\n".join("*" + "".join(cells[at : at + 7]) + "*" for at in range(0, 35, 7))
        if (solve(squirrel_game(picture)).moves or 0) >= 6:
            count -= 1
            yield picture


def random_gardens(count):
    chance = Random(38)
    while count:
        picture = random_garden(chance)
        if (par_of(picture) or 0) >= 8:
            count -= 1
            yield picture


class Examiner:
    """Asks for all the advice that a board has, and counts the claims that it has checked."""

    def __init__(self, picture):
        self.truth = Truth(picture)
        self.start = squirrel_game(picture)
        self.best = self.start.coach().best()
        self._search_each_route_once(self.start.solver)
        self.seen = Counter()

    @staticmethod
    def _search_each_route_once(solver):
        """Every hint and review on a board asks about the same few routes."""
        solve_after = solver.solve_after
        answers = {}

        def remembering(route, budget):
            if route not in answers:
                answers[route] = solve_after(route, budget)
            return answers[route]

        solver.solve_after = remembering

    def game_after(self, route):
        game = self.start.restarted()
        for way in route:
            game.move(way)
        return game

    def coach_after(self, route):
        return self.game_after(route).coach(self.best)

    def check(self, made, advice, move=""):
        def walks(cell):
            ways = self.game_after(made).route_finder().all_ways_to(Position(*cell))
            return [way.route if way.is_safe else "?" for way in ways]

        words = advice.in_words or advice.text
        self.seen.update(check(Scene(self.truth, made, move, walks=walks), words))
        check_the_mark(advice)

    def examine(self):
        """From every position on the best routes, and after each single move from there."""
        for made in self.truth.positions():
            idea = self.hints_after(made)
            now = self.truth.along(made)[-1]
            for move, then in self.truth.moves[now].items():
                if not then.ending:
                    self.follow_up(idea, made + move)
                if move not in self.truth.best_moves(now):
                    self.review(made, move)
                    if not then.ending:
                        self.hints_after(made + move)
        return self.examine_the_commentary()

    def examine_the_commentary(self):
        for moves, hint in enumerate(self.start.coach(self.best).commentary()):
            self.check(self.best.route[:moves], hint)
        return self.seen

    def hints_after(self, made):
        coach = self.coach_after(made)
        hints = [coach.hint(depth) for depth in range(3)]
        for hint in hints:
            self.check(made, hint)
        return hints[1]

    def review(self, made, move):
        mistake, better = (it for it in self.coach_after(made + move).review().pages if it.move)
        self.check(made, mistake, move)
        self.check(made, better, move)

    def follow_up(self, idea, made):
        hint = self.coach_after(made).hint(2, aim=idea.aim)
        before, now = self.truth.along(made)[-2:]
        if now not in self.truth.to_go:
            assert hint.text == ""
        elif is_done(idea, before, before, now):
            assert hint.text == "That idea is done."
        elif hint.aim is None:
            assert hint.text == "That idea is no longer the best next step."
            for way in self.truth.best_ways(now):
                assert not begins_with(idea, before, way), f"after {made!r}: {idea.in_words}"
        else:
            assert hint.overlay.focus == idea.overlay.focus
            assert hint.aim.stage.mover == idea.aim.stage.mover
            self.check(made, hint)


def check_the_mark(advice):
    """The marked cell is the one that the words name, and shows only what they are about."""
    focus = advice.overlay.focus
    assert bool(re.search(r"\b(this (?!position)|here[.,])", advice.text)) == (focus is not None)
    if focus is not None:
        assert str(focus) in advice.in_words
        ghost = advice.overlay.ghosts.get(focus)
        if ghost is not None and ghost.pose == "fallen":
            assert "Lead" in advice.text
        elif ghost is not None and ghost.art == "log":
            assert "the log" in advice.text
        elif ghost is not None:
            name = f"fox {ghost.badge}" if ghost.badge else "the fox"
            assert name in advice.text and ghost.pose != "catching"
            assert ghost.pose == "stuck" or "stuck" not in advice.text


def is_done(idea, told_at, now, then):
    """Whether the move from `now` to `then` carries out an idea. Its words name its fox."""
    cell = idea.overlay.focus
    if re.search("^(Take|Step off) this burrow", idea.text):
        return {cell, then.squirrel} == then.burrows
    if "get into this gate" in idea.text:
        return then.squirrel == cell
    log = re.match(r"(?:Push|Get) the log(?: at (\d+,\d+))?", idea.text)
    if log:
        return then.logs[told_at.logs.index(Position.parse(log[1])) if log[1] else 0] == cell
    named = re.search(r"fox (\d)|the fox", idea.text)
    if named is None:
        return then.squirrel == cell and then.points != now.points
    fox = told_at.foxes.index((told_at.fox_cells[int(named[1] or 1) - 1], False))
    is_there = then.foxes[fox] == (cell, "Lead" in idea.text) and not then.ending
    if "with you" in idea.text:
        return is_there and f"with you {cell.bearing_to(Position(*then.squirrel))} of" in idea.text
    return is_there and ("stuck" not in idea.text or then.step_of(then.foxes[fox]) is None)


def begins_with(idea, told_at, way):
    """Whether the way carries out the idea before it eats anything else."""
    for now, then in pairwise(way):
        if is_done(idea, told_at, now, then):
            return True
        if then.points != now.points:
            break
    return False


def test_all_advice_is_true_on_a_seeded_sample_and_every_claim_is_put_to_the_test():
    seen = Counter()
    for picture in [*sample(3), *random_chases(6), chase_of_the_year(date(2027, 2, 22))]:
        seen += Examiner(picture).examine()
    for picture in [SHUT_OUT, HELD_DOOR, *IDEAS.values(), *random_gardens(4)]:
        seen += Examiner(picture.replace("/", "\n")).examine()
    for picture in PACK:
        seen += Examiner(picture).examine_the_commentary()
    renumbered = Examiner(PACK[12])
    renumbered.follow_up(renumbered.hints_after("r"), "ru")
    assert set(seen + renumbered.seen) == all_claims()


@pytest.mark.parametrize(
    ("number", "made", "move", "words"),
    [
        (31, "dlllrrrurldllluu", "", "The way is clear now. Run for the peanut at 5,3."),
        (16, "", "l", "It missed the chance to lure the fox until it stands at 6,7."),
        (23, "dllu", "", "Make one fox block another: get fox 1 stuck at 3,3."),
        (4, "", "", "The fox is sly."),
    ],
)
def test_false_advice_fails_the_check(number, made, move, words):
    with pytest.raises(AssertionError, match=r"after '|no claim is known"):
        Examiner(PACK[number - 1]).check(made, Hint(words), move)


@pytest.mark.parametrize(
    "words",
    [
        "Push the log to 5,6, to hold a fox.",
        "Push the log to 4,5.",
        "Get the fox onto the plate at 5,6, to open the gate for you.",
        "Let the fox through the gate, and shut it out: get it stuck at 3,3.",
        "Get the fox stuck behind the log, at 3,3.",
        "Get the fox stuck at 3,3. Then take a burrow.",
        "Use the plate to get into the gate at 2,7.",
    ],
)
def test_false_advice_on_a_log_or_a_gate_fails_the_check(words):
    with pytest.raises(AssertionError, match="after '"):
        Examiner(HELD_DOOR).check("", Hint(words))


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 100
    pictures = [*sample(count), *random_chases(count), *random_gardens(count)]
    checked = sum(Examiner(picture).examine().total() for picture in pictures)
    print(f"All {checked:,} claims are true, on {len(pictures)} boards.")
