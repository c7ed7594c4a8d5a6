import heapq


def move(view):
    """Dijkstra's search, in which a toll counts as half a move."""
    frontier = [(0, "", view.position, view.points)]
    richest = {}
    while frontier:
        cost, route, cell, points = heapq.heappop(frontier)
        if cell in view.nuts:
            return list(route)
        if points <= richest.get(cell, -1):
            continue
        richest[cell] = points
        for direction, near in view.neighbours(cell).items():
            toll = view.cashews.get(near, 0)
            step = 1.5 if toll else 1
            heapq.heappush(frontier, (cost + step, route + direction, near, points + toll))
    return []
