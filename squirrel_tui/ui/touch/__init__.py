"""All that knows of a finger: its words, its buttons, and what each touch means."""
