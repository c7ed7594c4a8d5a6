"""The exercises: their kits, the fixtures of their tests, and marking a class by a test."""
