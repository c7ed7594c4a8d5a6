"""What any game promises: commands, events, a view and a coach."""
