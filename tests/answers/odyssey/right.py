WORST_FIRST = ["Wolf", "Boar", "Elk", "Hare", "GEM"]


def move(view):
    ways = {way: cell for way, cell in view.neighbours(view.position).items() if way in "rd"}
    for way, cell in ways.items():
        if cell not in view.seen and cell != view.exit:
            return way + "?"
    return max(ways, key=lambda way: WORST_FIRST.index(view.seen.get(ways[way], "GEM")))
