"""Ways to seat two players."""

from __future__ import annotations

from tictac_gui.engine.levels import Level
from tictac_gui.model import Mark
from tictac_gui.storage import Player, PlayerKind, Players


def computer(level: Level) -> Player:
    return Player(PlayerKind.LEVEL, level.value)


def lone_person(players: Players) -> Mark | None:
    """The person's mark, when one person plays the computer."""
    people = [mark for mark in Mark if players[mark].is_person]
    return people[0] if len(people) == 1 else None


def seated(x: Player, o: Player) -> Players:
    """The tally shows a lone person first, and otherwise whoever starts."""
    return Players(x, o, lone_person(Players(x, o)) or Mark.X)


def against(opponent: Player, mark: Mark, person: Player | None = None) -> Players:
    """A person who holds `mark`, and their opponent."""
    players = Players(person or Player(), opponent)
    return players if mark is Mark.X else players.swapped()


def with_opponent(players: Players, opponent: Player) -> Players:
    """A lone person keeps their name and mark; otherwise a person takes the first seat."""
    mark = lone_person(players)
    return against(opponent, mark or players.first, players[mark] if mark else None)
