"""Making mazes, puzzles and riddles from a seed."""
