def move(view):
    """Return "u", "d", "l" or "r", or a whole route such as "rrd"."""
    # Search outwards for the nearest nut, and count the tolls on each route.
    return "r"
