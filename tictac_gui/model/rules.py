"""The board's shape and what counts as a win, and how those are written down."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache

from .cells import Cell
from .errors import BadRulesError
from .rule_sets import Caro, Exact, Gravity, Renju, RuleSet

MIN_SIDE = 3
MAX_SIDE = 32
MIN_WIN_LENGTH = 3


class Rule(StrEnum):
    """The values are stored, and are the command line's words."""

    FREESTYLE = "freestyle"
    EXACT = "exact"
    RENJU = "renju"
    CARO = "caro"
    GRAVITY = "gravity"

    @property
    def needs_five(self) -> bool:
        return self in (Rule.RENJU, Rule.CARO)

    def usual_shape(self, side: int) -> tuple[int, int]:
        """The rows and columns when none are given. A rule with no board of its own has `side`."""
        if self is Rule.GRAVITY:
            return 6, 7
        return (15, 15) if self.needs_five else (side, side)

    def usual_win_length(self, rows: int, cols: int) -> int:
        return 5 if self.needs_five else min(4 if self is Rule.GRAVITY else 5, rows, cols)


_RULE_SETS: dict[Rule, type[RuleSet]] = {
    Rule.FREESTYLE: RuleSet,
    Rule.EXACT: Exact,
    Rule.RENJU: Renju,
    Rule.CARO: Caro,
    Rule.GRAVITY: Gravity,
}
# Stored tallies and solved puzzles hold the first two rules as numbers.
_NUMBERS = {Rule.FREESTYLE: "0", Rule.EXACT: "1"}


@lru_cache(maxsize=16)
def _rule_set(rule: Rule, rows: int, cols: int, win_length: int) -> RuleSet:
    return _RULE_SETS[rule](rows, cols, win_length)


@dataclass(frozen=True, slots=True)
class Rules:
    """Valid by construction."""

    rows: int = 3
    cols: int = 3
    win_length: int = 3
    rule: Rule = Rule.FREESTYLE
    rule_set: RuleSet = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        for name, side in (("rows", self.rows), ("columns", self.cols)):
            if not MIN_SIDE <= side <= MAX_SIDE:
                raise BadRulesError(f"a board has {MIN_SIDE} to {MAX_SIDE} {name}, not {side}")
        longest = max(self.rows, self.cols)
        if self.rule.needs_five and self.win_length != 5:
            raise BadRulesError(f"{self.rule} needs a win length of 5, not {self.win_length}")
        if not MIN_WIN_LENGTH <= self.win_length <= longest:
            raise BadRulesError(
                f"the win length must be from {MIN_WIN_LENGTH} up to the longer side "
                f"({longest}), not {self.win_length}"
            )
        rule_set = _rule_set(self.rule, self.rows, self.cols, self.win_length)
        object.__setattr__(self, "rule_set", rule_set)

    @classmethod
    def usual(
        cls,
        rule: Rule = Rule.FREESTYLE,
        rows: int | None = None,
        cols: int | None = None,
        win_length: int | None = None,
        *,
        side: int = 15,
    ) -> Rules:
        """Fills in what is not given, as is usual under `rule`. Raises BadRulesError."""
        usual_rows, usual_cols = rule.usual_shape(side)
        rows, cols = usual_rows if rows is None else rows, usual_cols if cols is None else cols
        length = rule.usual_win_length(rows, cols) if win_length is None else win_length
        return cls(rows, cols, length, rule)

    @classmethod
    def from_text(cls, text: str) -> Rules:
        """Raises ValueError."""
        rows, cols, win_length, name = text.split()
        rule = next((rule for rule, number in _NUMBERS.items() if number == name), None)
        return cls(int(rows), int(cols), int(win_length), rule or Rule(name))

    def to_text(self) -> str:
        """Like `15 15 5 renju`. It is stored, so it never changes."""
        return f"{self.rows} {self.cols} {self.win_length} {_NUMBERS.get(self.rule, self.rule)}"

    @classmethod
    def from_json(cls, facts: Mapping[str, object], **given: int | Rule | None) -> Rules:
        """`given` holds arguments of `usual`, for what `facts` omits. Raises BadRulesError."""
        kinds = {"rows": int, "cols": int, "k": int, "exact": bool, "rule": str}
        for key in kinds.keys() & facts.keys():
            if type(facts[key]) is not kinds[key] or (key == "rule" and facts[key] not in [*Rule]):
                raise BadRulesError(f'"{key}" cannot be {str(facts[key])[:20]}')
        rule = given.get("rule") or Rule.FREESTYLE
        if facts.get("exact"):
            rule = Rule.EXACT
        elif "exact" in facts and rule is Rule.EXACT:
            rule = Rule.FREESTYLE
        names = {"rows": "rows", "cols": "cols", "k": "win_length"}
        numbers = [facts.get(key, given.get(name)) for key, name in names.items()]
        rows, cols, length = (n if isinstance(n, int) else None for n in numbers)
        return cls.usual(Rule(str(facts.get("rule", rule))), rows, cols, length)

    def to_json(self) -> dict[str, object]:
        shape = {"rows": self.rows, "cols": self.cols, "k": self.win_length}
        return {**shape, "exact": self.exact, "rule": str(self.rule)}

    @property
    def exact(self) -> bool:
        return self.rule is Rule.EXACT

    @property
    def has_gravity(self) -> bool:
        return self.rule is Rule.GRAVITY

    @property
    def cell_count(self) -> int:
        return self.rows * self.cols

    @property
    def has_numbered_cells(self) -> bool:
        """Whether the cells go by the keys 1 to 9."""
        return self.rows == self.cols == 3 and not self.has_gravity

    @property
    def allows_swap2(self) -> bool:
        """Whether five marks can be placed freely, with a game still to play."""
        return self.win_length > 3 and min(self.rows, self.cols) >= 5 and not self.has_gravity

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.cols and 0 <= cell[1] < self.rows

    def cells(self) -> Iterator[Cell]:
        """In reading order."""
        return (Cell(x, y) for y in range(self.rows) for x in range(self.cols))
