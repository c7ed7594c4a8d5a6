"""Previews, hints and the review on an open map."""
