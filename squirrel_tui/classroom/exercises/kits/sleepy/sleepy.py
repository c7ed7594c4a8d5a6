from squirrel_tui import Fox


class SleepyFox(Fox):
    """So far, it never sleeps."""
