from collections import deque


def step_of(fox, squirrel, view, blocked):
    across = "r" if fox[1] < squirrel[1] else "l" if fox[1] > squirrel[1] else ""
    along = "d" if fox[0] < squirrel[0] else "u" if fox[0] > squirrel[0] else ""
    for direction in (across, along):
        cell = view.neighbours(fox).get(direction)
        if cell and cell not in blocked:
            return cell
    return fox


def result(state, cell, view):
    _, points, foxes, nuts, cashews = state
    if cell in nuts or cell in cashews:
        points += (view.nuts | view.cashews)[cell]
    nuts = nuts - {cell}
    cashews = cashews - {cell}
    if cell in foxes or points < 0:
        return None
    for fox in sorted(foxes) if nuts else ():
        foxes = foxes - {fox}
        for _ in range(2):
            fox = step_of(fox, cell, view, nuts | foxes)
            if fox == cell:
                return None
            if fox in cashews:
                cashews = cashews - {fox}
                break
        else:
            foxes = foxes | {fox}
    return cell, points, foxes, nuts, cashews


def move(view):
    sets = map(frozenset, (view.foxes, view.nuts, view.cashews))
    start = (view.position, view.points, *sets)
    routes = {start: ""}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        if not state[3]:
            return routes[state]
        for direction, cell in view.neighbours(state[0]).items():
            after = result(state, cell, view)
            if after and after not in routes:
                routes[after] = routes[state] + direction
                queue.append(after)
    return None
