"""Values as the tables hold them. Reading a damaged value raises ValueError or TypeError."""

from __future__ import annotations

import json
from collections.abc import Iterable

from tictac_gui.model import Cell, Game, Mark, Rules

from .entries import Player, PlayerKind, Players


def pack_rules(rules: Rules) -> str:
    return f"{rules.rows} {rules.cols} {rules.win_length} {rules.exact:d}"


def unpack_rules(text: str) -> Rules:
    rows, cols, win_length, exact = map(int, text.split())
    return Rules(rows, cols, win_length, bool(exact))


def pack_moves(moves: Iterable[Cell]) -> bytes:
    return bytes(coordinate for cell in moves for coordinate in cell)


def unpack_moves(packed: bytes) -> list[tuple[int, int]]:
    return list(zip(packed[::2], packed[1::2], strict=True))


def pack_players(players: Players) -> str:
    x, o = players.x, players.o
    return json.dumps([[x.kind, x.name], [o.kind, o.name], players.first])


def unpack_players(text: str) -> Players:
    *pair, first = json.loads(text)
    x, o = (Player(PlayerKind(kind), str(name)) for kind, name in pair)
    return Players(x, o, Mark(first))


def result_of(game: Game) -> str | None:
    return str(game.winner or "draw") if game.is_over else None


def pairing_of(rules: Rules, players: Players) -> tuple[str, Mark]:
    """The name of a tally, the same whoever is shown first, and the mark its points are for."""
    marks = sorted(
        (players.first, players.first.other), key=lambda m: (players[m].kind, players[m].name)
    )
    pair = [[players[mark].kind, players[mark].name] for mark in marks]
    return json.dumps([pack_rules(rules), *pair], separators=(",", ":")), marks[0]
