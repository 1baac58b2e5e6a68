import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tictac_gui.engine.levels import Level
from tictac_gui.gomocup.brain import Brain
from tictac_gui.gomocup.wire import LineSplitter
from tictac_gui.model import ColourChoice, Position

MOVE = re.compile(r"\d+,\d+")


def talk(script, brain=None):
    brain = brain or Brain(seed=1)
    lines = ["INFO max_node 2000", *script.split(";")]
    return [reply for line in lines for reply in brain.answer(line.strip())]


def board(own, other):
    marks = [f"{cell},1" for cell in own.split()] + [f"{cell},2" for cell in other.split()]
    return ";".join(["BOARD", *marks, "DONE"])


def test_about_declares_any_win_length():
    assert re.fullmatch(r'name="Tictac", version="[^"]+", win_length="any"', *talk("ABOUT"))


def test_x_runs_along_the_width_of_a_rectangle():
    wide = board("15,2 16,2 17,2 18,2", "14,2 0,0 2,0 4,0")
    assert talk(f"RECTSTART 20,5;{wide}") == ["OK", "19,2"]
    assert talk(f"RECTSTART 5,20;{wide}")[1].startswith("ERROR")


def test_exactly_five_blocks_instead_of_making_six():
    position = board("0,0 1,0 2,0 4,0 5,0 4,9", "5,9 6,9 7,9 8,9 14,14 12,14")
    assert talk(f"START 15;{position}") == ["OK", "3,0"]
    assert talk(f"INFO rule 1;START 15;{position}") == ["OK", "9,9"]


def test_win_length_is_told_or_else_the_default():
    position = board("0,0 1,0", "0,2 2,1")
    assert talk(f"START 3;{position}") == ["OK", "2,0"]
    assert talk(f"START 9;INFO win_length 3;{position}") == ["OK", "2,0"]
    assert talk("START 9;INFO win_length 10;BEGIN")[1].startswith("ERROR the win length")


def test_board_is_a_set_with_any_number_of_marks():
    marks = ["7,7,1", "8,8,2", "6,8,1", "9,9,2", "5,9,2"]
    answers = set()
    for seed in range(3):
        random.Random(seed).shuffle(marks)
        answers.add(talk(";".join(["START 15", "BOARD", *marks, "DONE"]))[1])
    assert len(answers) == 1
    assert talk("START 15;" + board("", "0,0 1,0 2,0 3,0")) == ["OK", "4,0"]


@pytest.mark.parametrize("rule", [2, 5, 8, 13])
def test_a_rule_that_we_lack_is_refused_at_the_next_move(rule):
    ok, refusal, move = talk(f"INFO rule {rule};START 15;TURN 7,7;INFO rule 0;TURN 7,7")
    assert ok == "OK" and refusal.startswith("ERROR") and MOVE.fullmatch(move)


def test_piskvorks_usual_caro_is_refused_with_the_box_to_tick():
    assert 'tick "exactly five"' in talk("START 15;INFO rule 8;BEGIN")[1]


def test_takeback_restart_and_start_free_cells():
    replies = talk("START 9;TURN 0,0;TAKEBACK 0,0;TURN 0,0;RESTART;TURN 0,0;START 5;TURN 0,0")
    assert replies[::2] == ["OK"] * 4
    assert all(map(MOVE.fullmatch, replies[1::2]))


@pytest.mark.parametrize(
    "bad",
    [
        *("START", "START x", "START 2", "START 33", "RECTSTART 9", "RECTSTART 9,0", "HELLO"),
        *("TURN", "TURN 1", "TURN a,b", "TURN 9,0", "TURN -1,0", "TURN 0,0", "TURN 1,2,3"),
        *("TAKEBACK 8,8", "TAKEBACK 99,0", "BEGIN", "DONE", "1,1,1", "TURN " + "9" * 5000 + ",1"),
        *("BOARD;1,1;DONE", "BOARD;1,1,3;DONE", "BOARD;1,1,1;1,1,2;DONE", "BOARD;9,9,1;DONE"),
    ],
    ids=lambda bad: bad[:30],
)
def test_a_malformed_command_gets_one_answer_and_changes_nothing(bad):
    position = board("0,0", "1,1 2,1 3,1 4,1")
    *_, block, refusal, next_block = talk(
        f"START 9;{position.replace('0,0,1', '0,0,1;0,1,1;5,5,2;5,6,2;5,7,2')};{bad};TURN 5,8"
    )
    assert refusal.startswith(("ERROR ", "UNKNOWN "))
    assert (block, next_block) == ("5,1", "5,4")


def test_moves_before_start_and_after_the_end_are_refused():
    won = board("", "0,0 1,1 2,2")
    replies = talk(f"BEGIN;TURN 1,1;RESTART;{won};START 3;{won};BOARD;0,0,1;RESTART")
    assert [reply.split()[0] for reply in replies] == [*["ERROR"] * 4, "OK", "ERROR", "ERROR", "OK"]


def test_info_is_never_answered():
    assert talk("INFO;INFO rule;INFO timeout_turn soon;INFO folder C:\\x y") == []
    assert talk("INFO max_memory -1;INFO thread_num 4") == []


WORDS = st.sampled_from(
    ["START", "RECTSTART", "TURN", "TAKEBACK", "BOARD", "SWAP2BOARD", "DONE", "BEGIN", ""]
)
VALUES = st.lists(st.integers(-1, 5).map(str), max_size=3).map(",".join) | st.text(max_size=5)


