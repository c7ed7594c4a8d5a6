def move(view):
    routes = {view.state: ""}
    states = [view.state]
    for state in states:
        if state.won:
            return routes[state]
        for direction, after in view.successors(state):
            if after not in routes:
                routes[after] = routes[state] + direction
                states.append(after)
    return None
