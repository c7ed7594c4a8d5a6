def heuristic(view, state):
    here = state.position
    nuts = set(state.nuts)
    total = 0
    while nuts:
        steps, here = min((abs(it[0] - here[0]) + abs(it[1] - here[1]), it) for it in nuts)
        nuts.remove(here)
        total += steps
    return total
