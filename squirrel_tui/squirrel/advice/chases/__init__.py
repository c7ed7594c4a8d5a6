"""Advice on a chase: a best route is played, cut into stages, and each is told as an idea."""
