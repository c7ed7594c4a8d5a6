"""Hungry Squirrel: its entities, rules, solver and boards."""
