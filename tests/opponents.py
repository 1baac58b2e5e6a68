"""Scripted stand-ins for people. Each takes a position and dice, and returns a move."""

from tictac_gui.engine.computer import Computer
from tictac_gui.engine.limits import Limits
from tictac_gui.model import Position


def newcomer(position, dice):
    """Wins or blocks when one mark is missing, and otherwise extends its own longest line."""
    turn, k = position.turn, position.rules.win_length
    if urgent := position.winning_cells(turn) or position.winning_cells(turn.other):
        return urgent[0]
    for missing in range(2, k + 1):
        windows = list(position.open_windows(turn, missing))
        if cells := [cell for line in windows for cell in line if not position.mark_at(cell)]:
            if missing == k:
                return dice.choice(cells)
            runs = {cell: max(map(len, position.runs_through(cell, turn))) for cell in cells}
            return dice.choice([cell for cell in runs if runs[cell] == max(runs.values())])
    return dice.choice(position.empty_cells())


def forker(position, dice):
    """On 3×3: takes a corner, then the opposite one, and makes a fork when it can."""
    turn = position.turn
    if urgent := position.winning_cells(turn) or position.winning_cells(turn.other):
        return urgent[0]
    cells = position.empty_cells()
    forks = [cell for cell in cells if len(position.play(cell).winning_cells(turn)) > 1]
    corners = [cell for cell in ((0, 0), (2, 2), (0, 2), (2, 0)) if cell in cells]
    return (forks or corners or cells)[0]


def at_level(level, nodes=None):
    computer, limits = Computer(2 << 20), Limits(nodes=nodes)
    return lambda position, dice: computer.choose(position, level, limits, dice.random()).cell


def game_between(rules, x, o, dice):
    position = Position.start(rules)
    while not position.is_over:
        position = position.play((x, o)[len(position.moves) % 2](position, dice))
    return position
