"""Finding the students in a class's download, and the work of each."""
