"""Problems, and the searches that solve them. Nothing here knows a game."""
