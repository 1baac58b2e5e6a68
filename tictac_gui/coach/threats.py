"""Lines that are one or two moves from a win. Exact under both rules."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from tictac_gui.model import Cell, Line, Mark, Position


@dataclass(frozen=True)
class Threat:
    """Playing `cell` completes `line`."""

    cell: Cell
    line: Line


@dataclass(frozen=True)
class Fork:
    """Playing `cell` leaves `threats` on two or more different cells."""

    cell: Cell
    threats: tuple[Threat, ...]


def threats_of(position: Position, mark: Mark) -> tuple[Threat, ...]:
    """One for each cell where `mark` would win at once."""
    return tuple(
        Threat(cell, position.lines_won(cell, mark)[0]) for cell in position.winning_cells(mark)
    )


def forks_of(position: Position, mark: Mark) -> tuple[Fork, ...]:
    """The moves by which `mark` would make two new threats, whoever could win first."""
    ready = position.winning_cells(mark)
    windows = Counter(cell for line in position.open_windows(mark, 2) for cell in line)
    mover = position if position.turn is mark else position.passed()
    forks = []
    for cell, count in windows.items():
        if count > 1 and not position.mark_at(cell) and cell not in ready:
            new = tuple(t for t in threats_of(mover.play(cell), mark) if t.cell not in ready)
            if len(new) > 1:
                forks.append(Fork(cell, new))
    return tuple(sorted(forks, key=lambda fork: (fork.cell.y, fork.cell.x)))


def winning_forks(position: Position) -> tuple[Fork, ...]:
    """The forks of the side to move that leave the other side no win of its own."""
    must_block = set(position.winning_cells(position.turn.other))
    return tuple(fork for fork in forks_of(position, position.turn) if must_block <= {fork.cell})


@dataclass(frozen=True)
class Danger:
    """What the side to move faces: lines about to be completed or, failing those, forks."""

    threats: tuple[Threat, ...] = ()
    forks: tuple[Fork, ...] = ()

    @property
    def cells(self) -> list[Cell]:
        """Where the other side would like to play."""
        return [threat.cell for threat in self.threats] or [fork.cell for fork in self.forks]


def danger_in(position: Position) -> Danger | None:
    """None when nothing is threatened, or when the side to move can simply win."""
    if position.is_over or position.winning_cells(position.turn):
        return None
    other = position.turn.other
    if threats := threats_of(position, other):
        return Danger(threats=threats)
    # A fork takes four more marks to pay: this move, the fork, the block and the win.
    forks = forks_of(position, other) if position.empty_count >= 4 else ()
    return Danger(forks=forks) if forks else None
