import pytest

from tests.coach import oracle
from tests.samples import after, position_of, rows_of
from tictac_gui.coach.hints import hint
from tictac_gui.coach.reasons import Why
from tictac_gui.engine.limits import Limits
from tictac_gui.model import GameOverError, Position, Rules, Verdict, cell_name

GOMOKU = Rules(15, 15, 5)
AMPLE = 200_000


def test_every_3x3_hint_keeps_the_best_value(analyst):
    for position in oracle.tic_tac_toe_positions():
        reason = hint(analyst, position, Limits(nodes=2_000))
        assert oracle.value(position.play(reason.cell)).opposite is oracle.value(position)
        assert reason.verdict in (Verdict.UNKNOWN, oracle.value(position))


def test_hints_keep_the_value_of_the_exact_positions(analyst):
    for row in rows_of("exact-positions.jsonl"):
        reason = hint(analyst, position_of(row), Limits(nodes=AMPLE))
        assert [*reason.cell, row["value"]] in row["move_values"], row


def test_against_opposite_corners_the_hint_is_a_threat_that_gains_time(analyst):
    reason = hint(analyst, after(Rules(), "1 5 9"), Limits(nodes=10_000))
    assert (reason.why, reason.verdict) == (Why.GAINS_TIME, Verdict.DRAW)


def test_an_open_three_is_blocked_and_nothing_is_called_proved(analyst):
    reason = hint(analyst, after(GOMOKU, "h8 h9 j6 i9 f6 g9"), Limits(nodes=50_000))
    assert cell_name(reason.cell, GOMOKU) in ("f9", "j9")
    assert (reason.why, reason.verdict) == (Why.STOPS_FORK, Verdict.UNKNOWN)


def test_a_forced_win_comes_with_its_line(analyst):
    for row in [row for row in rows_of("tactics.jsonl") if row["kind"] == "vcf"][:5]:
        position = position_of(row)
        reason = hint(analyst, position, Limits(nodes=100_000))
        assert reason.why is Why.FORCES_WIN
        assert Position.start(GOMOKU, position.moves + reason.line).winner is position.turn


def test_a_quiet_opening_gets_only_a_preference(analyst):
    reason = hint(analyst, after(GOMOKU, "h8"), Limits(nodes=5_000))
    assert (reason.why, reason.verdict) == (Why.PREFERRED, Verdict.UNKNOWN)


def test_a_stopped_hint_is_still_a_legal_move_and_claims_nothing(analyst):
    limits = Limits()
    limits.stop.set()
    position = after(Rules(32, 32, 6), "p16 q17")
    reason = hint(analyst, position, limits)
    assert reason.cell in position.empty_cells()
    assert reason.verdict is Verdict.UNKNOWN


def test_a_finished_game_has_no_hint(analyst):
    with pytest.raises(GameOverError):
        hint(analyst, after(Rules(), "1 4 2 5 3"), Limits())
