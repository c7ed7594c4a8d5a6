def move(view):
    """Along the top and down the side, whatever is there."""
    return "r" if "r" in view.legal_moves else "d"
