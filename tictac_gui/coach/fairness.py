"""Whether the first player can force a win on an empty board."""

from __future__ import annotations

from dataclasses import dataclass

from tictac_gui.engine.limits import Limits
from tictac_gui.engine.solver import Solver
from tictac_gui.model import Position, Rules, Verdict

from .published import published_result

FAIRNESS_SECONDS = 2.0


@dataclass(frozen=True)
class Fairness:
    verdict: Verdict
    """For the first player."""
    credit: str | None = None
    """Who published it; None when it was proved here, or is not known."""


def fairness(solver: Solver, rules: Rules, limits: Limits) -> Fairness:
    if published := published_result(rules):
        return Fairness(published.verdict, published.credit)
    return Fairness(solver.solve(Position.start(rules), limits).verdict)
