"""How another engine can fail. The messages are English; the window words each fault itself."""

from enum import StrEnum


class Fault(StrEnum):
    MISSING = "missing"
    CANNOT_START = "cannot start"
    NO_PYTHON = "no python"
    CRASH = "crash"
    HANG = "hang"
    FLOOD = "flood"
    ILLEGAL_MOVE = "illegal move"
    REFUSED = "refused"
    WIN_LENGTH = "win length"


_WORDS = {
    Fault.MISSING: "was not found",
    Fault.CANNOT_START: "could not be started",
    Fault.NO_PYTHON: "needs Python, which was not found",
    Fault.CRASH: "crashed",
    Fault.HANG: "did not answer in time",
    Fault.FLOOD: "flooded its output",
    Fault.ILLEGAL_MOVE: "made an illegal move",
    Fault.REFUSED: "refused this board or its rules",
    Fault.WIN_LENGTH: "plays only five in a row",
}


class EngineError(Exception):
    """`detail` is the engine's or the system's own words, and may be empty.

    The message is a predicate, to follow the engine's name.
    """

    def __init__(self, fault: Fault, detail: str = "") -> None:
        self.fault = fault
        self.detail = detail[:120]
        super().__init__(_WORDS[fault] + (f" ({self.detail})" if detail else ""))


class Stopped(Exception):
    """The caller's Stop was set. The protocol cannot ask for a move early, so there is none."""
