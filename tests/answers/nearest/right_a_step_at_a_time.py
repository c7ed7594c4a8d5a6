def move(view):
    distance = dict.fromkeys(view.nuts, 0)
    cells = list(view.nuts)
    for cell in cells:
        for near in view.neighbours(cell).values():
            if near not in distance and near not in view.cashews:
                distance[near] = distance[cell] + 1
                cells.append(near)
    ways = view.neighbours(view.position)
    return min(reversed(ways), key=lambda way: distance.get(ways[way], 1000))
