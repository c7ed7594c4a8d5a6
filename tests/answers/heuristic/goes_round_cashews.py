def distances(view, start):
    found = {start: 0}
    queue = [start]
    for cell in queue:
        for near in view.neighbours(cell).values():
            if near not in found and near not in view.cashews:
                found[near] = found[cell] + 1
                queue.append(near)
    return found


def heuristic(view, state):
    found = distances(view, state.position)
    return max((found[nut] for nut in state.nuts), default=0)
