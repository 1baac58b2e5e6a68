"""The gravity engine: Pascal Pons's positions, the published boards, and Expert's games on 7×6.

`rival` and `parts` time random positions, on which nothing was tuned.
`rival` and `games` need `bitbully` from PyPI, which is not one of the project's dependencies.
"""

import argparse
import contextlib
import io
import json
import tempfile
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from unittest import mock

from tests.engine.gravity.minimax import CLASSIC, dropped, gravity
from tictac_gui.cli import main as cli
from tictac_gui.cli.solve import MEMORY
from tictac_gui.coach.fairness import published_result
from tictac_gui.engine.computer import Computer
from tictac_gui.engine.gravity import searches, word_ordering
from tictac_gui.engine.levels import Level
from tictac_gui.engine.limits import Limits
from tictac_gui.engine.solver import Solver
from tictac_gui.model import Cell, Mark, Position, Verdict
from tools.benchmarks.matches import verdict

# The general ordering's rating in the fast ordering's terms: forcing moves, and then live windows.
PLAIN_WEIGHTS = [0, 0, 0, 4096, -60, 0, 0] + [
    side * gain * (kind < 4) for side in (3, 2) for gain in (54, 13, 3) for kind in range(5)
]


def value_of(score):
    return Verdict.WIN if score > 0 else Verdict.LOSS if score < 0 else Verdict.DRAW


def sets_in(path):
    sets = defaultdict(list)
    for row in map(json.loads, path.read_text("utf-8").splitlines()):
        sets[row["set"]].append((row["moves"], value_of(row["score"])))
    return sets


def random_openings(args):
    """Each is the columns of six moves, which can neither overfill a column nor win."""
    rng = Random(args.seed)
    return ["".join(rng.choices("1234567", k=6)) for _ in range(args.count)]


def solve_command(columns):
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()) as out:
        file = Path(folder, "game.txt")
        file.write_text(columns, "ascii")
        cli.main(["solve", str(file), "--rule", "gravity", "--seconds", "200", "--json"])
    return json.loads(out.getvalue())


def positions(args):
    """Judged by CPU time, with ten times as long on the clock, so that a busy machine will do."""
    for name, rows in sets_in(args.file).items():
        runs = [(*timed(solve_command, columns), value) for columns, value in rows]
        right = sum(answer["value"] == value and seconds <= 20 for answer, seconds, value in runs)
        wrong = sum(answer["value"] not in (value, "unknown") for answer, _, value in runs)
        nodes = sum(answer["nodes"] for answer, *_ in runs) // len(rows)
        print(
            f"{name}: {right} of {len(rows)} proved within 20 s, {wrong} wrong "
            f"({verdict(not wrong and right >= 0.99 * len(rows))}); {nodes:,} nodes on average, "
            f"slowest {max(seconds for _, seconds, _ in runs):.2f} s"
        )


def timed(function, *arguments):
    started = process_time()
    return function(*arguments), process_time() - started


def rival(args):
    """Both are asked for win, draw or loss, from an empty table. Only ours is charged for one."""
    from bitbully.bitbully_core import BitBullyCore, BoardCore

    def by_one_window(board):
        return value_of(theirs.negamax(board, -1, 1, 0))

    def by_null_windows(board):
        if theirs.negamax(board, 0, 1, 0) > 0:
            return Verdict.WIN
        return Verdict.LOSS if theirs.negamax(board, -1, 0, 0) < 0 else Verdict.DRAW

    def by_us(position):
        return Solver(MEMORY).solve(position, Limits()).verdict

    theirs, times = BitBullyCore(), defaultdict(list)
    for columns in random_openings(args):
        board, answers = BoardCore(), set()
        board.setBoard([int(digit) - 1 for digit in columns])
        for way in (by_us, by_one_window, by_null_windows):
            theirs.resetTranspositionTable()
            answer, seconds = timed(way, dropped(columns) if way is by_us else board)
            answers.add(answer)
            times[way].append(seconds * 1000)
        assert len(answers) == 1, f"the solvers disagree on {columns}"
    ours = times.pop(by_us)
    best = min(times.values(), key=sum)
    print(
        f"Mean {sum(ours) / len(ours):.1f} ms against {sum(best) / len(best):.1f} ms, "
        f"{sum(best) / sum(ours):.2f}× (target 1.5×: {verdict(sum(best) >= 1.5 * sum(ours))}); "
        f"median {median(ours):.1f} ms against {median(best):.1f} ms"
    )


