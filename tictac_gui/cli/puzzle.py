"""`tictac puzzle`: makes a puzzle."""

from __future__ import annotations

import argparse
import json

from tictac_gui.coach.puzzles import PUZZLE_SECONDS, Goal, Puzzle, make_puzzle
from tictac_gui.engine.limits import Limits
from tictac_gui.engine.solver import Solver
from tictac_gui.model import cell_name

from . import options
from .show import diagram

_NAMES = {
    Goal.WIN: "win in {}",
    Goal.FOURS: "win by fours in {}",
    Goal.DEFENCE: "only defence to a win in {}",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_rules(parser)
    parser.add_argument(
        "--moves",
        type=int,
        default=3,
        metavar="N",
        help="the winner's own moves, from 2 to 5; by fours, 3 to 10; in a defence, 2 to 4 "
        "(default 3)",
    )
    parser.add_argument(
        "--goal",
        choices=[goal.value for goal in Goal],
        default=Goal.WIN,
        help="win by any means (the default), win by fours alone, or find the only defence",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed, the same puzzle")
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    rules = options.rules_from(args)
    goal = Goal(args.goal)
    first, *_, last = goal.lengths
    if not first <= args.moves <= last:
        raise options.BadInput(f"--moves must be from {first} to {last} with --goal {goal}")
    name = _NAMES[goal].format(args.moves)
    puzzle = make_puzzle(Solver(), rules, args.moves, Limits(PUZZLE_SECONDS), args.seed, goal)
    if args.json:
        print(json.dumps(puzzle and _as_json(puzzle)))
    elif puzzle is None:
        print(f"No {name} was found for this board.")
    else:
        print(diagram(puzzle.position))
        task = f"find the {name}" if goal is Goal.DEFENCE else name
        print(f"\n{puzzle.position.turn} to move and {task}.")
        print("Moves:", *(cell_name(cell, rules) for cell in puzzle.position.placed))
        print("Solutions:", *(cell_name(cell, rules) for cell in puzzle.solutions))
    return 0


def _as_json(puzzle: Puzzle) -> dict[str, object]:
    facts = {"moves": puzzle.position.moves, "solutions": puzzle.solutions}
    return puzzle.position.rules.to_json() | facts
