"""`tictac show`: prints a game."""

from __future__ import annotations

import argparse
import json
from contextlib import closing

from tictac_gui.model import Cell, Position, column_name
from tictac_gui.storage import Store, StoredGame

from . import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_file(parser)
    options.add_rules(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    game = options.game_from(args)
    if args.file is None and not options.has_rules(args):
        with closing(Store(read_only=True)) as store:
            game = (store.resume() or StoredGame(game)).game
    print(json.dumps({"moves": game.played}) if args.json else diagram(game.position))
    return 0


def diagram(position: Position) -> str:
    """The board as text, with its coordinates."""
    rules = position.rules
    width = len(column_name(rules.cols - 1))
    lines = [
        f"{rules.rows - y:>2} "
        + " ".join((position.mark_at(Cell(x, y)) or ".").rjust(width) for x in range(rules.cols))
        for y in range(rules.rows)
    ]
    letters = " ".join(column_name(x).rjust(width) for x in range(rules.cols))
    return "\n".join([*lines, f"   {letters}"])
