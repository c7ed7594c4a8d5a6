"""Running students' bots, scoring them, and marking replays."""
