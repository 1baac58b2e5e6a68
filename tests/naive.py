"""Slow, obvious answers to check the real code against. A board is a dict of (x, y) to a mark."""


def board_of(position):
    return {tuple(c): str(m) for c in position.rules.cells() if (m := position.mark_at(c))}


def has_line(rules, board, mark):
    k = rules.win_length
    for x, y in board:
        for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)):
            own = [board.get((x + i * dx, y + i * dy)) == mark for i in range(-1, k + 1)]
            if all(own[1:-1]) and not (rules.exact and (own[0] or own[-1])):
                return True
    return False
