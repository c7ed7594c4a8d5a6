from collections import deque


def heuristic(view, state):
    """At least how many moves it takes to win from this state."""
    return 0


def move(view):
    routes = {view.state: ""}
    queue = deque([view.state])
    while queue:
        state = queue.popleft()
        if state.won:
            return routes[state]
        for direction, after in view.successors(state):
            if after not in routes:
                routes[after] = routes[state] + direction
                queue.append(after)
    return None
