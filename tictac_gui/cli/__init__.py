"""The `tictac` and `pbrain-tictac` commands. Never imports Qt."""
