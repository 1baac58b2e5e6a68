import os
import random
from dataclasses import replace
from string import ascii_letters

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sgfmill import sgf_grammar

from tests.samples import DATA, after
from tictac_gui.model import PASS, Cell, Clock, Ending, Game, Mark, Position, Result, Rule, Rules
from tictac_gui.records import (
    Format,
    Loss,
    PartialRules,
    Record,
    RecordError,
    read_bytes,
    read_text,
    write_atomically,
    write_bytes,
    write_collection,
)
from tictac_gui.records.formats.lists import write_move_list

# SGF itself turns tabs and line ends into spaces.
letters = st.characters(exclude_categories=["Cs", "Cc"]) | st.sampled_from("]\\[;() 誠,1-")
names = st.none() | st.text(letters, min_size=1, max_size=12) | st.sampled_from(["Ann", "小明"])
comments = st.text(letters | st.just("\n"), max_size=12)
ENDINGS = [
    Result(None, Ending.AGREEMENT),
    Result(Mark.X, Ending.RESIGNATION),
    Result(Mark.O, Ending.TIME),
    Result(Mark.O, Ending.FORFEIT),
]


def losses(record, form):
    return write_collection(None, [Record.played(record.game, record.names)], form).losses


def start_of(rules, rng):
    kind = rng.randrange(4)
    if kind == 0 and rules.allows_swap2:
        return Position.swap2(rules)
    if kind == 1:
        bottom = [Cell(x, rules.rows - 1) for x in rng.sample(range(rules.cols), 3)]
        count = rng.randrange(3)
        return Position.set_up(rules, bottom[:count], bottom[2:], rng.choice([*Mark]))
    return Position.start(rules)


@st.composite
def records(draw):
    """Games with every kind of start, move and ending, and with branches."""
    rule, rows, cols = (
        draw(st.sampled_from(Rule)),
        draw(st.integers(3, 32)),
        draw(st.integers(5, 32)),
    )
    rules = Rules(rows, cols, 5 if rule.needs_five else draw(st.integers(3, cols)), rule)
    rng = random.Random(draw(st.integers(0, 9999)))
    clock = rng.choice([None, None, Clock(300, 3), Clock(0.5)])
    game = Game.of(start_of(rules, rng), clock=clock)
    is_plain = rng.random() < 0.5
    for _ in range(draw(st.integers(0, 30))):
        position = game.position
        if game.is_over:
            break
        move = position.landing(rng.choice(position.empty_cells()))
        if position.choices:
            move = rng.choice(position.choices)
        elif not (is_plain or position.stage) and rng.random() < 0.05:
            move = PASS
        game = game.play(move, rng.randrange(1, 9000) / 1000 if clock else None)
        if not is_plain and rng.random() < 0.1:
            game = game.with_node(replace(game.node, comment=draw(comments)))
        if not is_plain and rng.random() < 0.1:
            game = game.seek(rng.randrange(game.depth))
    if not game.is_over and rng.random() < 0.3:
        game = game.end(rng.choice(ENDINGS))
    return Record.played(replace(game, elapsed=1.25 if clock else 0.0), (draw(names), draw(names)))


@given(records())
def test_sgf_keeps_everything(record):
    data = write_bytes(record, Format.SGF)
    assert read_bytes(data, PartialRules(9, 9, 3, Rule.EXACT)) == record
    assert not losses(record, Format.SGF)
    main_line = sgf_grammar.main_sequence_iter(sgf_grammar.parse_sgf_game(data))
    assert sum("B" in node or "W" in node for node in main_line) == len(record.game.played)


@pytest.mark.parametrize("form", [Format.PSQ, Format.MOVE_LIST])
@given(records())
def test_another_format_loses_only_what_it_warns_of(form, record):
    game, rules, lost = record.game, record.game.rules, losses(record, form)
    is_told = {Loss.BOARD, Loss.WIN_LENGTH, Loss.RULE} & {*lost} or not game.played
    again = read_bytes(
        write_bytes(record, form), PartialRules.of(rules) if is_told else PartialRules()
    )
    assert again.game.rules == rules
    assert (again.names != record.names) == (Loss.NAMES in lost)
    if Loss.MOVES not in lost:
        assert (again.game.position.board, again.game.position.turn) == (
            game.position.board,
            game.position.turn,
        )
        assert (again.game.is_over != game.is_over) == (Loss.ENDING in lost)
    if not lost:
        assert [n.seconds for n in again.game.path] == [n.seconds for n in game.path]
        assert again.game.played == game.played


@pytest.mark.parametrize("separator", [" ", "", ",", "\r\n", "-"])
def test_a_move_list_may_have_any_separator(separator):
    rules = Rules(32, 32, 5)
    game = Game.start(rules, random.Random(1).sample([*rules.cells()], 200))
    text = write_move_list(game).replace(" ", separator)
    assert read_text(text, PartialRules.of(rules)).game == game


