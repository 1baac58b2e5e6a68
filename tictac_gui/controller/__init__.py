"""Owns the game. Uses QtCore only."""

from .controller import Controller
from .settings import Settings
from .snapshot import Refusal, Snapshot

__all__ = ["Controller", "Refusal", "Settings", "Snapshot"]
