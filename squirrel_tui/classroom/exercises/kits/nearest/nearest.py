def move(view):
    """Return "u", "d", "l" or "r", or a whole route such as "rrd"."""
    # Search outwards from view.position, until you come to a cell in view.nuts.
    return "r"