def parts(args):
    """What the fast prover and its ordering each save, beside those that serve every board."""
    general = mock.patch.object(searches, "fits_a_word", lambda *_: False)
    unfitted = mock.patch.object(word_ordering, "WEIGHTS", PLAIN_WEIGHTS)
    ways = {"As shipped": contextlib.nullcontext(), "Plain weights": unfitted, "General": general}
    openings, answers = [*map(dropped, random_openings(args))], set()
    for name, patch in ways.items():
        with patch:
            runs = [timed(Solver(MEMORY).solve, position, Limits()) for position in openings]
        answers.add(tuple(proof.verdict for proof, _ in runs))
        nodes, seconds = sum(proof.nodes for proof, _ in runs), sum(each for _, each in runs)
        print(f"{name}: {nodes // len(runs):,} nodes and {1000 * seconds / len(runs):.1f} ms each")
    assert len(answers) == 1, "the ways disagree"


def boards(args):
    for rules in (gravity(rows, cols, 4) for rows in range(4, 14) for cols in range(4, 13)):
        if rules.cell_count <= args.cells and (published := published_result(rules)):
            proof, seconds = timed(Solver(MEMORY).solve, Position.start(rules), Limits())
            print(
                f"{rules.cols} columns of {rules.rows}: {proof.verdict}, {proof.nodes:,} nodes, "
                f"{seconds:.2f} s: {verdict(proof.verdict is published.verdict)}"
            )


def games(args):
    """A perfect reply is any that holds out longest, by the rival's own book and search."""
    from bitbully import BitBully, Board

    judge = BitBully(opening_book="12-ply-dist")

    def perfect(position, rng):
        scores = judge.score_all_moves(Board([cell.x for cell in position.moves]))
        column = rng.choice([x for x, score in scores.items() if score == max(scores.values())])
        return position.landing(Cell(column, 0))

    def random(position, rng):
        return rng.choice(position.legal_cells())

    limits = Limits(nodes=args.nodes) if args.nodes else Limits(1)
    for reply in (perfect, random):
        ends, decisions = [], []
        for seed in range(args.games):
            computer, position, rng = Computer(), Position.start(CLASSIC), Random(seed)
            while not position.is_over:
                if position.turn is Mark.X:
                    decisions.append(computer.choose(position, Level.EXPERT, limits, seed))
                    position = position.play(decisions[-1].move)
                else:
                    position = position.play(reply(position, rng))
            ends.append(position)
        won = sum(end.winner is Mark.X for end in ends)
        print(
            f"Against {reply.__name__} replies: {won} of {args.games} won "
            f"({verdict(won == args.games)}), {len({end.moves for end in ends})} distinct; "
            f"{sum(each.verdict is not Verdict.WIN for each in decisions)} moves unproved, "
            f"slowest {max(each.seconds for each in decisions):.2f} s"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    adder = parser.add_subparsers(required=True)
    runs = positions, rival, parts, boards, games
    commands = {run: adder.add_parser(run.__name__) for run in runs}
    for run, command in commands.items():
        command.set_defaults(run=run)
    commands[positions].add_argument("file", type=Path, help='lines of "set", "moves", "score"')
    for run in (rival, parts):
        commands[run].add_argument("--count", type=int, default=50, help="positions")
        commands[run].add_argument("--seed", type=int, default=2024)
    commands[boards].add_argument("--cells", type=int, default=36, help="on the largest board")
    commands[games].add_argument("--games", type=int, default=100)
    commands[games].add_argument("--nodes", type=int, help="for each move, in place of 1 s")
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
