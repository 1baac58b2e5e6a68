"""Finds wins by threats, with depth-first proof-number search. It proves wins and nothing else.

The defender is always first made to pass. If the attacker then wins, the defender needs to try
only the cells in that win's zone; if not, the attack is given up. A search's *order* says how
slow a threat may be:

    0   After a pass the attacker wins by fours, and it plays only fours and threes.
    n   After a pass the attacker wins by a search of order n - 1, and it may play quiet moves.
"""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

try:
    import cython
except ImportError:
    from . import interpreted as cython

if TYPE_CHECKING:
    from .budget import Budget
    from .candidates import Candidates
    from .four_chain import FourChain
    from .proof_table import ProofTable
    from .symmetry import Symmetry

NEVER = 0x3FFFFF  # The proof number of a failed attack, and the disproof number of a win.
LONGEST = 1000
FIRST_ROW = 2  # Rows 0 and 1 of the zones belong to the chains of fours.
SYMMETRIC_PLIES = 3


class ThreatSearch:
    """A visit to a node leaves its numbers in `proof` and `disproof`. For a win, `proof` is 0,
    `moves` bounds its length, `best` is the mover's move and the ply's row holds its zone."""

    def __init__(
        self, fours: FourChain, symmetry: Symmetry, stack: Candidates, table: ProofTable
    ) -> None:
        self.board = fours.board
        self.zones = fours.zones
        self.budget = fours.budget
        self.fours = fours
        self.symmetry = symmetry
        self.stack = stack
        self.table = table
        self.proofs = array("i", [0]) * stack.size
        self.disproofs = array("i", [0]) * stack.size
        self.costs = array("i", [0]) * stack.size
        self.seen = array("q", [0]) * fours.board.cell_count
        self.visit = 0
        self.salts = array("Q", [0, 0])
        self.side = 0
        self.most = 0  # The moves that the attacker has left.
        self.last_node = 0
        self.proof = self.disproof = self.moves = 0
        self.best = -1
        self.tune = array("i", [0]) * 32
        for i, v in enumerate([24, 20, 5, 1, 12, 6, 2, 0, 16, 24, 8, 0, 8, 100, 4, 4, 8, 0, 4, 8]):
            self.tune[i] = v

    def run(self, side: int, turn: int, order: int, most: int, budget: Budget, nodes: int) -> int:
        """The moves within which `side` wins; 0 if it has no win of this order; -1 if `nodes` or
        the budget ran out. A later run takes up the search where this one stopped."""
        self.budget = self.fours.budget = budget
        self.side = side
        self.most = most
        self.salts[side] = self.board.mix(5 + side)
        self.salts[1 - side] = self.board.mix(7 + side)
        self.last_node = budget.nodes + nodes
        self.stack.top = 0
        with cython.nogil:
            self.search(turn, 0, order, NEVER, NEVER)
        if self.proof == 0:
            return self.moves
        return 0 if self.disproof == 0 and not budget.spent else -1

    def halted(self) -> bool:
        return self.budget.spent or self.budget.nodes > self.last_node

    def search(
        self, turn: int, ply: int, order: int, proof_limit: int, disproof_limit: int
    ) -> None:
        """Works on a node until one of its numbers reaches its limit."""
        self.budget.spend()
        key = self.board.key ^ self.salts[turn]
        known = self.recall(key, ply, order)
        if known and (self.proof == 0 or self.disproof == 0):
            return
        start, base = self.budget.nodes, self.stack.top
        if self.most < 1 or not self.stack.has_room(ply):
            self.fail()
        elif turn == self.side:
            self.attack(ply, order, known, proof_limit, disproof_limit)
        else:
            self.defend(ply, order, known, proof_limit, disproof_limit)
        self.stack.top = base
        nodes = self.budget.nodes - start
        if self.proof == 0:
            ticket = self.table.save_zone(FIRST_ROW + ply)
            self.table.store(key, ticket, self.moves * 2048 + self.best + 1, 16 * nodes + 16)
        elif not self.budget.spent:
            self.table.store(key ^ self.tag(order), self.proof, self.disproof, nodes)

    def recall(self, key: int, ply: int, order: int) -> bool:
        """A win holds for every order; other numbers only for their own."""
        if self.table.find(key) and self.table.second >> 11 <= self.most:
            moves, best = self.table.second >> 11, self.table.second & 2047
            self.win(moves, best - 1)
            self.table.load_zone(self.table.first, FIRST_ROW + ply)
            return True
        if self.table.find(key ^ self.tag(order)):
            self.proof, self.disproof = self.table.first, self.table.second
            return True
        return False

    def tag(self, order: int) -> int:
        return self.most * 8 + order + 1

    def win(self, moves: int, best: int) -> None:
        self.proof, self.disproof, self.moves, self.best = 0, NEVER, moves, best

    def fail(self) -> None:
        self.proof, self.disproof = NEVER, 0

    def attack(
        self, ply: int, order: int, known: bool, proof_limit: int, disproof_limit: int
    ) -> None:
        side, row = self.side, FIRST_ROW + ply
        if self.board.threats(side) != 0:
            self.zones.fill(row)
            self.win(1, self.board.win_cell)
            return
        moves = 0 if known else self.fours.find(side, self.most, True)
        if moves != 0:
            self.zones.copy(row, 0)
            self.win(moves, self.fours.best)
            return
        if self.most < 3:
            self.fail()
            return
        base, most = self.stack.top, self.most
        self.list_attacks(ply, order)
        if most < LONGEST:
            self.most = most - 1
        self.try_attacks(ply, order, base, proof_limit, disproof_limit)
        self.most = most

    def try_attacks(
        self, ply: int, order: int, base: int, proof_limit: int, disproof_limit: int
    ) -> None:
        side, row, top = self.side, FIRST_ROW + ply, self.stack.top
        for i in range(base, top):
            cell = self.stack.cells[i]
            key = self.board.key ^ self.board.stone_key[2 * cell + side] ^ self.salts[1 - side]
            if self.recall(key, ply + 1, order):
                if self.proof == 0:
                    self.win_by(cell, row)
                    return
                self.proofs[i], self.disproofs[i] = self.proof, self.disproof

        while True:
            best, proof, runner_up, disproof = -1, NEVER, NEVER, 0
            for i in range(base, top):
                if self.disproofs[i] != 0:
                    cost = min(self.proofs[i] + self.costs[i], NEVER - 1)
                    disproof = min(disproof + self.disproofs[i], NEVER - 1)
                    if cost < proof:
                        best, proof, runner_up = i, cost, proof
                    elif cost < runner_up:
                        runner_up = cost
            if proof >= proof_limit or disproof >= disproof_limit or best < 0 or self.halted():
                self.proof, self.disproof = proof, disproof
                return
            cell = self.stack.cells[best]
            self.board.play(cell, side)
            self.search(
                1 - side,
                ply + 1,
                order,
                min(proof_limit, runner_up + runner_up * self.tune[14] // 16 + 1)
                - self.costs[best],
                disproof_limit - disproof + self.disproofs[best],
            )
            self.board.undo(cell, side)
            if self.proof == 0:
                self.win_by(cell, row)
                return
            self.proofs[best], self.disproofs[best] = self.proof, self.disproof

    def win_by(self, cell: int, row: int) -> None:
        self.zones.copy(row, row + 1)
        self.zones.add(row, cell)
        self.win(self.moves + 1, cell)

    def list_attacks(self, ply: int, order: int) -> None:
        side, base = self.side, self.stack.top
        threats = self.board.threats(1 - side)
        if threats == 1:
            self.stack.insert(base, self.board.win_cell, 1000)
        elif threats == 0:
            threatened = self.fours.find(1 - side, LONGEST, True) != 0
            self.symmetry.look(ply < SYMMETRIC_PLIES)
            self.visit += 1
            if order == 0:
                for lacking in range(2, 4):
                    for i in range(self.board.count_lacking(side, lacking)):
                        self.add_attacks(
                            self.board.window_lacking(side, lacking, i), base, threatened
                        )
            else:
                for window in range(self.board.count):
                    if self.board.missing[2 * window + side] <= min(4, self.board.length):
                        self.add_attacks(window, base, threatened)
                self.stack.top = min(self.stack.top, base + self.tune[9] * order)
        for i in range(base, self.stack.top):
            behind = self.stack.scores[base] - self.stack.scores[i]
            self.proofs[i] = (
                self.tune[10]
                + self.tune[16] * 100 // (self.stack.scores[i] + 1)
                + behind * self.tune[12] // 16
            )
            self.disproofs[i] = self.tune[19]
            self.costs[i] = (
                self.tune[11] + behind * self.tune[17] // 16 + (i - base) * self.tune[20] // 4
            )

    def add_attacks(self, window: int, base: int, in_zone: bool) -> None:
        cell = self.board.first_cell[window]
        for _ in range(self.board.length):
            if self.board.owner[cell] == 0 and self.seen[cell] != self.visit:
                self.seen[cell] = self.visit
                allowed = not in_zone or self.zones.has(0, cell)
                if allowed and self.symmetry.first_alike(cell) == cell:
                    self.stack.insert(base, cell, self.rate(cell, self.side))
            cell += self.board.step[window]

    def rate(self, cell: int, turn: int) -> int:
        score = 0
        start = cell * 4 * self.board.length
        for i in range(start, start + self.board.through_count[cell]):
            entry = 2 * self.board.through[i] + turn
            own, other = self.board.missing[entry], self.board.missing[entry ^ 1]
            if own <= 5:
                score += self.tune[own - 2]
            if other <= 5:
                score += self.tune[other + 2]
        return score

    def defend(
        self, ply: int, order: int, known: bool, proof_limit: int, disproof_limit: int
    ) -> None:
        side, row, base = self.side, FIRST_ROW + ply, self.stack.top
        if self.board.threats(1 - side) != 0:
            self.fail()
            return
        threats = self.board.threats(side)
        quiet = False
        if threats != 0:
            longest = 1
            self.zones.clear(row)
            self.zones.add(row, self.board.win_cell)
            self.zones.add_windows(row, 1 - side, 2)
            if threats == 2:
                self.zones.add(row, self.board.second_win_cell)
                self.win(1, self.board.win_cell)
                return
            self.stack.insert(base, self.board.win_cell, 0)
        else:
            longest = self.fours.find(side, self.most, True)
            if longest != 0:
                self.zones.copy(row, 1)
                self.list_defences(0, False)
            if (longest == 0 and order == 0) or (
                not known and self.fours.find(1 - side, LONGEST, False) != 0
            ):
                self.fail()
                return
            if longest == 0:
                quiet = True
                if not self.wins_after_pass(ply, order, proof_limit, disproof_limit):
                    return
                longest = self.moves
                self.zones.fill(row)
                self.list_defences(row + 1, ply < SYMMETRIC_PLIES)
        self.try_defences(ply, order, base, longest, quiet, proof_limit, disproof_limit)

    def wins_after_pass(self, ply: int, order: int, proof_limit: int, disproof_limit: int) -> bool:
        """If not, the node's numbers are set: a proof would have all the real replies to come."""
        extra = self.tune[13]
        factor = self.tune[15]
        if proof_limit <= extra + factor:
            if not self.recall(self.board.key ^ self.salts[self.side], ply + 1, order - 1):
                self.proof = self.disproof = self.tune[19]
        else:
            limit = (proof_limit - extra + factor - 1) // factor
            self.search(self.side, ply + 1, order - 1, limit, disproof_limit)
        if self.proof != 0 and self.disproof != 0:
            self.proof = min(self.proof * factor + extra, NEVER - 1)
        return self.proof == 0

    def list_defences(self, row: int, symmetric: bool) -> None:
        base = self.stack.top
        self.symmetry.look(symmetric)
        cell = self.zones.next_cell(row, 0)
        while cell >= 0:
            if self.board.owner[cell] == 0 and self.symmetry.first_alike(cell) == cell:
                self.stack.insert(base, cell, self.rate(cell, 1 - self.side))
            cell = self.zones.next_cell(row, cell + 1)

    def try_defences(
        self,
        ply: int,
        order: int,
        base: int,
        longest: int,
        quiet: bool,
        proof_limit: int,
        disproof_limit: int,
    ) -> None:
        turn, row, top = 1 - self.side, FIRST_ROW + ply, self.stack.top
        hardest, hardest_cell = 0, -1
        for i in range(base, top):
            self.proofs[i], self.disproofs[i] = (
                self.tune[18],
                self.tune[19] + (i - base) * self.tune[21] // 4,
            )
        for i in range(base, top):
            cell = self.stack.cells[i]
            key = self.board.key ^ self.board.stone_key[2 * cell + turn] ^ self.salts[self.side]
            if self.proofs[i] != 0 and self.recall(key, ply + 1, order):
                self.proofs[i], self.disproofs[i] = self.proof, self.disproof
                if self.proof == 0:
                    self.absorb(row, base, top, quiet)
                    if self.moves > hardest:
                        hardest, hardest_cell = self.moves, cell

        while True:
            best, disproof, runner_up, proof = -1, NEVER, NEVER, 0
            for i in range(base, top):
                if self.proofs[i] != 0:
                    proof = min(proof + self.proofs[i], NEVER - 1)
                    if self.disproofs[i] < disproof:
                        best, disproof, runner_up = i, self.disproofs[i], disproof
                    elif self.disproofs[i] < runner_up:
                        runner_up = self.disproofs[i]
            if best < 0:
                self.win(max(longest, hardest), hardest_cell)
                return
            if disproof == 0:
                self.fail()
                return
            if proof >= proof_limit or disproof >= disproof_limit or self.halted():
                self.proof, self.disproof = proof, disproof
                return
            cell = self.stack.cells[best]
            self.board.play(cell, turn)
            self.search(
                self.side,
                ply + 1,
                order,
                proof_limit - proof + self.proofs[best],
                min(disproof_limit, runner_up + runner_up * self.tune[14] // 16 + 1),
            )
            self.board.undo(cell, turn)
            self.proofs[best], self.disproofs[best] = self.proof, self.disproof
            if self.proof == 0:
                self.absorb(row, base, top, quiet)
                if self.moves > hardest:
                    hardest, hardest_cell = self.moves, cell

    def absorb(self, row: int, base: int, top: int, quiet: bool) -> None:
        """Takes in the zone of a beaten defence.

        Where a stone cannot hurt its owner, that win also beats every move outside its zone. Using
        this makes the node's own zone the whole board, as a quiet node's is already.
        """
        self.zones.merge(row, row + 1)
        if quiet and not self.board.exact:
            for i in range(base, top):
                if not self.zones.has(row + 1, self.stack.cells[i]):
                    self.proofs[i] = 0
