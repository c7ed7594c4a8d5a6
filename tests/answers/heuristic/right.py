from heapq import heappop, heappush


def distances(view, start):
    found = {start: 0}
    queue = [start]
    for cell in queue:
        for near in view.neighbours(cell).values():
            if near not in found:
                found[near] = found[cell] + 1
                queue.append(near)
    return found


def heuristic(view, state):
    found = distances(view, state.position)
    return max((found[nut] for nut in state.nuts), default=0)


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
