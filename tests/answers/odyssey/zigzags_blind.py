def move(view):
    row, column = view.position
    return "d" if row < column else "r"
