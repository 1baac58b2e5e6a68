"""Why a move is worth playing. Every reason is checked against the position it is given for."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto

from tictac_gui.model import Cell, Position, Verdict

from .threats import Fork, Threat, danger_in, forks_of, threats_of, winning_forks


class Why(Enum):
    WINS = auto()
    """Completes a line."""
    BLOCKS = auto()
    """Takes the only cell where the other side would win."""
    BLOCKS_ONE = auto()
    """Takes one of several such cells, so the game is lost all the same."""
    FORKS = auto()
    """Makes two threats, and the other side cannot win first."""
    STOPS_FORK = auto()
    """The other side had a fork to play, and now has none."""
    GAINS_TIME = auto()
    """The other side has a fork to play, but must first block on a cell that is not one."""
    FORCES_WIN = auto()
    """Proved to win within `moves`."""
    KEEPS_WIN = auto()
    """Proved to win, in a number of moves that is not known."""
    KEEPS_DRAW = auto()
    """Proved to draw, and no move does better."""
    RESISTS = auto()
    """Every move is proved to lose."""
    PARRIES = auto()
    """The other side had a forced win coming. None was found after this move: not a proof."""
    PREFERRED = auto()
    """Only the computer's preference."""


_KEEPS = {
    Verdict.WIN: Why.KEEPS_WIN,
    Verdict.DRAW: Why.KEEPS_DRAW,
    Verdict.LOSS: Why.RESISTS,
    Verdict.UNKNOWN: Why.PREFERRED,
}


@dataclass(frozen=True)
class Reason:
    """A move, and the facts that its explanation speaks of."""

    cell: Cell
    why: Why
    verdict: Verdict = Verdict.UNKNOWN
    """The mover's proved value after the move."""
    own: tuple[Threat, ...] = ()
    """The mover's lines that it completes or threatens."""
    theirs: tuple[Threat, ...] = ()
    """The other side's lines that it answers."""
    their_move: Cell | None = None
    """Where the other side's fork or forced win would have begun."""
    moves: int = 0
    """The mover's own moves to the win, this one included, against any defence."""
    line: tuple[Cell, ...] = ()
    """Play from this move to that win."""


def plain_reason(position: Position, cell: Cell) -> Reason | None:
    """What can be seen of a move without a search."""
    mover = position.turn
    after = position.play(cell)
    if after.winner:
        won = tuple(Threat(cell, line) for line in after.winning_lines)
        return Reason(cell, Why.WINS, Verdict.WIN, own=won, moves=1)
    theirs = threats_of(position, mover.other)
    if theirs and cell not in (threat.cell for threat in theirs):
        return None
    if len(theirs) > 1:
        return Reason(cell, Why.BLOCKS_ONE, Verdict.LOSS, theirs=theirs)
    if theirs:
        return Reason(cell, Why.BLOCKS, theirs=theirs)
    own = threats_of(after, mover)
    if len(own) > 1:
        line = (cell, own[0].cell, own[1].cell)
        return Reason(cell, Why.FORKS, Verdict.WIN, own=own, moves=2, line=line)
    danger = danger_in(position)
    if danger is None:
        return None
    fork = _nearest_fork(danger.forks, cell)
    if not forks_of(after, mover.other):
        return Reason(cell, Why.STOPS_FORK, theirs=fork.threats, their_move=fork.cell)
    if own and not winning_forks(after):
        return Reason(cell, Why.GAINS_TIME, own=own, their_move=fork.cell)
    return None


def urgent_reason(position: Position) -> Reason | None:
    """A win, a block or a winning fork: each is as good as any move there is."""
    cells = position.winning_cells(position.turn) or position.winning_cells(position.turn.other)
    cells = cells or [fork.cell for fork in winning_forks(position)]
    return plain_reason(position, cells[0]) if cells else None


def reason_for_best(position: Position, cell: Cell, verdict: Verdict) -> Reason:
    """For a move that keeps the position's `verdict`, or is preferred where that is unknown."""
    if seen := plain_reason(position, cell):
        return seen if verdict is Verdict.UNKNOWN else replace(seen, verdict=verdict)
    return Reason(cell, _KEEPS[verdict], verdict)


def _nearest_fork(forks: tuple[Fork, ...], cell: Cell) -> Fork:
    """The fork that best shows what a move on `cell` was for."""
    return max(forks, key=lambda f: (f.cell == cell, any(t.cell == cell for t in f.threats)))
