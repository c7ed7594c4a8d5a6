"""Measures speed, and asserts nothing. Run it as `python -m tests.benchmark`."""
