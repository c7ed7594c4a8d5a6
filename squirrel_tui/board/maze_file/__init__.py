"""The maze file: bytes become lines, the grid is told from the words around it, then checked."""
