"""The referee, with a clock and players that do only what the test says."""

import pytest

from tictac_gui.model import (
    PASS,
    Cell,
    Clock,
    ColourChoice,
    Ending,
    FoulError,
    Game,
    Mark,
    OccupiedError,
    PassError,
    Position,
    Result,
    Rule,
    Rules,
)
from tictac_gui.play.players import Person, Player
from tictac_gui.play.session import Session

GOMOKU = Rules(15, 15, 5)
A, B, C, D = (Cell(x, x % 2) for x in range(4))


class Puppet(Player):
    is_paced = True

    def __init__(self):
        self.requests, self.told = [], []

    def ask(self, request):
        self.requests.append(request)
        request.start_clock()

    def started(self, game, seed):
        self.told.append("started")

    def moved(self, game):
        self.told.append("moved")

    def taken_back(self, game):
        self.told.append("taken back")

    def ended(self, game):
        self.told.append("ended")


class Table:
    def __init__(self, start=None, clock=None, x=None):
        self.time, self.failures = 0.0, []
        self.x, self.o = x or Puppet(), Puppet()
        self.session = Session(
            Game.of(start or Position.start(GOMOKU), clock=clock),
            {Mark.X: self.x, Mark.O: self.o},
            background=None,
            on_failure=lambda mark, error: self.failures.append((mark, type(error))),
            now=lambda: self.time,
        )
        self.session.set_paused(False)

    def reply(self, *replies, after=0):
        for reply in replies:
            self.time += after
            self.session.asked.requests[-1].reply(reply)

    def wait(self, seconds):
        self.time += seconds
        self.session.tick()


def test_both_players_are_told_of_the_start_each_move_a_take_back_and_the_end():
    table = Table()
    table.reply(A)
    table.session.go_to(table.session.game.seek(0))
    table.session.resign(Mark.X)
    assert table.x.told == table.o.told == ["started", "moved", "taken back", "ended"]
    assert table.session.game.result == Result(Mark.O, Ending.RESIGNATION)


@pytest.mark.parametrize(("reply", "error"), [(A, OccupiedError), (PASS, PassError)])
def test_an_illegal_reply_changes_nothing_and_pauses(reply, error):
    table = Table()
    table.reply(A, reply)
    assert (table.failures, table.session.game.played) == ([(Mark.O, error)], (A,))
    assert table.session.asked is None


def test_a_foul_loses_for_an_engine_and_is_refused_to_a_person():
    stones = [Cell(5, 7), Cell(6, 7), Cell(7, 5), Cell(7, 6)]
    position = Position.set_up(Rules.usual(Rule.RENJU), stones, [], Mark.X)
    table = Table(position)
    table.reply(Cell(7, 7))
    assert table.session.game.result == Result(Mark.O, Ending.FOUL)
    table = Table(position, x=Person())
    with pytest.raises(FoulError):
        table.x.play(Cell(7, 7))
    table.x.play(A)
    assert table.session.game.played == (A,)


def test_the_players_follow_their_colours_through_swap2():
    table = Table(Position.swap2(GOMOKU))
    table.reply(A, B, C, ColourChoice.X, D)
    assert (len(table.x.requests), len(table.o.requests)) == (4, 2)
    assert table.session.player(Mark.X) is table.session.asked is table.o


def test_a_flag_loses_whether_the_tick_or_the_late_move_comes_first():
    for finish in (lambda table: table.wait(11), lambda table: table.reply(A, after=11)):
        table = Table(clock=Clock(10, 5))
        assert table.session.seconds_to_tick == 10
        finish(table)
        game = table.session.game
        assert (game.result, game.played) == (Result(Mark.O, Ending.TIME), ())
        assert game.time_left(Mark.X) == 0


def test_the_pace_costs_nothing_and_cannot_drop_a_flag():
    table = Table(clock=Clock(2))
    table.session.pace = 5
    table.reply(A)
    table.reply(B, after=1)
    table.wait(3)
    assert (table.session.game.played, table.session.seconds_to_tick) == ((A,), 1)
    table.wait(1)
    assert (table.session.game.played, table.session.game.time_left(Mark.O)) == ((A, B), 1)


def test_a_clock_stands_still_while_paused_or_closed_and_keeps_what_was_spent():
    table = Table(clock=Clock(60, 2))
    table.wait(10)
    table.session.set_paused(True)
    table.wait(1000)
    table.session.set_paused(False)
    assert table.x.requests[-1].seconds_left == 50
    table.reply(A, after=5)
    table.wait(7)
    table.session.close()
    table.wait(1000)
    assert [table.session.clocked_game.time_left(mark) for mark in Mark] == [47, 53]
