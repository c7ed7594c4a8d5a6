"""How the pieces look, and what they are called."""
