"""The menu: what it lists, and its screen."""