@given(st.lists(st.tuples(WORDS, VALUES).map(" ".join), max_size=30))
def test_it_carries_on_after_anything(lines):
    brain = Brain(Level.RANDOM)
    for line in LineSplitter().feed("\n".join(["START 4", *lines, ""]).encode()):
        assert all(re.fullmatch(r"OK|\d,\d|(ERROR|UNKNOWN) .+", r) for r in brain.answer(line))
    assert MOVE.fullmatch(talk("START 3;BEGIN", brain)[-1])


def test_a_game_that_runs_on_is_not_set_up_again(monkeypatch):
    brain = Brain(Level.RANDOM, seed=1)
    _, own = talk("START 20;TURN 0,0", brain)
    monkeypatch.setattr(Position, "set_up", None)
    assert MOVE.fullmatch(talk(board(own, "0,0 0,1") + ";TURN 0,2", brain)[-1])


# 7,7 makes two open threes for the holder of CROSS, and 3,0 makes six for the holder of SIX.
CROSS, SIX = "6,7 8,7 7,6 7,8", "0,0 1,0 2,0 4,0 5,0"
SCATTERED = "0,14 4,14 8,14 12,14 14,10 14,3"


def scattered(count):
    return " ".join(SCATTERED.split()[:count])


def test_under_renju_its_colour_follows_from_the_count_of_marks():
    as_black, as_white = (
        talk(f"INFO rule 4;START 15;{board(SIX, scattered(count))}")[1] for count in (5, 6)
    )
    assert as_white == "3,0" != as_black


@pytest.mark.parametrize("level", list(Level))
def test_black_makes_no_double_three(level):
    script = f"INFO rule 4;START 15;{board(CROSS, scattered(4))}"
    move = talk(script, Brain(level, seed=1))[1]
    assert MOVE.fullmatch(move) and move != "7,7"


def test_a_foul_that_the_manager_lets_stand_does_not_end_the_game():
    script = f"INFO rule 4;START 15;{board(scattered(3), CROSS)};TURN 7,7"
    assert MOVE.fullmatch(talk(script, Brain(Level.RANDOM, seed=1))[2])


def test_under_caro_a_five_blocked_at_both_ends_is_no_win():
    position = board("1,0 2,0 3,0 4,0 4,9", "0,0 6,0 5,9 6,9 7,9 8,9")
    assert talk(f"INFO rule 1;START 15;{position}")[1] == "5,0"
    # Its own 4,9 lets it spoil the opponent's five from either of two cells.
    assert talk(f"INFO rule 9;START 15;{position}")[1] in ("9,9", "10,9")


def swap2(cells, rule=1, brain=None):
    lines = [f"INFO rule {rule}", "START 15", "SWAP2BOARD", *cells.split(), "DONE"]
    return talk(";".join(lines), brain)[1]


@pytest.mark.parametrize("rule", [0, 1, 4, 9])
def test_swap2_opens_with_three_stones_and_can_play_on(rule):
    brain = Brain(seed=1)
    cells = swap2("", rule, brain).split()
    assert len(set(cells)) == 3 and all(map(MOVE.fullmatch, cells))
    fourth = next(cell for cell in ("0,0", "0,1", "0,2", "0,3") if cell not in cells)
    (fifth,) = talk(f"TURN {fourth}", brain)
    assert MOVE.fullmatch(fifth) and fifth not in (*cells, fourth)


@pytest.mark.parametrize("cells", ["7,7 0,0 8,8", "7,7,1 0,0,2 8,8,1", "7,7 0,0 8,8 14,0 7,8"])
def test_swap2_takes_black_where_black_is_better(cells):
    assert swap2(cells) == "SWAP"


@pytest.mark.parametrize("cells", ["0,0 7,7 14,14", "0,0 7,7 14,14 8,8 0,14"])
def test_swap2_keeps_white_with_one_move_where_white_is_better(cells):
    move = swap2(cells)
    assert MOVE.fullmatch(move) and move not in cells.split()


def test_swap2_may_add_two_stones(monkeypatch):
    def undecided(position, limits, seed):
        return ColourChoice.TWO_MORE if position.choices else position.empty_cells()[0]

    monkeypatch.setattr("tictac_gui.engine.swap2.opening_move", undecided)
    assert swap2("7,7 0,0 8,8") == "1,0 2,0"


@pytest.mark.parametrize("cells", ["7,7", "1,1 2,2 1,1", "1,1 2,2 15,1", "1,1 2,2 x", SCATTERED])
def test_a_malformed_swap2board_is_refused(cells):
    assert swap2(cells).startswith("ERROR")


def test_swap2_is_refused_under_a_rule_that_we_lack_and_on_a_tiny_board():
    assert swap2("", rule=8).startswith("ERROR rule 8")
    assert talk("START 3;SWAP2BOARD;DONE")[1].startswith("ERROR Swap2 needs")


@pytest.mark.parametrize(("told", "threads"), [("", 1), ("2", 2), ("-3", 1), ("999", 16)])
def test_it_uses_one_thread_unless_the_manager_allows_more(told, threads):
    brain = Brain(seed=1)
    talk(f"START 15;{told and 'INFO thread_num ' + told};TURN 7,7", brain)
    assert brain.limits.threads == threads
