"""Principal-variation search. It prunes freely, so its scores are estimates and never proofs."""

from __future__ import annotations

from array import array
from math import log

try:
    import cython
except ImportError:
    from ..kernel import interpreted as cython

from ..kernel.budget import Budget
from ..kernel.memory import zeros
from .claims import Claims
from .constants import (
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
from .evaluator import Evaluator
from .ordering import MovePicker
from .parameters import Parameters
from .table import TranspositionTable
from .vcf import VcfSearch

TRIED = 16  # moves a position remembers, to blame them when a later one is better
VCF_TRIES = 24  # tried in one position's run of fours
LAST_HOPES = 40  # moves tried before a position is taken for lost
ROOT_WIDTH = 12
SINGULAR_DEPTH = 6 * PLY

_LOG = array("i", [round(16 * log(max(1, n))) for n in range(1025)])


class Negamax:
    def __init__(
        self,
        evaluator: Evaluator,
        picker: MovePicker,
        table: TranspositionTable,
        claims: Claims,
        parameters: Parameters,
    ) -> None:
        self.board = evaluator.board
        self.evaluator = evaluator
        self.picker = picker
        self.table = table
        self.claims = claims
        self.params = parameters
        self.vcf = VcfSearch(self.board)
        self.log = _LOG
        self.static_evals = zeros("i", MAX_PLY + 4)  # by ply, from ply -2
        self.tried = zeros("i", (MAX_PLY + 2) * TRIED)

    def restart(self, budget: Budget) -> None:
        """Call after the board's `load`."""
        self.budget = budget
        self.table.restart()
        self.static_evals[2] = self.evaluator.score()
        self.static_evals[1] = -self.static_evals[2]

    def remembered(self) -> int:
        """The table's move for the board as it is, or NO_CELL."""
        self.table.probe(self.board.key, 0)
        return self.table.cell

    def root(
        self, cells: array[int], bonuses: array[int], alpha: int, beta: int, depth: int
    ) -> int:
        """Searches `cells` in order, adding each one's bonus to its score. A move that beats
        `alpha` goes to the front with its bonus, even if the budget runs out later."""
        with cython.nogil:
            best = -WIN
            for index in range(len(cells)):
                if index > ROOT_WIDTH + (depth >> 3) and best > -SURE:
                    break
                score = self.try_root(cells[index], bonuses[index], index, alpha, beta, depth)
                if self.budget.spent:
                    break
                best = max(best, score)
                if score > alpha:
                    alpha = score
                    for slot in range(index, 0, -1):
                        cells[slot], cells[slot - 1] = cells[slot - 1], cells[slot]
                        bonuses[slot], bonuses[slot - 1] = bonuses[slot - 1], bonuses[slot]
                    if score >= beta:
                        break
        return best

    def try_root(self, cell: int, bonus: int, index: int, alpha: int, beta: int, depth: int) -> int:
        reduction = self.late_move_reduction(index + 1, depth) if index > 1 else 0
        alpha -= bonus if -SURE < alpha < SURE else 0
        beta -= bonus if -SURE < beta < SURE else 0
        score = self.try_move(cell, alpha, beta, depth - PLY, reduction, index == 0, False)
        return score + bonus if -SURE < score < SURE else score

    def try_move(
        self,
        cell: int,
        alpha: int,
        beta: int,
        depth: int,
        reduction: int,
        first: bool,
        cut_node: bool,
    ) -> int:
        """A later move must first beat `alpha` in a reduced search with a null window."""
        key = self.board.key_after(cell)
        self.table.expect(key)
        if self.evaluator.net is not None:
            self.evaluator.net.expect(key)
        self.board.play(cell)
        if depth > 0:
            self.claims.claim(self.board.key, self.board.ply)
        if first:
            score = -self.search(-beta, -alpha, depth, beta - alpha == 1 and not cut_node)
        else:
            score = -self.search(-alpha - 1, -alpha, depth - reduction, True)
            if alpha < score < SURE and reduction > 0 and depth > 0:
                score = -self.search(-alpha - 1, -alpha, depth, not cut_node)
            if alpha < score < beta:
                score = -self.search(-beta, -alpha, depth, False)
        if depth > 0:
            self.claims.release(self.board.key, self.board.ply)
        self.board.undo()
        return score

    def search(self, alpha: int, beta: int, depth: int, cut_node: bool) -> int:
        """The score for the side to move. `cut_node` says that it is expected to reach `beta`."""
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
            return self.block(alpha, beta, depth, cut_node)
        plies = self.vcf.at_a_glance(mine, theirs)
        if plies:
            return WIN - ply - plies
        if alpha >= WIN - ply - (3 if self.board.has_fouls else 5):
            return alpha  # nothing left here wins that soon
        return self.weigh(alpha, beta, depth, cut_node, mine, self.picker.threat_level(theirs))

    def block(self, alpha: int, beta: int, depth: int, cut_node: bool) -> int:
        """Answers a four. That costs no depth, but for a second way of doing it."""
        ply = self.board.ply
        cell = self.board.block()
        second = self.board.second_block
        if cell == NO_CELL:
            return ply + 2 - WIN
        self.static_evals[ply + 2] = -self.static_evals[ply + 1]
        score = self.try_move(cell, alpha, beta, depth, 0, True, cut_node)
        if second == NO_CELL or score >= beta:
            return score
        alpha = max(alpha, score)
        return max(score, self.try_move(second, alpha, beta, depth - PLY, 0, False, cut_node))

    def weigh(
        self, alpha: int, beta: int, depth: int, cut_node: bool, mine: int, threat_level: int
    ) -> int:
        """Settles a position from the table, its evaluation or a run of fours, or else branches."""
        ply = self.board.ply
        null_window = beta - alpha == 1
        known = self.table.probe(self.board.key, ply)
        stored = self.table.score
        if known and null_window and self.table.settles(beta, depth):
            return stored
        score = self.static_evals[ply + 2] = self.evaluator.score()
        if self.table.bound & (AT_LEAST if stored > score else AT_MOST):
            score = stored

        horizon = depth <= (-self.params.quiescence if threat_level == PRESSED else 0)
        if horizon and score >= beta:
            return score
        if (
            null_window
            and threat_level != PRESSED
            and beta > -SURE
            and score - self.reverse_futility_margin(depth, threat_level) >= beta
        ):
            return score
        if not known and (
            mine >> MAKES_FOUR_PLUS or (self.board.has_fouls and self.vcf.has_trap())
        ):
            plies = self.vcf.run(self.budget, VCF_TRIES)
            if self.budget.spent:
                return 0
            # With no win, the entry says nothing but that the fours have been tried.
            found = WIN - ply - plies if plies else ply - WIN
            self.table.store(self.board.key, ply, self.vcf.first, AT_LEAST, 0, found)
            if plies:
                return found
        if horizon or (
            null_window and alpha < SURE and score + self.razoring_margin(depth) <= alpha
        ):
            return score

        tt_move = self.table.cell
        if tt_move == NO_CELL or not self.board.cells[tt_move]:
            # A position not met before is probably no main line.
            depth -= self.params.no_tt_move_cost if depth >= 4 * PLY else 0
            return self.branch(
                alpha, beta, depth, cut_node, threat_level, NO_CELL, 0, NO_CELL, score
            )
        extension = 0
        if depth >= SINGULAR_DEPTH and self.table.vouches(depth - 3 * PLY):
            bar = stored - (self.params.singular_margin * depth >> 8)
            others = self.branch(
                bar - 1, bar, depth >> 1, cut_node, threat_level, NO_CELL, 0, tt_move, score
            )
            if others < bar:
                extension = self.params.singular_extension
            elif null_window and bar >= beta:
                return bar  # multi-cut: two moves reach beta
        return self.branch(
            alpha, beta, depth, cut_node, threat_level, tt_move, extension, NO_CELL, score
        )

    def reverse_futility_margin(self, depth: int, threat_level: int) -> int:
        """A lead that the depth left is unlikely to undo."""
        wariness = 0 if threat_level == CALM else self.params.reverse_futility_when_wary
        return (
            self.params.reverse_futility
            + (self.params.reverse_futility_per_ply * max(depth, 0) >> 4)
            + wariness
        )

    def razoring_margin(self, depth: int) -> int:
        """A deficit that only a run of fours is likely to undo."""
        return self.params.razoring + (self.params.razoring_per_square_ply * depth * depth >> 8)

    def branch(
        self,
        alpha: int,
        beta: int,
        depth: int,
        cut_node: bool,
        threat_level: int,
        tt_move: int,
        extension: int,
        excluded: int,
        static_eval: int,
    ) -> int:
        """Tries `tt_move` with `extension` more depth, then the rest by policy, and last those that
        another thread was busy with. A singular search has an `excluded` move instead, and stores
        nothing."""
        ply = self.board.ply
        null_window = beta - alpha == 1
        best = ply + 4 - WIN
        best_cell = NO_CELL
        count = 0
        put_off = 0
        listed = False
        while alpha < beta:
            if count == 0 and tt_move != NO_CELL:
                cell = tt_move
                rest = depth + extension
            else:
                if not listed:
                    self.picker.gather(threat_level, tt_move if excluded == NO_CELL else excluded)
                    listed = True
                cell = self.picker.take()
                rest = depth
                if cell == NO_CELL or self.prunes_late_moves(count, depth, threat_level, best):
                    break
                if best > -SURE and self.is_futile(cell, depth, threat_level, alpha - static_eval):
                    continue
            self.tried[ply * TRIED + min(count, TRIED - 1)] = cell
            count += 1
            reduction = self.reduction(count, depth, cut_node, null_window) if count > 1 else 0
            rest -= self.cost(cell, threat_level)
            if count > 1 and self.puts_off(put_off, cell, rest, reduction):
                put_off += 1
                continue
            score = self.try_move(cell, alpha, beta, rest, reduction, count == 1, cut_node)
            if self.budget.spent:
                return 0
            best = max(best, score)
            if score > alpha:
                alpha, best_cell = score, cell
        for number in range(put_off):
            if alpha < beta:
                self.claims.take_up(ply, number)
                cell, rest, reduction = self.claims.cell, self.claims.depth, self.claims.reduction
                score = self.try_move(cell, alpha, beta, rest, reduction, False, cut_node)
                best = max(best, score)
                if score > alpha:
                    alpha, best_cell = score, cell
        if self.budget.spent:
            return 0
        if excluded != NO_CELL:
            return best
        if count == 0 and threat_level != PRESSED:
            return 0  # no line is left to play for
        if best >= beta:
            self.reward(best_cell, count, depth)
        bound = AT_LEAST if best >= beta else AT_MOST if best_cell == NO_CELL else EXACT
        self.table.store(self.board.key, ply, best_cell, bound, max(depth, 0), best)
        return best

    def puts_off(self, number: int, cell: int, depth: int, reduction: int) -> bool:
        return (
            depth > 0
            and self.claims.is_claimed(self.board.key_after(cell), self.board.ply + 1)
            and self.claims.put_off(self.board.ply, number, cell, depth, reduction)
        )

    def prunes_late_moves(self, count: int, depth: int, threat_level: int, best: int) -> bool:
        """Whether the move just taken, and all after it, are too unlikely for the depth left."""
        if threat_level == PRESSED:
            return False
        if best <= -SURE:
            return count >= LAST_HOPES
        return self.picker.policy_loss > self.params.policy_loss + (
            self.params.policy_loss_per_ply * depth >> 4
        ) or 16 * count >= self.params.move_count + (self.params.move_count_per_ply * depth >> 4)

    def is_futile(self, cell: int, depth: int, threat_level: int, shortfall: int) -> bool:
        """An unlikely answer to a threat, or a quiet move when far behind."""
        if threat_level == PRESSED:
            allowed = self.params.policy_loss_when_pressed + (
                self.params.policy_loss_per_ply * depth >> 4
            )
            return self.picker.policy_loss > allowed
        return self.board.threat(cell, self.board.turn) < MAKES_OPEN_THREE and (
            shortfall >= self.params.futility + (self.params.futility_per_ply * depth >> 4)
        )

    def cost(self, cell: int, threat_level: int) -> int:
        threat = self.board.threat(cell, self.board.turn)
        if threat >= MAKES_FOUR:
            return self.params.four_cost
        if threat_level == PRESSED:
            return self.params.pressed_cost
        if threat >= MAKES_OPEN_THREE:
            return self.params.three_cost
        return PLY if threat_level == CALM else self.params.wary_cost

    def reduction(self, count: int, depth: int, cut_node: bool, null_window: bool) -> int:
        ply = self.board.ply
        return max(
            0,
            self.params.lmr_base
            + self.late_move_reduction(count, depth)
            + (self.params.lmr_policy * self.picker.policy_loss >> 7)
            + (self.params.lmr_cut_node if cut_node else 0)
            + (0 if null_window else self.params.lmr_pv_node)
            + (
                self.params.lmr_worsening
                if self.static_evals[ply + 2] < self.static_evals[ply]
                else 0
            ),
        )

    def late_move_reduction(self, count: int, depth: int) -> int:
        """The depth that a move gives up for coming late in the order."""
        return self.params.lmr_late * self.log[count] * self.log[max(depth, 0) >> 4] >> 10

    def reward(self, cell: int, count: int, depth: int) -> None:
        ply = self.board.ply
        amount = min(1024, self.params.history_per_ply * (max(depth, 0) + PLY) >> 4)
        self.picker.killers[ply] = cell
        self.picker.credit(cell, amount)
        for slot in range(ply * TRIED, ply * TRIED + min(count, TRIED)):
            if self.tried[slot] != cell:
                self.picker.credit(self.tried[slot], -amount)
