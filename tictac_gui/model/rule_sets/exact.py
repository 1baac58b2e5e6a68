"""The rule sets under which a line must have just the right length."""

from ..marks import CODES, Mark
from .base import Fact, RuleSet


class Exact(RuleSet):
    """A longer line does not win."""

    facts = Fact.ANY_CELL | Fact.LINES_ONLY_CLOSE | Fact.MARKS_ARE_LOCAL | Fact.SYMMETRIC

    def is_spoilt(self, mark: Mark, before: int, after: int) -> bool:
        return CODES[mark] in (before, after)


class Caro(Exact):
    """Exactly five wins, unless the other side has closed both ends. The edge closes nothing."""

    def is_spoilt(self, mark: Mark, before: int, after: int) -> bool:
        return super().is_spoilt(mark, before, after) or before == after == CODES[mark.other]
