"""Principal-variation search. It prunes freely, so its scores are opinions and never proofs."""

from __future__ import annotations

from array import array
from math import log

try:
    import cython
except ImportError:
    from . import interpreted as cython

from .board import Board
from .budget import Budget
from .evaluation import Evaluation
from .fours import Fours
from .memory import zeros
from .moves import Moves
from .table import Table
from .terms import (
    AT_LEAST,
    AT_MOST,
    CALM,
    EXACT,
    MAKES_FIVE,
    MAKES_FOUR,
    MAKES_FOUR_PLUS,
    MAKES_OPEN_THREE,
    MAX_PLY,
    NO_CELL,
    PLY,
    PRESSED,
    SURE,
    WIN,
)

TRIED = 16  # moves a position remembers, to blame them when a later one is better

_LOG = array("i", [round(16 * log(max(1, n))) for n in range(1025)])


class Search:
    def __init__(
        self, board: Board, evaluation: Evaluation, moves: Moves, table: Table, p: array[int]
    ) -> None:
        self.board = board
        self.evaluation = evaluation
        self.moves = moves
        self.table = table
        self.fours = Fours(board)
        self.log = _LOG
        self.p = p
        self.statics = zeros("i", MAX_PLY + 4)
        self.tried = zeros("i", (MAX_PLY + 2) * TRIED)

    def restart(self, budget: Budget) -> None:
        self.budget = budget
        self.table.age = (self.table.age + 1) & 255
        self.statics[2] = self.evaluation.score()

    def root(
        self, cells: array[int], bonuses: array[int], alpha: int, beta: int, depth: int
    ) -> int:
        """Searches `cells` in order. Each one that beats `alpha` moves to the front, with its
        bonus, and sets `score`, even if the budget runs out later."""
        with cython.nogil:
            best = self.search_root(cells, bonuses, alpha, beta, depth)
        return best

    def search_root(
        self, cells: array[int], bonuses: array[int], alpha: int, beta: int, depth: int
    ) -> int:
        best = -WIN
        for index in range(len(cells)):
            cell = cells[index]
            bonus = bonuses[index] if -SURE < alpha < SURE else 0
            if index > self.p[20] + (depth >> 3) and best > -SURE:
                break
            reduction = self.lateness(index + 1, depth) if index > 1 else 0
            score = self.try_move(
                cell, alpha - bonus, beta - bonus, depth - PLY, reduction, index == 0, False
            )
            if self.budget.spent:
                break
            if -SURE < score < SURE:
                score += bonus
            best = max(best, score)
            if score > alpha:
                self.score = alpha = score
                bonus = bonuses[index]
                for slot in range(index, 0, -1):
                    cells[slot] = cells[slot - 1]
                    bonuses[slot] = bonuses[slot - 1]
                cells[0] = cell
                bonuses[0] = bonus
                if score >= beta:
                    break
        return best

    def try_move(
        self, cell: int, alpha: int, beta: int, depth: int, reduction: int, first: bool, cut: bool
    ) -> int:
        """A later move must first beat `alpha` in a narrow, reduced search."""
        self.board.play(cell)
        if first:
            score = -self.search(-beta, -alpha, depth, beta - alpha == 1 and not cut)
        else:
            score = -self.search(-alpha - 1, -alpha, depth - reduction, True)
            if alpha < score < SURE and reduction > 0 and depth > 0:
                score = -self.search(-alpha - 1, -alpha, depth, not cut)
            if alpha < score < beta:
                score = -self.search(-beta, -alpha, depth, False)
        self.board.undo()
        return score

    def search(self, alpha: int, beta: int, depth: int, cut: bool) -> int:
        """The score for the side to move. `cut` says that it is expected to reach `beta`."""
        if self.budget.spend():
            return 0
        ply = self.board.ply
        mine = self.board.threats(self.board.turn)
        if mine >> MAKES_FIVE:
            return WIN - ply - 1
        if ply >= MAX_PLY or not self.board.empty:
            return 0
        theirs = self.board.threats(self.board.turn ^ 1)
        if theirs >> MAKES_FIVE:
            return self.block(alpha, beta, depth, cut)
        plies = self.fours.at_a_glance(mine, theirs)
        if plies:
            return WIN - ply - plies
        if alpha >= WIN - ply - 5:
            return alpha  # nothing left here wins that soon

        narrow = beta - alpha == 1
        known = self.table.probe(self.board.key, ply)
        hint = self.table.cell
        bound = self.table.bound
        stored = self.table.score
        if (
            known
            and bound & (AT_LEAST if stored >= beta else AT_MOST)
            and narrow
            and (
                self.table.depth >= depth
                or (stored > SURE and stored >= beta)
                or (stored < -SURE and stored <= alpha)
            )
        ):
            return stored

        score = self.statics[ply + 2] = self.evaluation.score()
        if known and bound & (AT_LEAST if stored > score else AT_MOST):
            score = stored
        mood = self.moves.mood(theirs)
        if depth <= 0 and score >= beta and (mood != PRESSED or depth <= -self.p[15]):
            return score
        if (
            narrow
            and mood != PRESSED
            and beta > -SURE
            and score - self.p[0] * depth // PLY - self.p[16] * mood >= beta
            and depth > 0
        ):
            return score  # so far ahead that the depth left will not undo it
        if not known and mine >> MAKES_FOUR_PLUS:
            plies = self.fours.run(self.budget, self.p[1])
            if self.budget.spent:
                return 0
            if plies:
                self.table.store(
                    self.board.key, ply, self.fours.first, AT_LEAST, 0, WIN - ply - plies
                )
                return WIN - ply - plies
            self.table.store(self.board.key, ply, NO_CELL, AT_LEAST, 0, -WIN + ply)
        if depth <= 0 and (mood != PRESSED or depth <= -self.p[15] or score + self.p[17] < alpha):
            return score
        if (
            narrow
            and alpha < SURE
            and depth > 0
            and score + self.p[2] + self.p[3] * depth * depth // (PLY * PLY) <= alpha
        ):
            return score  # so far behind that only fours could have helped
        if hint == NO_CELL and depth >= 4 * PLY:
            depth -= self.p[4]  # a position not met before is probably no main line
        if hint != NO_CELL and not self.board.cells[hint]:
            hint = NO_CELL
        return self.branch(alpha, beta, depth, cut, mood, hint, score)

    def block(self, alpha: int, beta: int, depth: int, cut: bool) -> int:
        """The one answer to a four costs no depth."""
        ply = self.board.ply
        cell = self.board.only_cell(self.board.turn ^ 1, MAKES_FIVE)
        if cell == NO_CELL:
            return ply + 2 - WIN
        self.statics[ply + 2] = -self.statics[ply + 1]
        return self.try_move(cell, alpha, beta, depth, 0, True, cut)

    def branch(
        self, alpha: int, beta: int, depth: int, cut: bool, mood: int, hint: int, standing: int
    ) -> int:
        """Tries the table's `hint`, then the rest by appeal."""
        ply = self.board.ply
        narrow = beta - alpha == 1
        best = ply + 4 - WIN
        best_cell = NO_CELL
        count = 0
        listed = False
        rest = depth - (self.p[5] if mood == PRESSED else PLY if mood == CALM else self.p[18])
        while True:
            if count == 0 and hint != NO_CELL:
                cell = hint
                surprise = 0
            else:
                if not listed:
                    self.moves.gather(mood, hint)
                    listed = True
                cell = self.moves.take()
                surprise = self.moves.surprise
                if cell == NO_CELL:
                    break
            threat = self.board.threat(cell, self.board.turn)
            if best > -SURE:
                if surprise > self.p[6] + self.p[7] * max(depth, 0) // PLY and (
                    mood != PRESSED or threat >= MAKES_FOUR
                ):
                    if mood == PRESSED:
                        continue
                    break
                if mood != PRESSED and count >= self.p[8] + self.p[9] * depth // PLY:
                    break
                if (
                    mood != PRESSED
                    and threat < MAKES_OPEN_THREE
                    and standing + self.p[13] + self.p[14] * depth // PLY <= alpha
                ):
                    continue
            elif count >= self.p[19] and mood != PRESSED:
                break
            if count < TRIED:
                self.tried[ply * TRIED + count] = cell
            count += 1
            reduction = 0
            if count > 1:
                reduction = self.lateness(count, depth) + (self.p[11] * surprise >> 5) + self.p[21]
                reduction += self.p[12] if cut else 0
                reduction -= 0 if narrow else self.p[22]
                reduction = max(0, reduction)
            score = self.try_move(
                cell,
                alpha,
                beta,
                rest
                + (
                    self.p[23]
                    if threat >= MAKES_OPEN_THREE and threat < MAKES_FOUR
                    else self.p[24]
                    if threat >= MAKES_FOUR
                    else 0
                ),
                reduction,
                count == 1,
                cut,
            )
            if self.budget.spent:
                return 0
            best = max(best, score)
            if score > alpha:
                alpha = score
                best_cell = cell
                if score >= beta:
                    self.reward(cell, count, depth)
                    break
        if count == 0 and mood != PRESSED:
            return 0  # no line is left to play for
        bound = AT_LEAST if best >= beta else AT_MOST if best_cell == NO_CELL else EXACT
        self.table.store(self.board.key, ply, best_cell, bound, max(depth, 0), best)
        return best

    def lateness(self, count: int, depth: int) -> int:
        """The depth that a move gives up for coming late in the order."""
        return self.p[10] * self.log[count] * self.log[max(depth, 0) >> 4] >> 8

    def reward(self, cell: int, count: int, depth: int) -> None:
        ply = self.board.ply
        amount = min(1024, self.p[25] * (max(depth, 0) + PLY) >> 4)
        self.moves.killers[ply] = cell
        self.moves.credit(cell, amount)
        for slot in range(min(count - 1, TRIED)):
            self.moves.credit(self.tried[ply * TRIED + slot], -amount)
