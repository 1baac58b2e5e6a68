import csv
import threading

import pytest

from tests.kernel_forms import bounds_checked, interpreted
from tests.samples import DATA, after, position_of, rows_of
from tictac_gui.engine.limits import Limits, Stop, kernel_is_compiled
from tictac_gui.engine.solver import Solver
from tictac_gui.model import Cell, Mark, Position, Rule, Rules, Verdict

needs_speed = pytest.mark.skipif(not kernel_is_compiled(), reason="too slow interpreted")

GOMOKU = Rules(15, 15, 5)
TACTICS = rows_of("tactics.jsonl")
THREAT_WINS = [row for row in TACTICS if row["kind"] != "search"]


def published_boards():
    with (DATA / "solved.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            rules = Rules(int(row["rows"]), int(row["cols"]), int(row["k"]))
            yield rules, row["value"]


def is_quick(rules):
    if rules.win_length == 4:
        return rules.cols > 4 or rules.rows < 8
    return rules.rows < 8


def play_all(position, cells):
    for cell in cells:
        position = position.play(cell)
    return position


@needs_speed
def test_every_move_of_the_exact_positions():
    solver = Solver()
    for row in rows_of("exact-positions.jsonl"):
        position = position_of(row)
        values = {Cell(x, y): value for x, y, value in row["move_values"]}
        proof = solver.solve(position, Limits())
        assert proof.verdict == row["value"] == values[proof.best]
        assert dict(solver.solve_each(position, Limits())) == values


@needs_speed
def test_empty_boards_have_their_published_values():
    for rules, value in published_boards():
        nodes = 5_000_000 if is_quick(rules) else 10_000
        verdict = Solver().solve(Position.start(rules), Limits(nodes=nodes)).verdict
        assert verdict == value or (verdict == "unknown" and not is_quick(rules)), rules


@needs_speed
def test_threat_wins_are_found_with_a_line_that_wins():
    for row in THREAT_WINS:
        position = position_of(row)
        win = Solver().forced_win(position, Limits(nodes=1_000_000))
        assert play_all(position, win.line).winner is position.turn
        assert len(win.line) <= 2 * win.moves - 1
        if row["win_in_plies"] <= 7:
            assert 2 * win.moves - 1 <= row["win_in_plies"]


@needs_speed
def test_a_win_that_starts_with_a_quiet_move_is_proved():
    row = next(row for row in TACTICS if row["kind"] == "search")
    assert Solver().solve(position_of(row), Limits(nodes=1_000_000)).verdict is Verdict.WIN


@needs_speed
@pytest.mark.parametrize("row", THREAT_WINS[12:21], ids=lambda row: str(len(row["moves"])))
def test_a_threat_win_beats_every_reply_on_the_board_in_time(row):
    """The proof itself tries only the replies inside its zones; `holds` tries them all."""
    solver, position = Solver(), position_of(row)
    win = solver.forced_win(position, Limits())
    position = position.play(win.line[0])
    assert solver.solve(position, Limits(nodes=100_000)).verdict is Verdict.LOSS
    assert Solver().holds(position, win.moves - 1, Limits()) == []


@needs_speed
@pytest.mark.parametrize("row", THREAT_WINS[20::6], ids=lambda row: str(len(row["moves"])))
def test_following_the_best_move_wins_in_the_promised_time(row):
    solver, position = Solver(), position_of(row)
    winner, promised = position.turn, solver.forced_win(position, Limits()).moves
    for _ in range(2 * promised - 1):
        if not position.is_over:
            position = position.play(solver.solve(position, Limits(nodes=2_000_000)).best)
    assert position.winner is winner


def test_it_takes_an_immediate_win_and_blocks_even_when_lost():
    position = after(GOMOKU, "h8 a1 i8 a2 j8 a3 k8")
    proof = Solver().solve(position, Limits())
    assert proof.verdict is Verdict.LOSS
    assert proof.best in position.winning_cells(Mark.X)
    position = position.play(proof.best)
    assert position.play(Solver().solve(position, Limits()).best).winner is Mark.X


def test_an_open_three_wins_in_two_and_has_two_answers():
    solver, position = Solver(), after(GOMOKU, "h8 a1 i8 a15 j8")
    ends = [Cell(6, 7), Cell(10, 7)]
    assert solver.holds(position, 2, Limits()) == ends
    assert solver.winning_moves(position.passed(), 2, Limits()) == ends
    assert solver.wins_within(position.passed(), 1, Limits()) is False
    assert solver.forced_win(position.passed(), Limits()).moves == 2


def test_it_gives_up_on_threats_at_once_where_there_are_none():
    assert Solver().forced_win(after(GOMOKU, "h8 i9"), Limits()) is None


def test_six_in_a_row_wins_only_without_exactly_five():
    moves = "a1 a8 b1 c8 c1 e8 e1 g8 f1 i8"
    assert Solver().wins_within(after(GOMOKU, moves), 1, Limits())
    assert not Solver().wins_within(after(Rules(15, 15, 5, Rule.EXACT), moves), 2, Limits())


def test_finished_games():
    won = after(Rules(), "1 4 2 5 3")
    drawn = after(Rules(), "1 2 3 5 4 6 8 7 9")
    for position, verdict in ((won, "loss"), (won.passed(), "win"), (drawn, "draw")):
        proof = Solver().solve(position, Limits())
        assert (proof.verdict, proof.best) == (verdict, None)
        assert list(Solver().solve_each(position, Limits())) == []
        assert Solver().forced_win(position, Limits()) is None
        assert Solver().wins_within(position, 3, Limits()) is False
        assert Solver().holds(position, 3, Limits()) == []


def test_limits_that_run_out_prove_nothing_and_spoil_nothing():
    solver, position = Solver(), Position.start(Rules(4, 5, 4))
    for nodes in range(0, 24, 3):
        proof = solver.solve(position, Limits(nodes=nodes))
        assert (proof.verdict, proof.best) in {("unknown", None), ("draw", proof.best)}
        assert proof.nodes <= nodes + 10
    assert solver.solve(position, Limits()).verdict is Verdict.DRAW
    assert solver.wins_within(position_of(TACTICS[-1]), 5, Limits(nodes=5)) is None
    assert solver.holds(position_of(TACTICS[-1]), 5, Limits(nodes=5)) is None


@pytest.mark.parametrize("rules", [GOMOKU, Rules(32, 32, 6, Rule.EXACT)])
def test_a_stop_from_another_thread_ends_an_endless_search(rules):
    stop, proofs = Stop(), []
    position = Position.start(rules)
    size = threading.stack_size(512 << 10)
    search = threading.Thread(
        target=lambda: proofs.append(Solver().solve(position, Limits(stop=stop))), daemon=True
    )
    search.start()
    threading.stack_size(size)
    search.join(0.1)
    stop.set()
    search.join(60)
    assert proofs[0].verdict is Verdict.UNKNOWN


def test_the_clock_bounds_the_whole_of_solve_each():
    """Were it not so, the test would run into its time-out."""
    assert list(Solver().solve_each(after(GOMOKU, "h8 i9"), Limits(seconds=0.05))) == []


def test_other_questions_may_come_between_the_answers_of_solve_each():
    solver, position = Solver(), after(Rules(), "1")
    values = {}
    for cell, verdict in solver.solve_each(position, Limits()):
        solver.solve(after(Rules(), "5"), Limits(nodes=0))
        solver.solve(Position.start(Rules(4, 4, 3)), Limits())
        values[cell] = verdict
    assert [cell for cell, verdict in values.items() if verdict != "loss"] == [Cell(1, 1)]
    assert len(values) == 8


@needs_speed
@pytest.mark.parametrize("shape", [(32, 32, 32), (15, 15, 9), (32, 32, 10), (3, 32, 5)])
@pytest.mark.parametrize("exact", [False, True])
def test_long_lines_are_proved_draws_on_big_boards(shape, exact):
    proof = Solver().solve(
        Position.start(Rules(*shape, Rule.EXACT if exact else Rule.FREESTYLE)),
        Limits(nodes=1_000_000),
    )
    assert proof.verdict is Verdict.DRAW


def test_clear_makes_a_search_repeat():
    solver, position = Solver(), position_of(TACTICS[15])
    first = solver.solve(position, Limits(nodes=2_000))
    assert solver.solve(position, Limits(nodes=2_000)).nodes != first.nodes
    solver.clear()
    again = solver.solve(position, Limits(nodes=2_000))
    assert (again.best, again.nodes) == (first.best, first.nodes)


def signature():
    """Searches that between them use every method, with a table small enough to overflow."""
    positions = [
        Position.start(Rules(4, 5, 4)),
        Position.start(Rules(6, 6, 4)),
        Position.start(Rules(3, 5, 3, Rule.EXACT)),
        after(Rules(5, 5, 4, Rule.EXACT), "c3 b2 b4"),
        Position.start(Rules(32, 32, 32)),
        after(Rules(32, 3, 4), "b16 a1"),
        position_of(TACTICS[16]),
        position_of(TACTICS[13]),
    ]
    proofs = [Solver(memory=0).solve(position, Limits(nodes=3_000)) for position in positions]
    return [f"{proof.verdict} {proof.nodes}" for proof in proofs]


SIGNATURE = [
    "draw 1205",
    "win 2077",
    "win 18",
    "draw 1341",
    "draw 73",
    "draw 322",
    "win 397",
    "unknown 3010",
]


def test_the_node_count_signature():
    """A change of method or order changes this; one made for speed alone must not."""
    assert signature() == SIGNATURE


def test_the_interpreted_kernel_counts_the_same_nodes():
    assert interpreted(signature) == SIGNATURE


def corner_cases():
    for rows, cols, length in ((32, 32, 3), (32, 32, 5), (32, 32, 9), (3, 32, 32), (32, 3, 4)):
        for exact in (False, True):
            position = Position.start(
                Rules(rows, cols, length, Rule.EXACT if exact else Rule.FREESTYLE),
                [(cols - 1, rows - 1)],
            )
            Solver().solve(position, Limits(nodes=20_000))
            list(Solver(memory=0).solve_each(position, Limits(nodes=5_000)))
    for row in TACTICS[::4]:
        Solver().solve(position_of(row), Limits(nodes=20_000))
        Solver().winning_moves(position_of(row), 4, Limits(nodes=20_000))
    return signature()


@needs_speed
def test_no_index_is_out_of_bounds():
    assert bounds_checked(corner_cases) == SIGNATURE
