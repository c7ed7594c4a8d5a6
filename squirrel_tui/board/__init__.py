"""Cells, entities, the maze, and its files."""
