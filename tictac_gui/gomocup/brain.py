"""Our engine as a Gomocup "brain": the engine's end of the protocol."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from time import perf_counter

from tictac_gui import __version__
from tictac_gui.engine.computer import Computer, Decision
from tictac_gui.engine.levels import Level
from tictac_gui.engine.limits import Limits, Stop
from tictac_gui.model import BadRulesError, Cell, ColourChoice, Mark, Move, Position, Rules

from .time_control import FASTEST, TimeControl
from .wire import (
    CARO_WITH_OVERLINES,
    OPPONENT,
    OWN,
    RULE_NUMBERS,
    read_numbers,
    spell,
    spell_swap2_turn,
    split_command,
    swap2_position,
)

Marks = dict[Cell, int]
"""OWN or OPPONENT, for each cell that is taken."""


class _CommandError(Exception):
    """A command that is answered with ERROR."""


class Brain:
    """Answers a manager line by line. A malformed command changes nothing."""

    def __init__(self, level: Level = Level.EXPERT, seed: int | None = None) -> None:
        self.stop = Stop()
        """Any thread may set this to end the current search, or between moves the next one."""
        self.limits = Limits()
        """The limits of the current move, or between moves those of the last one."""
        self._level = level
        self._seed = seed
        self._time_control = TimeControl()
        self._computer: Computer | None = None
        self._memory = 0
        self._rule = 0
        self._win_length: int | None = None
        self._shape: Rules | None = None
        self._marks: Marks = {}
        self._position: Position | None = None
        """The marks as they were after our last move."""
        self._board_lines: list[str] | None = None
        """The lines since BOARD or SWAP2BOARD, until DONE."""
        self._is_swap2 = False
        self._asked_at = 0.0
        self._commands: dict[str, Callable[[str], str | None]] = {
            "ABOUT": self._about,
            "START": self._start,
            "RECTSTART": self._rectstart,
            "RESTART": self._restart,
            "TAKEBACK": self._takeback,
            "BEGIN": self._begin,
            "TURN": self._turn,
            "BOARD": self._board,
            "SWAP2BOARD": self._swap2board,
        }

    def answer(self, line: str) -> Iterator[str]:
        """The lines to send back, if any. END is the caller's to obey."""
        word, rest = split_command(line)
        if word == "INFO":
            self._info(rest)
            return
        command = self._commands.get(word)
        if self._board_lines is None:
            self._asked_at = perf_counter()
        elif word == "DONE":
            command = self._done
        elif command:
            self._board_lines = None
            yield "ERROR BOARD had no DONE"
            self._asked_at = perf_counter()
        else:
            if len(self._board_lines) < 10_000:
                self._board_lines.append(line)
            return
        try:
            reply = command(rest) if command else f"UNKNOWN command {word[:40]}"
        except (_CommandError, BadRulesError) as error:
            reply = f"ERROR {error}"
        if reply:
            yield reply

    def _info(self, text: str) -> None:
        key, value = split_command(text)
        key, numbers = key.lower(), read_numbers(value, 1)
        if numbers is None:
            return
        if key == "rule":
            self._rule = numbers[0]
        elif key == "win_length":
            self._win_length = numbers[0]
        elif key in TimeControl.KEYS:
            self._time_control.set(key, numbers[0])

    def _about(self, _: str) -> str:
        name = "Tictac" if self._level is Level.EXPERT else f"Tictac {self._level}"
        return f'name="{name}", version="{__version__}", win_length="any"'

    def _start(self, text: str) -> str:
        (side,) = _numbers(text, "size")
        return self._new_game(side, side)

    def _rectstart(self, text: str) -> str:
        cols, rows = _numbers(text, "width,height")
        return self._new_game(rows, cols)

    def _restart(self, _: str) -> str:
        shape = self._started()
        return self._new_game(shape.rows, shape.cols)

    def _new_game(self, rows: int, cols: int) -> str:
        self._shape = Rules.usual(rows=rows, cols=cols)
        self._marks, self._position = {}, None
        self._time_control.new_game()
        if self._computer:
            self._computer.new_game()
        return "OK"

    def _takeback(self, text: str) -> str:
        if not self._marks.pop(self._cell(*_numbers(text, "x,y")), None):
            raise _CommandError("that cell is empty")
        self._position = None
        return "OK"

    def _begin(self, _: str) -> str:
        if self._marks:
            raise _CommandError("the game has already begun")
        return self._move({})

    def _turn(self, text: str) -> str:
        cell = self._cell(*_numbers(text, "x,y"))
        if cell in self._marks:
            raise _CommandError("that cell is occupied")
        return self._move({**self._marks, cell: OPPONENT})

    def _board(self, _: str) -> None:
        self._board_lines, self._is_swap2 = [], False

    def _swap2board(self, _: str) -> None:
        self._board_lines, self._is_swap2 = [], True

    def _done(self, _: str) -> str:
        lines, self._board_lines = self._board_lines or [], None
        if self._is_swap2:
            return self._swap2_turn(lines)
        marks: Marks = {}
        for line in lines:
            x, y, who = _numbers(line, "x,y,who")
            if who not in (OWN, OPPONENT):
                raise _CommandError(f"who must be {OWN} or {OPPONENT}, not {who}")
            if marks.setdefault(self._cell(x, y), who) != who:
                raise _CommandError(f"{x},{y} is given to both sides")
        return self._move(marks)

    def _move(self, marks: Marks) -> str:
        position = self._position_with(marks)
        self._marks, self._position = marks, None
        if position.is_over:
            raise _CommandError("the game is over")
        cell = self._decide(position, self._start_thinking(position)).cell
        self._marks[cell], self._position = OWN, position.play(cell)
        self._end_thinking()
        return spell(cell)

    def _swap2_turn(self, lines: list[str]) -> str:
        # Managers that suit Rapfi add a side to each cell, which the order already tells.
        cells = [self._cell(*_numbers(",".join(line.split(",")[:2]), "x,y")) for line in lines]
        if len(cells) not in (0, 3, 5) or len(set(cells)) < len(cells):
            raise _CommandError("SWAP2BOARD takes 0, 3 or 5 different cells")
        position = swap2_position(self._rules(), cells)
        limits = self._start_thinking(position)
        moves: list[Move] = []
        if position.choices:
            limits = replace(limits, seconds=limits.seconds and limits.seconds / 2)
            moves.append(self._decide(position, limits).move)
            position = position.play(moves[-1])
        while position.stage and not position.choices:
            moves.append(self._decide(position, limits).move)
            position = position.play(moves[-1])
        own = Mark.O if ColourChoice.O in moves else Mark.X
        if own is Mark.O:
            moves.append(self._decide(position, limits).cell)
            position = position.play(moves[-1])
        # If the choice of colour is still open and TURN comes next, the opponent took O.
        self._marks = {c: OWN if position.mark_at(c) is own else OPPONENT for c in position.placed}
        self._position = None
        self._end_thinking()
        return spell_swap2_turn(moves)

    def _start_thinking(self, position: Position) -> Limits:
        seconds = self._time_control.seconds(position.empty_count)
        if seconds is not None:
            seconds = max(min(seconds, FASTEST), seconds - (perf_counter() - self._asked_at))
        self.limits = Limits(
            seconds, self._time_control.nodes, self.stop, self._time_control.threads
        )
        return self.limits

    def _end_thinking(self) -> None:
        self.stop = Stop()
        self._time_control.charge(perf_counter() - self._asked_at)

    def _decide(self, position: Position, limits: Limits) -> Decision:
        """Gomocup bans passes, so once the colours are settled, play the decision's `cell`."""
        if not self._computer or self._memory != self._time_control.memory:
            self._memory = self._time_control.memory
            self._computer = Computer(self._memory)
        return self._computer.choose(position, self._level, limits, self._seed)

    def _position_with(self, marks: Marks) -> Position:
        """Plays on from our last move where it can, which is far quicker than setting up."""
        rules, last = self._rules(), self._position
        if last and last.rules == rules and not last.is_over and len(marks) == len(self._marks) + 1:
            match list(marks.items() - self._marks.items()):
                # The manager is the referee: a foul that it lets stand does not end the game.
                case [(cell, who)] if who == OPPONENT and not (now := last.play(cell)).is_over:
                    return now
        return _set_up(rules, marks)

    def _started(self) -> Rules:
        if self._shape is None:
            raise _CommandError("START must come first")
        return self._shape

    def _rules(self) -> Rules:
        shape = self._started()
        rule = next((rule for rule, number in RULE_NUMBERS.items() if number == self._rule), None)
        if self._rule == CARO_WITH_OVERLINES:
            raise _CommandError('rule 8 lets six in a row win; to play Caro, tick "exactly five"')
        if rule is None:
            known = ", ".join(f"{number} ({rule})" for rule, number in RULE_NUMBERS.items())
            raise _CommandError(f"rule {self._rule} is not supported, only {known}")
        return Rules.usual(rule, shape.rows, shape.cols, self._win_length)

    def _cell(self, x: int, y: int) -> Cell:
        if not self._started().contains(cell := Cell(x, y)):
            raise _CommandError(f"{x},{y} is off the board")
        return cell


def _numbers(text: str, form: str) -> list[int]:
    numbers = read_numbers(text, form.count(",") + 1)
    if numbers is None:
        raise _CommandError(f"expected {form}, not {text[:40]!r}")
    return numbers


def _set_up(rules: Rules, marks: Marks) -> Position:
    """The protocol names no colours. As managers do, this takes the side with fewer marks as O."""
    own = [cell for cell, who in marks.items() if who == OWN]
    other = [cell for cell, who in marks.items() if who == OPPONENT]
    if len(own) < len(other):
        return Position.set_up(rules, other, own, Mark.O)
    return Position.set_up(rules, own, other, Mark.X)
