"""The editor, in which a player draws a board."""
