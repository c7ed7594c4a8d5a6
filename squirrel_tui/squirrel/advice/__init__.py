"""Previews, hints and the review."""
