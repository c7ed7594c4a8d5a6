"""Errors, text, files and chance: what any program needs."""

__version__ = "1.4.0"
