"""Outlier Odyssey: its entities, rules and boards."""
