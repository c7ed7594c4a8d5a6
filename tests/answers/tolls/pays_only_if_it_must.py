def route(view, avoided):
    routes = {view.position: ""}
    cells = [view.position]
    for cell in cells:
        if cell in view.nuts:
            return routes[cell]
        for direction, near in view.neighbours(cell).items():
            if near not in routes and near not in avoided:
                routes[near] = routes[cell] + direction
                cells.append(near)
    return None


def move(view):
    return route(view, view.cashews) or route(view, ())
