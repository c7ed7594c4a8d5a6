"""Proving how short a tour must be: the Held-Karp bound, and branching on it.

A tour is a tree that joins all of the places, with two links at each and one at either end. So the
shortest such tree, whatever its shape, is no longer than the best tour. Charging a fee for each
link at a place costs every tour alike but changes which tree is shortest, so the fees are tuned
until the tree is as like a tour as it can be. If that is not proof enough, the tours are split by
whether they use one link or not, and each part is bounded in the same way.

Whole numbers are used throughout, so that every machine takes the same steps.
"""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from operator import mul
from typing import NamedTuple

from squirrel_tui.search.budget import Budget
from squirrel_tui.squirrel.solver.many_nuts.tours import Distances, nearest_places

Link = tuple[int, int, int]  # its length in units, and the two places

_UNIT = 1024  # a fee may be this small a part of a move
_END_FEE = 10**12  # keeps the two ends to one link each
_NEVER = 10**18
_LIKELY_NEIGHBOURS = 8
_END_DOUBT = 8 * _UNIT  # where to end matters about as much as a link this long
# How fees are tuned. These were found by trial, on deals of sixty nuts.
_FIRST_TRIES = 100
_LATER_TRIES = 20
# A step's size, and how far past it aims.
_BOLD = (160, _UNIT // 8)
_CAREFUL = (96, _UNIT // 2)
_MOST_FOR_BOLD = 64  # places; with more, bold steps never settle


class Part(NamedTuple):
    """The tours that use every `needed` link, and otherwise only `allowed` ones."""

    needed: list[Link]
    allowed: list[Link]
    fees: list[int]


class Tree(NamedTuple):
    """The shortest tree under some fees."""

    bound: int  # in units
    links: list[Link]  # apart from the needed ones, cheapest first
    excess: list[int]  # the links at each place, less those that a tour has there
    fees: list[int]


class Prover:
    """Shows that no tour is shorter than `length`, or finds one that is. May raise OutOfBudget."""

    def __init__(self, distances: Distances, is_odd: list[bool], budget: Budget) -> None:
        """On a grid, where a tour ends decides whether its length `is_odd`."""
        self._distances = distances
        self._is_odd = is_odd
        self._budget = budget
        self._end = len(distances) - 1
        self._wanted = [1] + [2] * (self._end - 1) + [1]
        self._fees = [_END_FEE if links == 1 else 0 for links in self._wanted]
        self._uses: Counter[Link] = Counter()  # by the trees of the latest tuning
        self.at_least = 0

    def bound(self, tour: list[int], length: int, rounds: int) -> None:
        """Raise `at_least`. Fees are tuned on the likely links, then checked against all."""
        every = self._links()
        end = self._end
        near = nearest_places(self._distances, _LIKELY_NEIGHBOURS)
        pairs = {*pairwise(tour)} | {(a, b) for a in range(end) for b in near[a]}
        likely = [link for link in every if link[1:] in pairs or link[:0:-1] in pairs]
        for patience in range(8, 8 + 6 * rounds, 6):
            tree = self._tune(Part([], likely, self._fees), length * _UNIT, 12 * patience, patience)
            self._fees = tree.fees
            checked = self._shortest_tree(Part([], every, tree.fees))
            self.at_least = max(self.at_least, -(-checked.bound // _UNIT))
            if self.at_least >= length:
                return
            likely += sorted(set(checked.links).difference(likely))

    def shorter_than(
        self, length: int, fault_in: Callable[[list[int]], int] = lambda _: 0
    ) -> list[int] | None:
        """A shorter tour; or None, and then `at_least` is `length`.

        `fault_in` may turn a tour down, by saying how many of its first links spoil it.
        """
        limit = (length - 1) * _UNIT
        # A tour with the parity of `length` must be two shorter, so its last link costs one more.
        links = [
            (cost + _UNIT if b == self._end and self._is_odd[a] == length % 2 else cost, a, b)
            for cost, a, b in self._links()
        ]
        root = Part([], links, self._fees)
        parts = [self._narrowed(root, self._shortest_tree(root), limit)]
        tries = _FIRST_TRIES
        while parts and self.at_least < length:
            part = parts.pop()
            tree = self._tune(part, limit, tries, tries // 6)
            tries = _LATER_TRIES
            if tree.bound > limit:
                continue
            part = self._narrowed(part, tree, limit)
            if any(tree.excess):
                parts += self._split(part, self._doubtful_link(tree))
                continue
            tour = self._as_tour(part.needed + tree.links)
            faulty = fault_in(tour)
            if not faulty:
                return tour
            free = {frozenset(link[1:]): link for link in tree.links}
            for pair in map(frozenset, pairwise(tour[: faulty + 1])):
                if pair in free:  # the tours that begin in the same way up to here, and then differ
                    without, part = self._split(part, free[pair])
                    parts.append(without)
        self.at_least = length
        return None

    def _links(self) -> list[Link]:
        far = self._distances
        end = self._end
        self._budget.spend(end * end)
        pairs = ((a, b) for b in range(end + 1) for a in range(b) if (a, b) != (0, end))
        return [(far[a][b] * _UNIT, a, b) for a, b in pairs]

    def _shortest_tree(self, part: Part) -> Tree:
        """Kruskal's way: take the cheapest link that joins two groups, until there is one group."""
        needed, allowed, fees = part
        self._budget.spend(len(allowed) + 3 * len(fees))
        groups = [[place] for place in range(len(fees))]
        excess = [-links for links in self._wanted]
        links = []
        total = 0
        missing = self._end
        for link in needed + sorted(allowed, key=lambda it: it[0] + fees[it[1]] + fees[it[2]]):
            cost, a, b = link
            large = groups[a]
            if large is not (small := groups[b]):
                if len(large) < len(small):
                    large, small = small, large
                large += small
                for place in small:
                    groups[place] = large
                links.append(link)
                total += cost
                excess[a] += 1
                excess[b] += 1
                missing = missing - 1
                if not missing:
                    break
        if missing or links[: len(needed)] != needed:
            return Tree(_NEVER, [], excess, fees)
        return Tree(total + sum(map(mul, fees, excess)), links[len(needed) :], excess, fees)

    def _tune(self, part: Part, limit: int, tries: int, patience: int) -> Tree:
        """Raise the fee where the tree has too many links, and lower it where it has too few."""
        best = tree = self._shortest_tree(part)
        self._uses = Counter(tree.links)
        boldness, overshoot = _BOLD if len(part.fees) <= _MOST_FOR_BOLD else _CAREFUL
        waited = 0
        push = [0] * len(part.fees)
        for _ in range(tries):
            if tree.bound > limit or not any(tree.excess):
                return tree
            push = [4 * now + old * 3 // 10 for now, old in zip(tree.excess, push, strict=True)]
            step = boldness * (limit + overshoot - tree.bound) // (sum(map(mul, push, push)) or 1)
            fees = [fee + step * it // 16 for fee, it in zip(tree.fees, push, strict=True)]
            tree = self._shortest_tree(part._replace(fees=fees))
            self._uses.update(tree.links)
            if tree.bound > best.bound:
                best = tree
                waited = 0
            elif (waited := waited + 1) >= patience:
                boldness = boldness * 2 // 3
                waited = 0
        return tree if tree.bound <= limit and not any(tree.excess) else best

    def _narrowed(self, part: Part, tree: Tree, limit: int) -> Part:
        """Without the links that would lift the bound past the limit if they were used."""
        fees = tree.fees
        count = len(tree.fees)
        self._budget.spend(count * count // 3 + len(part.allowed))
        # Using a link pushes out the dearest one on the tree's way between its two places.
        dearest = [[0] * count for _ in fees]
        groups = [[place] for place in range(count)]
        for number, (cost, a, b) in enumerate(part.needed + tree.links):
            price = -_NEVER if number < len(part.needed) else cost + fees[a] + fees[b]
            for one in groups[a]:
                for other in groups[b]:
                    dearest[one][other] = dearest[other][one] = price
            joined = groups[a] + groups[b]
            for place in joined:
                groups[place] = joined
        slack = limit - tree.bound
        allowed = [
            it
            for it in part.allowed
            if it[0] + fees[it[1]] + fees[it[2]] - dearest[it[1]][it[2]] <= slack
        ]
        return Part(part.needed, allowed, fees)

    def _doubtful_link(self, tree: Tree) -> Link:
        """A long one that the trees of the latest tuning disagreed on."""
        uses = self._uses
        trees = max(self._uses.values())
        return max(
            tree.links, key=lambda it: min(uses[it], trees - uses[it]) * (it[0] or _END_DOUBT)
        )

    def _split(self, part: Part, link: Link) -> list[Part]:
        """The tours without a link, and those with it."""
        rest = [it for it in part.allowed if it != link]
        needed = [*part.needed, link]
        ends = Counter(place for other in needed for place in other[1:])
        full = {place for place in link[1:] if ends[place] == self._wanted[place]}
        with_it = [it for it in rest if it[1] not in full and it[2] not in full]
        return [part._replace(allowed=rest), Part(needed, with_it, part.fees)]

    def _as_tour(self, links: list[Link]) -> list[int]:
        tour = [0]
        while links:
            links.remove(link := next(it for it in links if tour[-1] in it[1:]))
            tour.append(link[1] + link[2] - tour[-1])
        return tour
