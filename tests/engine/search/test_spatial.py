from dataclasses import replace
from functools import partial
from random import Random

import pytest

from tests.engine.search.test_search import random_game, searched
from tests.kernel_forms import interpreted
from tests.model_minimax import scattered_position
from tests.samples import position_of, rows_of
from tictac_gui.engine.limits import Limits
from tictac_gui.engine.search import searcher as searcher_module
from tictac_gui.engine.search.constants import MAX_PLY
from tictac_gui.engine.search.searcher import Searcher, index_of
from tictac_gui.engine.search.spatial import SpatialNet
from tictac_gui.engine.search.weights import Evaluation, tuned_file
from tictac_gui.model import Position, Rule, Rules

NETWORKS = [k for k in range(3, 33) if tuned_file(f"spatial_{k}.bin").is_file()]
BOARDS = [
    *(Rules(15, 15, 5, rule) for rule in (Rule.FREESTYLE, Rule.EXACT, Rule.RENJU, Rule.CARO)),
    *(Rules(rows, cols, k) for k in NETWORKS for rows, cols in ((32, 32), (3, 32), (7, 9))),
]

# Cell, score, depth and nodes. Any change to the search or a network changes these.
SIGNATURE = [
    [[7, 6], 37, 10, 5002],
    [[9, 8], -29988, 7, 768],
    [[28, 27], 519, 9, 5002],
    [[5, 6], -3, 9, 5002],
    [[4, 2], 1291, 6, 5008],
]


def signature():
    positions = [
        position_of(rows_of("openings.jsonl")[0]),
        scattered_position(Rules(15, 15, 5, Rule.RENJU), 12, Random(1)),
        Position.start(Rules(32, 32, 5, Rule.EXACT), [(31, 31), (29, 29), (28, 31)]),
        Position.start(Rules(12, 12, 6), [(5, 5), (6, 6), (5, 7)]),
        Position.start(Rules(4, 14, 4), [(5, 1), (6, 2)]),
    ]
    return [searched(position, 5000, Evaluation.best) for position in positions]


def judged(searcher):
    return searcher.evaluator.score(), searcher.candidates()


@pytest.mark.parametrize("widest", [32, 128, 256])
def test_every_width_of_vectors_has_the_signature(widest, monkeypatch):
    monkeypatch.setattr(searcher_module, "SpatialNet", partial(SpatialNet, widest=widest))
    assert 32 <= Searcher(BOARDS[0], 0).evaluator.net.vector_bits <= widest
    assert signature() == SIGNATURE


@pytest.mark.parametrize("rules", BOARDS, ids=str)
def test_updates_move_by_move_equal_a_fresh_load(rules):
    """The scores are asked for now and then, so that several updates wait at once."""
    rng, moved = Random(5), Searcher(rules, 0)
    positions = list(random_game(rules, rng))[:MAX_PLY]
    moved.load(positions[0])
    ply = 0
    for _ in range(25):
        target = rng.randrange(len(positions))
        for _ in range(target, ply):
            moved.board.undo()
        for position in positions[ply + 1 : target + 1]:
            moved.board.play(index_of(position.last_move))
        ply, fresh = target, Searcher(rules, 0)
        fresh.load(positions[ply])
        assert moved.evaluator.score() == fresh.evaluator.score()


@pytest.mark.parametrize("rules", BOARDS, ids=str)
def test_a_search_leaves_nothing_behind_in_the_network(rules):
    used = Searcher(rules, 1 << 14)
    for position in list(random_game(rules, Random(7)))[1:40:8]:
        fresh = Searcher(rules, 1 << 14)
        used.forget(1 << 14)
        for searcher in (used, fresh):
            searcher.load(position)
        assert judged(used) == judged(fresh)
        used.search(list(used.candidates()), Limits(nodes=500).start())


@pytest.mark.parametrize("rules", BOARDS, ids=str)
def test_a_mirrored_or_turned_board_has_the_same_score(rules):
    position = scattered_position(rules, 10, Random(3))
    turned = replace(rules, rows=rules.cols, cols=rules.rows)
    scores = set()
    for each in (
        position,
        Position.start(rules, [(rules.cols - 1 - x, y) for x, y in position.moves]),
        Position.start(turned, [(y, x) for x, y in position.moves]),
    ):
        searcher = Searcher(each.rules, 0)
        searcher.load(each)
        scores.add(searcher.evaluator.score())
    assert len(scores) == 1


def test_weights_of_another_size_are_refused():
    evaluation = Evaluation.best(5)
    with pytest.raises(ValueError, match="not those of this kernel"):
        Searcher(BOARDS[0], 0, replace(evaluation, spatial=evaluation.spatial[:-2]))


def test_the_weights_take_less_than_five_megabytes():
    assert 0 < sum(len(Evaluation.best(k).spatial) for k in NETWORKS) < 5_000_000


def has_a_network():
    return bool(Evaluation.best(5).spatial)


def test_without_a_compiler_the_small_evaluation_plays():
    assert has_a_network()
    assert not interpreted(has_a_network)
