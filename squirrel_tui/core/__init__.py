"""What both games stand on: the grid, its entities, the maze file and the Game protocol."""
