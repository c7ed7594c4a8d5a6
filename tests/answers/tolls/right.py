from collections import deque


def move(view):
    """To the nearest nut that it can afford to reach."""
    start = (view.position, view.points)
    routes = {start: ""}
    queue = deque([start])
    while queue:
        cell, points = state = queue.popleft()
        if cell in view.nuts:
            return routes[state]
        for direction, near in view.neighbours(cell).items():
            after = (near, points + view.cashews.get(near, 0))
            if after[1] >= 0 and after not in routes:
                routes[after] = routes[state] + direction
                queue.append(after)
    return None
