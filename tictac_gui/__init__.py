"""Tictac: k-in-a-row on any board."""

__version__ = "2.0.0"
