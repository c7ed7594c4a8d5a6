"""Workarounds for terminals, threads and Textual. None of it is needed to follow the game."""
