"""Running a student's bot in a process of its own, and scoring it."""
