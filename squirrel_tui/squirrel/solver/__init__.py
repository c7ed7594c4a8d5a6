"""Finding par: the fewest moves that win and, among such routes, the one with the most points."""
