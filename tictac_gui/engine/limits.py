"""How long a search may run."""

from __future__ import annotations

from array import array
from dataclasses import dataclass, field

from .kernel import budget


class Stop:
    """Ends a search from another thread. The search still answers with what it has."""

    def __init__(self) -> None:
        self.flag = array("i", [0])

    def set(self) -> None:
        self.flag[0] = 1

    def is_set(self) -> bool:
        return bool(self.flag[0])


@dataclass(frozen=True)
class Limits:
    """None is no limit. A search limited by nodes alone repeats exactly."""

    seconds: float | None = None
    nodes: int | None = None
    stop: Stop = field(default_factory=Stop)

    def start(self) -> budget.Budget:
        """A budget whose clock runs from now."""
        return budget.Budget(self.seconds, self.nodes, self.stop.flag)


def kernel_is_compiled() -> bool:
    return budget.COMPILED


def kernel_form() -> str:
    """The second line of every `--version`."""
    return f"kernel: {'compiled' if kernel_is_compiled() else 'interpreted'}"
