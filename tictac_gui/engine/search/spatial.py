"""The spatial network, which gives a score and a move order. Its work is done in C, by
`spatial_steps.h`, so it exists only in the compiled kernel."""

# mypy: disable-error-code="name-defined, no-any-return"
# ruff: noqa: F821

from __future__ import annotations

try:
    import cython
except ImportError:
    from ..kernel import interpreted as cython

from ..kernel.memory import zeros
from .board import PatternBoard
from .constants import LIMIT, LOGIT

CACHED_SCORES = 1 << 16


class SpatialNet:
    """`roles` are X's and O's. It uses the processor's widest vectors, up to `widest` bits."""

    def __init__(
        self, board: PatternBoard, weights: bytes, roles: tuple[int, int], widest: int = 256
    ) -> None:
        if len(weights) != spatial_size(True):
            raise ValueError("the network's weights are not those of this kernel")
        self.board = board
        self.weights = weights
        self.memory = zeros("B", spatial_size(False))
        self.cached = zeros("Q", CACHED_SCORES)  # a key's upper bits, and its score in the low 16
        self.state = cython.address(self.memory[0])
        self.vector_bits = spatial_start(
            self.state,
            cython.address(self.weights[0]),
            board.rows,
            board.cols,
            roles[0],
            roles[1],
            widest,
        )

    def share_scores(self, other: SpatialNet) -> None:
        """Uses the cache of another thread's net. An entry is one word, so it needs no lock."""
        self.cached = other.cached

    def restart(self) -> None:
        """Call after the board's `load`."""
        spatial_restart(self.state, cython.address(self.board.cells[0]))

    def catch_up(self) -> None:
        """Updates wait until they are needed, and then skip the cells that are as they were."""
        spatial_catch_up(
            self.state,
            cython.address(self.board.cells[0]),
            cython.address(self.board.changes[0]),
            self.board.changes_at[self.board.accumulated_ply] // 3,
            self.board.changes_at[self.board.ply] // 3,
            self.board.key,
        )
        self.board.accumulated_ply = self.board.ply

    def expect(self, key: int) -> None:
        """Starts fetching the key's cached score, while the move is still being made."""
        prefetch(cython.address(self.cached[key & (CACHED_SCORES - 1)]))

    def score(self) -> int:
        """For the side to move."""
        slot = self.board.key & (CACHED_SCORES - 1)
        entry = self.cached[slot]
        if entry and entry >> 16 == self.board.key >> 16:
            lifted = entry & 0xFFFF
        else:
            self.catch_up()
            lifted = spatial_score(self.state, LOGIT, LIMIT) + 0x8000
            self.cached[slot] = self.board.key >> 16 << 16 | lifted
        return lifted - 0x8000

    def rank(self, entries: object, count: int) -> None:
        """Adds its policy to so many of the move picker's entries, from that address on."""
        self.catch_up()
        spatial_rank(self.state, self.board.turn, entries, count)
