def heuristic(view, state):
    return 0
