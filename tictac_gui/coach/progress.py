"""How far each person has come: lessons, puzzles, and the mistakes that are yet to be corrected."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple

from tictac_gui.model import Cell, Game, Mark, Position, Rules, as_move, moves_json
from tictac_gui.storage import Store
from tictac_gui.storage.store import LARGEST_EXTRA

from .judgements import Judgement
from .lessons import Lesson
from .puzzles import Goal, Puzzle
from .stored import BAD_JSON, judgement_from_json, judgement_json

MOST_STARS = 3
MISTAKES_A_GAME = 5
MOST_KEPT_MISTAKES = 20
RUN = 3
"""This many solved in a row lead to the next length."""
REST = 3
"""How many other puzzles come before a missed one returns."""
MOST_MISSED = 10
MOST_MARKS = 120
"""A missed puzzle with more is not kept, since the store has little room."""


@dataclass(frozen=True)
class PuzzleProgress:
    """With the puzzles of one board."""

    lengths: Mapping[Goal, int] = field(default_factory=dict)
    run: int = 0
    missed: tuple[tuple[int, Puzzle], ...] = ()
    """Each with the number of puzzles that it has still to wait."""

    def length(self, goal: Goal) -> int:
        return self.lengths.get(goal, goal.lengths[0])

    def with_length(self, goal: Goal, length: int) -> PuzzleProgress:
        return replace(self, lengths={**self.lengths, goal: length}, run=0)

    def due(self, goal: Goal) -> Puzzle | None:
        return next((p for wait, p in self.missed if wait <= 0 and p.goal is goal), None)

    def after_posing(self, puzzle: Puzzle) -> PuzzleProgress:
        """One that comes back and is skipped waits again."""
        missed = tuple((REST if p == puzzle else wait - 1, p) for wait, p in self.missed)
        return replace(self, missed=missed)

    def after_missing(self, puzzle: Puzzle) -> PuzzleProgress:
        if len(puzzle.position.board) - puzzle.position.empty_count > MOST_MARKS:
            return replace(self, run=0)
        missed = (*self._others(puzzle), (REST, puzzle))
        return replace(self, run=0, missed=missed[-MOST_MISSED:])

    def after_solving(self, puzzle: Puzzle, offered: Sequence[int]) -> PuzzleProgress:
        """At the first try and with no hint. `offered` holds the lengths that the board has."""
        solved = replace(self, run=self.run + 1, missed=self._others(puzzle))
        longer = [length for length in offered if length > self.length(puzzle.goal)]
        return (
            solved.with_length(puzzle.goal, longer[0]) if solved.run >= RUN and longer else solved
        )

    def _others(self, puzzle: Puzzle) -> tuple[tuple[int, Puzzle], ...]:
        return tuple((wait, each) for wait, each in self.missed if each != puzzle)

    def to_json(self) -> dict[str, object]:
        missed = [
            [wait, p.goal, p.moves, p.solutions, p.position.turn, *map(p.position.cells_of, Mark)]
            for wait, p in self.missed
        ]
        return {"lengths": dict(self.lengths), "run": self.run, "missed": missed}

    @classmethod
    def from_json(cls, facts: Any, rules: Rules) -> PuzzleProgress:
        """What cannot be read is a fresh start."""
        try:
            lengths = {Goal(goal): n for goal, n in facts["lengths"].items()}
            missed = []
            for wait, goal, moves, solutions, turn, xs, os in facts["missed"]:
                position = Position.set_up(rules, _cells(xs), _cells(os), Mark(turn))
                puzzle = Puzzle(position, int(moves), _cells(solutions), Goal(goal))
                missed.append((int(wait), puzzle))
            lengths = {goal: n for goal, n in lengths.items() if n in goal.lengths}
            return cls(lengths, int(facts["run"]), tuple(missed))
        except BAD_JSON:
            return cls()


class Mistake(NamedTuple):
    position: Position
    judgement: Judgement
    """Of the move that was played there. It has a flaw."""

    def to_json(self) -> list[object]:
        position, played = self
        marks = [position.turn, *map(position.cells_of, Mark)]
        move = [played.index, *moves_json([played.move]), judgement_json(played)]
        return [position.rules.to_text(), *marks, *move]

    @classmethod
    def from_json(cls, facts: Any) -> Mistake:
        """Raises one of BAD_JSON."""
        rules, turn, xs, os, index, move, judged = facts
        position = Position.set_up(Rules.from_text(rules), _cells(xs), _cells(os), Mark(turn))
        after = position.play(as_move(move))
        return cls(position, judgement_from_json(judged, int(index), position, after))


def worst_mistakes(game: Game, judgements: Iterable[Judgement]) -> list[Mistake]:
    """The few flawed moves that cost most, in the order of play."""
    flawed = (each for each in judgements if each.flaw and each.better)
    worst = sorted(flawed, key=lambda j: (j.drop, j.index))[-MISTAKES_A_GAME:]
    worst.sort(key=lambda judgement: judgement.index)
    return [Mistake(game.at_move(each.index).position, each) for each in worst]


class Learner:
    """The stored progress of the person with this name, which may be empty.

    Release 1.1.0 kept one record for everybody. Each person starts from that, and never changes it.
    """

    def __init__(self, store: Store, name: str) -> None:
        self._store, self.name = store, name

    @property
    def stars(self) -> dict[Lesson, int]:
        """Of the lessons that are done."""
        done = self._store.extra("lessons")
        stars = {lesson: 1 for lesson in Lesson if isinstance(done, list) and lesson in done}
        with suppress(*BAD_JSON):
            own = self._read("stars") or {}
            stars |= {each: min(int(own[each]), MOST_STARS) for each in Lesson if each in own}
        return stars

    def earn(self, lesson: Lesson, stars: int) -> None:
        """The best result is kept."""
        had = self.stars
        self._write("stars", had | {lesson: max(stars, had.get(lesson, 0))})

    @property
    def solved_count(self) -> int:
        return self._store.solved_puzzle_count() + self._store.solved_puzzle_count(self.name)

    def has_solved(self, puzzle: Puzzle) -> bool:
        people = (None, self.name)
        return any(self._store.has_solved_puzzle(puzzle.position, each) for each in people)

    def add_solved(self, puzzle: Puzzle) -> None:
        if not self.has_solved(puzzle):
            self._store.add_solved_puzzle(puzzle.position, self.name)

    def has_solved_daily(self, rules: Rules, day: date) -> bool:
        return bool(self._read(f"daily {rules.to_text()}") == day.isoformat())

    def add_solved_daily(self, rules: Rules, day: date) -> None:
        self._write(f"daily {rules.to_text()}", day.isoformat())

    def puzzle_progress(self, rules: Rules) -> PuzzleProgress:
        name = f"puzzles {rules.to_text()}"
        return PuzzleProgress.from_json(self._read(name) or self._store.extra(name), rules)

    def keep_puzzle_progress(self, rules: Rules, progress: PuzzleProgress) -> None:
        self._write(f"puzzles {rules.to_text()}", progress.to_json())

    @property
    def mistakes(self) -> list[Mistake]:
        """The oldest first. One that cannot be read is left out."""
        mistakes = []
        for facts in self._mistakes_json:
            with suppress(*BAD_JSON):
                mistakes.append(Mistake.from_json(facts))
        return mistakes

    @property
    def mistake_count(self) -> int:
        return len(self._mistakes_json)

    def keep_mistakes(self, mistakes: Sequence[Mistake]) -> None:
        """The oldest make room. A Swap2 offer is not kept, since its stage would be lost."""
        new = [each for each in mistakes if not each.position.stage]
        self._write_mistakes([*self._mistakes_but(new), *new])

    def mark_corrected(self, mistake: Mistake) -> None:
        self._write_mistakes(self._mistakes_but([mistake]))

    @property
    def _mistakes_json(self) -> list[Any]:
        kept = self._read("mistakes")
        return kept if isinstance(kept, list) else []

    def _mistakes_but(self, others: Sequence[Mistake]) -> list[Mistake]:
        boards = {(each.position.rules, each.position.board) for each in others}
        return [m for m in self.mistakes if (m.position.rules, m.position.board) not in boards]

    def _write_mistakes(self, mistakes: Sequence[Mistake]) -> None:
        kept = [each.to_json() for each in mistakes[-MOST_KEPT_MISTAKES:]]
        while len(json.dumps(kept)) > LARGEST_EXTRA:
            del kept[0]
        self._write("mistakes", kept)

    def _read(self, what: str) -> Any:
        return self._store.extra(f"{what} of {self.name}")

    def _write(self, what: str, value: object) -> None:
        self._store.set_extra(f"{what} of {self.name}", value)


def _cells(pairs: list[list[int]]) -> tuple[Cell, ...]:
    return tuple(Cell(*pair) for pair in pairs)
