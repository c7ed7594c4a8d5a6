def move(view):
    """Return "u", "d", "l" or "r", or a whole route such as "rrd"."""
    # Begin with your search for the nearest nut, and let it count the tolls on each route.
    return "r"
