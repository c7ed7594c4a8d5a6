"""Errors, text, files and chance: what any program needs."""

__version__ = "1.3.0"
