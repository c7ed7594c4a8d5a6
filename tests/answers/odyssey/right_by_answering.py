GAIN = {"Wolf": -4, "Boar": -3, "Elk": -2, "Hare": -1, "GEM": 1}


def move(view):
    row, column = view.position
    if row == view.rows:
        return "r"
    if column == view.columns:
        return "d"
    below = view.seen.get((row + 1, column))
    right = view.seen.get((row, column + 1))
    if below is None:
        return "d?n"
    if right is None:
        return "r?n"
    if GAIN[below] == GAIN[right]:
        return "d" if row < column else "r"
    return "d" if GAIN[below] > GAIN[right] else "r"
