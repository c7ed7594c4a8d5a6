import heapq
import itertools

STEPS = {}  # for each nut, the steps to it from each cell


def heuristic(view, state):
    if state.won:
        return 0
    nearest = min(STEPS[nut][state.position] for nut in state.nuts)
    return nearest + max(STEPS[one][other] for one in state.nuts for other in state.nuts)


def move(view):
    for nut in view.nuts:
        steps = STEPS[nut] = {nut: 0}
        cells = [nut]
        for cell in cells:
            for near in view.neighbours(cell).values():
                if near not in steps:
                    steps[near] = steps[cell] + 1
                    cells.append(near)
    ties = itertools.count()
    best = {view.state: ""}
    heap = [(0, next(ties), view.state)]
    while not (state := heapq.heappop(heap)[2]).won:
        for direction, after in view.successors(state):
            route = best[state] + direction
            if after not in best or len(route) < len(best[after]):
                best[after] = route
                heapq.heappush(heap, (len(route) + heuristic(view, after), next(ties), after))
    return best[state]
