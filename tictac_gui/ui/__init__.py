"""The window and everything in it. Widgets draw snapshots and hold no game state."""
