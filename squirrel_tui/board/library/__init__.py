"""Where boards and pieces come from: the packs, the calendar, and a file of the user's pieces."""
