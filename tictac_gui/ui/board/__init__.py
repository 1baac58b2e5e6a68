"""The board: its cells, and the painting that pictures of it share."""
