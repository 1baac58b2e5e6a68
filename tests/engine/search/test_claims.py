import pytest

from tests.samples import position_of, rows_of
from tictac_gui.engine.limits import Limits
from tictac_gui.engine.search.claims import Claims, claim_words
from tictac_gui.engine.search.constants import SURE
from tictac_gui.engine.search.deepening import Deepening
from tictac_gui.engine.search.searcher import Searcher, index_of

OPENING = position_of(rows_of("openings.jsonl")[0])
KEY = 0xFEDCBA9876543210


def searcher_at(position):
    searcher = Searcher(position.rules, 1 << 20)
    searcher.load(position)
    return searcher


def test_a_claim_is_seen_by_another_thread_at_its_ply_until_it_is_released():
    words = claim_words()
    mine, theirs = Claims(words), Claims(words)
    mine.claim(KEY, 3)
    assert [theirs.is_claimed(KEY, ply) for ply in (2, 3, 4)] == [False, True, False]
    mine.release(KEY, 3)
    assert not theirs.is_claimed(KEY, 3)


def test_releasing_a_lost_claim_keeps_the_one_that_replaced_it():
    claims, other = Claims(claim_words()), KEY ^ 1 << 40
    claims.claim(KEY, 3)
    claims.claim(other, 3)
    assert not claims.is_claimed(KEY, 3)
    claims.release(KEY, 3)
    assert claims.is_claimed(other, 3)


def test_each_ply_keeps_its_own_moves_until_it_is_full():
    claims = Claims(claim_words())
    for ply in (2, 1):
        kept = [claims.put_off(ply, n, 100 * ply + n, 16, n) for n in range(17)]
        assert kept == [True] * 16 + [False]
    claims.take_up(2, 0)
    assert (claims.cell, claims.depth, claims.reduction) == (200, 16, 0)


@pytest.mark.parametrize("nodes", [777, 20_000])
def test_a_search_that_is_cut_short_leaves_no_claim(nodes):
    searcher = searcher_at(OPENING)
    searcher.search(list(searcher.candidates()), Limits(nodes=nodes).start())
    assert not any(searcher._claims)


@pytest.mark.parametrize("number", [7, 12, 13, 16])
def test_a_winning_reply_that_another_thread_has_claimed_is_still_found(number):
    row = rows_of("tactics.jsonl")[number]
    won, searcher = position_of(row), searcher_at(position_of(row | {"moves": row["moves"][:-1]}))
    other = searcher.twin()
    other.load(won)

    def claim_every_reply():
        for reply in list(other.candidates())[::-1]:
            other.board.play(index_of(reply))
            Claims(other._claims).claim(other.board.key, 2)
            other.board.undo()

    deepening = Deepening(searcher, won.placed[-1:], Limits().start())
    for _ in range(12):  # With no claims, the slowest of these is found at depth 11.
        claim_every_reply()
        deepening.deepen()
    assert deepening.best.score < -SURE
