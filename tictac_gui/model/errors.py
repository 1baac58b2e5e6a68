"""What the rules refuse. The messages are English; the window words each type itself."""


class BadRulesError(ValueError):
    """A board size or win length outside the limits."""


class BadCellError(ValueError):
    """Text that does not name a cell."""


class IllegalMoveError(ValueError):
    """A move that the position does not allow."""


class OffBoardError(IllegalMoveError):
    """The cell is outside the board."""


class OccupiedError(IllegalMoveError):
    """The cell already holds a mark."""


class GameOverError(IllegalMoveError):
    """The game has ended."""
