"""What the store takes and gives back."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from pathlib import PureWindowsPath
from typing import NamedTuple

from tictac_gui.model import Game, Mark, Rules


class PlayerKind(StrEnum):
    PERSON = "person"
    LEVEL = "level"
    ENGINE = "engine"


@dataclass(frozen=True, slots=True)
class Player:
    """`name` is a person's name (or empty), a level such as `medium`, or an engine's path."""

    kind: PlayerKind = PlayerKind.PERSON
    name: str = ""

    @property
    def is_person(self) -> bool:
        return self.kind is PlayerKind.PERSON

    @property
    def title(self) -> str | None:
        """What a game file calls this player. An engine's folder is left out."""
        if self.kind is PlayerKind.LEVEL:
            return f"Tictac {self.name.capitalize()}"
        if self.kind is PlayerKind.ENGINE:
            return PureWindowsPath(self.name).name  # Splits at either kind of slash.
        return self.name or None


@dataclass(frozen=True, slots=True)
class Players:
    """Who holds each mark. `first` is the mark of the one whom the tally shows first."""

    x: Player = Player()
    o: Player = Player(PlayerKind.LEVEL, "medium")
    first: Mark = Mark.X

    def __getitem__(self, mark: Mark) -> Player:
        return self.x if mark is Mark.X else self.o

    def swapped(self) -> Players:
        """The same two with the marks exchanged; the tally reads as before."""
        return Players(self.o, self.x, self.first.other)


@dataclass(frozen=True, slots=True)
class StoredGame:
    """`counts` is false for a game that stays out of the tally, such as an opened file."""

    game: Game
    players: Players = Players()
    counts: bool = True


class Tally(NamedTuple):
    first: int = 0
    draws: int = 0
    second: int = 0


@dataclass(frozen=True, slots=True)
class GameSummary:
    """A line in the list of games. `played_at` is the last change, in seconds since 1970."""

    id: int
    played_at: float
    rules: Rules
    players: Players
    move_count: int
    is_over: bool
    winner: Mark | None
