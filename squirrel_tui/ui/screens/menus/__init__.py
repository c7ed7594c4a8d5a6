"""The main menu and the lists that it leads to."""
