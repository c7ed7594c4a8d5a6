"""Errors, text, files and chance: what any program needs."""
