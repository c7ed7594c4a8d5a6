from collections import deque


def move(view):
    routes = {view.position: ""}
    queue = deque([view.position])
    while queue:
        cell = queue.popleft()
        if cell in view.nuts:
            return routes[cell]
        for direction, near in view.neighbours(cell).items():
            if near not in routes:
                routes[near] = routes[cell] + direction
                queue.append(near)
    return None
