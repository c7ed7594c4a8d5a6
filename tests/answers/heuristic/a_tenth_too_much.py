from heapq import heappop, heappush


def heuristic(view, state):
    row, column = state.position
    manhattan = max((abs(y - row) + abs(x - column) for y, x in state.nuts), default=0)
    return int(1.1 * manhattan)


def move(view):
    frontier = [(0, "", view.state)]
    expanded = set()
    while frontier:
        _, route, state = heappop(frontier)
        if state.won:
            return route
        if state not in expanded:
            expanded.add(state)
            for direction, after in view.successors(state):
                estimate = len(route) + 1 + heuristic(view, after)
                heappush(frontier, (estimate, route + direction, after))
    return None
