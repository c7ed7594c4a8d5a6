"""Errors, text, files and chance: what any program needs."""

__version__ = "1.1.0"
