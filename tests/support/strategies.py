"""Hypothesis strategies for boards."""

from hypothesis import strategies as st


@st.composite
def pictures(draw, cells="   *", pieces="AAPPCC", least=1, most=6):
    """A small maze file with an open border, a squirrel and at least one nut. Floor is dots."""
    rows, columns = draw(st.integers(1, 5)), draw(st.integers(2, 7))
    size = rows * columns
    grid = draw(st.lists(st.sampled_from(cells), min_size=size, max_size=size))
    places = draw(
        st.lists(st.integers(0, size - 1), min_size=1 + least, max_size=1 + most, unique=True)
    )
    for place in places[2:]:
        grid[place] = draw(st.sampled_from(pieces))
    grid[places[0]], grid[places[1]] = "@", draw(st.sampled_from("AP"))
    text = "".join(grid).replace(" ", ".")
    return "\n".join(text[first : first + columns] for first in range(0, size, columns))


routes = st.text("udlr", max_size=40)