ANNOTATED = r"""(;FF[4]GM[1]CA[UTF-8]AP[Editor:1]SZ[15]KM[6.5]RU[Japanese]PB[Ann]EV[Club]RE[W+R]
C[A \] and a \\ and
two lines]AB[aa]AE[bb]PL[B]XX[one][two]
;C[no move];B[hh]LB[aa:1][bb:x\:y]TR[cc:dd]BL[59.5];W[]N[a pass]
(;B[ii]AE[oo];AE[hh]AW[jj]PL[B]C[a diagram];B[hh];)
(;C[or this];B[gg](;W[ff]TE[1])(;B[ee]C[out of turn])))"""


def nodes_in(data):
    """As another reader sees them, depth first."""
    waiting, nodes = [sgf_grammar.parse_sgf_game(data)], []
    while waiting:
        tree = waiting.pop()
        nodes += [*tree.sequence, len(tree.children)]
        waiting += reversed(tree.children)
    return nodes


def test_another_programs_sgf_comes_back_with_every_node_and_property():
    record = read_text(ANNOTATED)
    saved = write_bytes(record, Format.SGF)
    nodes = nodes_in(saved)
    assert (nodes[0].pop("KL"), nodes[0].pop("KR")) == ([b"5"], [b"freestyle"])
    assert nodes == nodes_in(ANNOTATED.encode())
    assert nodes_in(write_bytes(read_bytes(saved), Format.SGF)) == nodes_in(saved)
    assert record.game.root.comment == "A ] and a \\ and\ntwo lines"
    assert {Loss.BRANCHES, Loss.COMMENTS, Loss.DETAILS} <= {*losses(record, Format.PSQ)}


@pytest.mark.parametrize(
    ("name", "kept"), [("calc.exe", "calc.exe"), (None, None), ("two\nlines", None)]
)
def test_piskvork_is_not_given_a_line_to_run(name, kept):
    record = Record(Game.start(Rules(15, 15, 5, Rule.RENJU), [(7, 7)]), (name, None))
    saved = write_bytes(record, Format.PSQ)
    assert saved.decode().splitlines()[2:] == [f"homo-{kept or ''}", "homo-", "-1", "0,Renju"]
    assert read_bytes(saved).names == (kept, None)


def test_psq_as_first_released():
    saved = "Piskvorky 7x5, 0:0, 0\r\n1,5,0\r\n7,1,0\r\nTictac Medium\r\n小明\r\n-1\r\n".encode()
    game = Game.start(Rules(5, 7, 5), [(0, 4), (6, 0)])
    assert read_bytes(saved) == Record(game, ("Tictac Medium", "小明"))


def test_sgf_as_first_released():
    saved = (
        b"(;FF[4]AP[Tictac:1.0.0]CA[UTF-8]GM[4]KL[4]PB[a\\]\\\\]"
        b"PW[\xe5\xb0\x8f]RU[standard]\nSZ[7:5];B[ae];W[ga])\n"
    )
    game = Game.start(Rules(5, 7, 4, Rule.EXACT), [(0, 4), (6, 0)])
    assert read_bytes(saved) == Record(game, ("a]\\", "小"))


def test_undone_moves_are_off_the_main_line_but_not_lost():
    game = Game.start(Rules(), after(Rules(), "a1 b2 c3").moves).seek(2)
    for form in Format:
        again = read_bytes(write_bytes(Record.played(game), form), PartialRules(3, 3)).game
        assert (again.played, again.node_count) == (game.played, 3 if form is Format.SGF else 2)


def test_a_full_board_with_one_nested_node_a_move():
    points = [x + y for y in ascii_letters[:32] for x in ascii_letters[:32]]
    random.Random(1).shuffle(points)
    nodes = "".join(f"(;{'BW'[n % 2]}[{point}]" for n, point in enumerate(points))
    record = read_text(f"(;SZ[32]KL[32]{nodes}{')' * 1025}")
    assert (record.game.depth, record.game.is_over, record.remarks) == (1024, True, ())


@pytest.mark.parametrize("name", ["plain.sgf", "variations.sgf", "rectangle_lf.psq"])
def test_a_file_cut_anywhere_never_gives_a_move_that_was_not_played(name):
    data = (DATA / "games" / name).read_bytes().rstrip()
    whole = read_bytes(data).game
    for length in range(len(data)):
        try:
            record = read_bytes(data[:length])
            assert name.endswith(".psq") or record.remarks
        except RecordError as error:
            record = error.good_part
        if record:
            assert record.game.played == whole.played[: record.game.depth], data[:length]


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    path = tmp_path / "game.sgf"
    write_atomically(path, b"old")

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, b"new")
    assert [(p.name, p.read_bytes()) for p in tmp_path.iterdir()] == [("game.sgf", b"old")]


@pytest.mark.skipif(os.name == "nt", reason="links and modes are POSIX")
def test_a_write_keeps_a_link_and_the_mode(tmp_path):
    real, link = tmp_path / "real.sgf", tmp_path / "link.sgf"
    real.touch(0o600)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )
