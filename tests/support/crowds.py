"""Boards with a fox, on which a game can go on for ever, or a search cannot end."""

PENNED_FOX = "********\n*@  A*F*\n********"
MANY_NUTS = "\n".join(["*F*" + "." * 47, "***@" + "." * 46, *["A" * 50] * 19, "A" * 48 + ".."])
MANY_FOXES = "\n".join(
    [*["F" * 50] * 19, "F" * 48 + "..", "*" * 50, *["." * 50] * 10, "@" + "." * 48 + "A"]
)
