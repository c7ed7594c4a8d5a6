"""What a game remembers: its dealt board, its start, its turns, and its stored form."""
