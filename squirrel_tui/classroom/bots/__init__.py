"""What a bot sees, how it plays a board, and how it is scored."""
