"""A search problem, and two ways to search one.

Each search yields the goals that it finds, the best first. Take the first with `next`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Generic, TypeVar

S = TypeVar("S", bound=Hashable)
A = TypeVar("A")


class Problem(ABC, Generic[S, A]):
    """A start, the ways on from each state, and a goal. Only A* asks for the rest."""

    start: S

    @abstractmethod
    def successors(self, state: S) -> Iterable[tuple[A, S]]:
        """Each action that can be taken, with the state that it leads to."""

    @abstractmethod
    def is_goal(self, state: S) -> bool: ...

    def cost(self, action: A) -> int:
        return 1

    def heuristic(self, state: S) -> int:
        """A guess at the cost still to come, which must never be too high."""
        return 0

    def tie_break(self, state: S, cost: int) -> tuple[float, ...]:
        """Among states that look equally good, the one with the lowest of these goes first."""
        return ()

    def is_dominated(self, state: S, cost: int) -> bool:
        """Whether some other state, met already, is sure to do at least as well."""
        return False


@dataclass(slots=True)
class Node(Generic[S, A]):
    """A state, and how the search got there."""

    state: S
    cost: int = 0
    came_from: tuple[Node[S, A], A] | None = None

    def actions(self) -> list[A]:
        """From the start to here."""
        node = self
        actions = []
        while node.came_from:
            node, action = node.came_from
            actions.append(action)
        return actions[::-1]


def breadth_first(problem: Problem[S, A]) -> Iterator[Node[S, A]]:
    """The goals, by the fewest actions."""
    frontier: deque[Node[S, A]] = deque([Node(problem.start)])
    reached = {problem.start}
    while frontier:
        node = frontier.popleft()
        if problem.is_goal(node.state):
            yield node
        for action, state in problem.successors(node.state):
            if state not in reached:
                reached.add(state)
                frontier.append(Node(state, node.cost + 1, (node, action)))


def a_star(problem: Problem[S, A]) -> Iterator[Node[S, A]]:
    """The goals, by the least cost. With no heuristic this is Dijkstra's search."""
    start: Node[S, A] = Node(problem.start)
    arrivals = count()  # the last tie-break, so that two nodes are never compared
    frontier = [(0, problem.tie_break(start.state, 0), next(arrivals), start)]
    cheapest = {start.state: 0}
    while frontier:
        node = heappop(frontier)[-1]
        if node.cost > cheapest[node.state]:  # a better way here has turned up since
            continue
        if problem.is_goal(node.state):
            yield node
        for action, state in problem.successors(node.state):
            cost = node.cost + problem.cost(action)
            if cost < cheapest.get(state, inf) and not problem.is_dominated(state, cost):
                cheapest[state] = cost
                rank = cost + problem.heuristic(state), problem.tie_break(state, cost)
                heappush(frontier, (*rank, next(arrivals), Node(state, cost, (node, action))))
