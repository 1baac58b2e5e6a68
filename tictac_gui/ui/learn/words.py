"""The coach's reasons and warnings in sentences."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

from tictac_gui.coach.reasons import Plan, Reason, Why
from tictac_gui.coach.shapes import Combination, Form, Shape, combination
from tictac_gui.coach.threats import Danger
from tictac_gui.model import PASS, Cell, Mark, Pass, Position, Rules, Verdict, cell_label

from ..theme import Look
from ..words import mark_name, move_label, sentences
from . import shape_names

translate = QCoreApplication.translate

_MOST_LISTED = 4
_FOUR_THREE_MOVES = 3
# In plain words, the sentences for these tell of the mover's shapes, or of the other side's.
_TELLS_MADE = (Why.FORKS, Why.GAINS_TIME, Why.STACKS)
_TELLS_BLOCKED = (Why.BLOCKS_ONE, Why.STOPS_FORK)


def sides(mover: Mark, look: Look) -> dict[str, str]:
    """What `{mover}` and `{other}` stand for in a sentence."""
    return {"mover": mark_name(mover, look), "other": mark_name(mover.other, look)}


def place(cell: Cell | Pass, rules: Rules) -> str:
    """A move within a sentence."""
    if cell is PASS:
        return move_label(cell, rules)
    name = cell_label(cell, rules)
    if rules.has_gravity:
        return translate("Coach", "column {number}").format(number=name)
    if rules.has_numbered_cells:
        # Some languages cannot name a square by its bare number.
        return translate("Coach", "{number}").format(number=name)
    return name


def cell_list(cells: Iterable[Cell], rules: Rules, *, either: bool = False) -> str:
    """Like `6 and 7` or `6 or 7`; a long list trails off."""
    names = [place(cell, rules) for cell in cells]
    if len(names) > _MOST_LISTED:
        return translate("Coach", ", ").join(names[:_MOST_LISTED]) + "…"
    return shape_names.joined(names, either=either) if names else ""


def subject(move: Cell | Pass, rules: Rules) -> str:
    """A move at the head of a sentence."""
    if move is PASS:
        return translate("Coach", "A pass")
    name = cell_label(move, rules)
    if rules.has_gravity:
        return translate("Coach", "Column {number}").format(number=name)
    if rules.has_numbered_cells:
        return translate("Coach", "Square {number}").format(number=name)
    return name


def made_by(reason: Reason, mark: Mark) -> list[Shape]:
    return [shape for shape in reason.shapes if shape.mark is mark]


def hint_title(reason: Reason, position: Position) -> str:
    made = made_by(reason, position.turn)
    if not (made and made[0].form >= Form.OPEN_THREE and shape_names.speaks_gomoku(position.rules)):
        return translate("Coach", "Hint")
    shapes = shape_names.summed_up(made, position.rules)
    return translate("Coach", "Hint: {shapes}").format(shapes=shapes)


def reason(reason: Reason, position: Position, look: Look) -> str:
    """What the move makes and blocks, and then what it is for."""
    rules, plan = position.rules, reason.plan
    cell, shapes = subject(reason.move, rules), _what_it_does(reason, position, look)
    purpose = _purpose(reason, position, has_shapes=bool(shapes)).format(
        cell=translate("Coach", "It") if shapes else cell,
        cells=cell_list(reason.points, rules),
        count=reason.moves,
        plan=_planned(plan, rules) if plan else "",
        reply=place(plan.reply, rules) if plan and plan.reply else "",
        **sides(position.turn, look),
    )
    return sentences(shapes, purpose)


def _what_it_does(reason: Reason, position: Position, look: Look) -> str:
    """The shapes that the move makes and blocks; empty if its purpose says it all."""
    rules = position.rules
    made, blocked = made_by(reason, position.turn), made_by(reason, position.turn.other)
    if reason.why is Why.WINS:
        return ""
    if not shape_names.speaks_gomoku(rules):
        if reason.why in _TELLS_MADE:
            made = []
        elif reason.why in _TELLS_BLOCKED or (reason.why is Why.BLOCKS and not made):
            blocked = []
    if made and blocked:
        text = translate("Coach", "{cell} makes {made}, and blocks {other}’s {blocked}.")
    elif blocked:
        text = translate("Coach", "{cell} blocks {other}’s {blocked}.")
    elif made:
        text = translate("Coach", "{cell} makes {made}.")
    else:
        return ""
    named = shape_names.summed_up(made, rules) if made else ""
    if (
        made
        and named != (parts := shape_names.listed(made, rules))
        and made[0].form is not made[-1].form
    ):
        named = translate("Coach", "{name} ({parts} at once)").format(name=named, parts=parts)
    return text.format(
        cell=subject(reason.move, rules),
        made=named,
        blocked=shape_names.listed(blocked, rules, owned=True) if blocked else "",
        **sides(position.turn, look),
    )


def _planned(plan: Plan, rules: Rules) -> str:
    cell = place(plan.cell, rules)
    if not plan.shapes:
        return translate("Coach", "a move at {cell}").format(cell=cell)
    shapes = shape_names.summed_up(plan.shapes, rules)
    return translate("Coach", "{shapes} at {cell}").format(shapes=shapes, cell=cell)


def _purpose(reason: Reason, position: Position, *, has_shapes: bool) -> str:
    why = reason.why
    if has_shapes and why in (Why.BLOCKS, Why.PREFERRED):
        return ""
    if shape_names.speaks_gomoku(position.rules) and (
        text := _gomoku_purpose(reason, position.turn)
    ):
        return text
    if why is Why.FORKS and len(reason.points) > 2:
        return translate(
            "Coach", "{cell} makes several threats at once: {cells}. {other} can block only one."
        )
    return {
        Why.WINS: translate("Coach", "{cell} completes a line and wins at once."),
        Why.BLOCKS: translate("Coach", "{cell} blocks the line that {other} is about to finish."),
        Why.BLOCKS_ONE: translate(
            "Coach", "{cell} blocks one line, but {other} can still win at {cells}."
        ),
        Why.CANNOT_BLOCK: translate(
            "Coach", "No move helps: the block at {cells} is forbidden to {mover}."
        ),
        Why.FORKS: translate(
            "Coach", "{cell} makes two threats at once: {cells}. {other} can block only one."
        ),
        Why.FORCES_FOUL: translate("Coach", "{other} cannot block, since {cells} is forbidden."),
        Why.STACKS: translate(
            "Coach", "{cell} makes {other} block at {cells}, and {mover} then wins right on top."
        ),
        Why.STOPS_FORK: translate("Coach", "{cell} stops {other} from making two threats at once."),
        Why.GAINS_TIME: translate(
            "Coach",
            "{cell} makes {other} block at {cells}, so {other} has no time to make two threats.",
        ),
        Why.FORCES_WIN: translate("Coach", "{cell} starts a forced win, in {count} moves at most."),
        Why.KEEPS_WIN: translate(
            "Coach", "{cell} wins in the end, if {mover} goes on playing the best moves."
        ),
        Why.KEEPS_DRAW: translate("Coach", "{cell} is safe and keeps a draw."),
        Why.RESISTS: translate(
            "Coach", "{cell} is worth a try, but {other} can force a win whatever {mover} plays."
        ),
        Why.PARRIES: translate(
            "Coach", "{cell} defends: {other} had a forced win coming, starting with {plan}."
        ),
        Why.THREATENS: translate("Coach", "{cell} threatens a forced win, starting with {plan}."),
        Why.PREPARES: translate(
            "Coach", "{cell} prepares {plan}, if {other} answers at {reply} as expected."
        ),
        Why.PREVENTS: translate("Coach", "{cell} keeps {other} from making {plan}."),
        Why.BALANCES: translate("Coach", "{cell} keeps the opening about even."),
        Why.PREFERRED: translate(
            "Coach", "{cell} is simply the move that the computer likes best here."
        ),
    }[why]


def _gomoku_purpose(reason: Reason, mover: Mark) -> str:
    is_four_three = combination(made_by(reason, mover)) is Combination.FOUR_THREE
    if is_four_three and (reason.why, reason.moves) == (Why.FORCES_WIN, _FOUR_THREE_MOVES):
        return translate(
            "Coach",
            "{other} must block the four at {cells}, and then the three becomes an open four.",
        )
    return {
        Why.WINS: translate("Coach", "{cell} makes five in a row and wins."),
        Why.BLOCKS_ONE: translate("Coach", "But {other} can still make five at {cells}."),
        Why.FORKS: translate("Coach", "{other} cannot block both {cells}."),
        Why.STOPS_FORK: translate("Coach", "Otherwise {other} makes {plan}."),
        Why.GAINS_TIME: translate("Coach", "{other} must block at {cells} before making {plan}."),
    }.get(reason.why, "")


def nudges_at_theirs(reason: Reason, mover: Mark) -> bool:
    """Whether what the move blocks matters more than what it makes."""
    made, blocked = made_by(reason, mover), made_by(reason, mover.other)
    if not (made and blocked):
        return bool(blocked)
    return reason.why is Why.BLOCKS or blocked[0].form > made[0].form


def nudge(reason: Reason, position: Position, look: Look) -> str:
    """What to look for, without the move."""
    rules, why = position.rules, reason.why
    made, blocked = made_by(reason, position.turn), made_by(reason, position.turn.other)
    if why is Why.WINS:
        text = translate("Coach", "{mover} can win with this move. Can you see where?")
    elif nudges_at_theirs(reason, position.turn):
        text = translate("Coach", "Look at {other}’s {blocked}.")
    elif why is Why.FORKS and not shape_names.speaks_gomoku(rules):
        text = translate("Coach", "Look for a move that makes two threats at once.")
    elif made:
        text = translate("Coach", "Look for a move that makes {made}.")
    elif reason.verdict is Verdict.WIN:
        text = translate("Coach", "{mover} can force a win from here. Can you find the first move?")
    elif reason.verdict is Verdict.DRAW:
        text = translate("Coach", "{mover} can keep a draw here. Look for a safe move.")
    else:
        text = translate("Coach", "Look for a move with room to make lines.")
    return text.format(
        made=shape_names.summed_up(made, rules) if made else "",
        blocked=shape_names.listed(blocked, rules, owned=True) if blocked else "",
        **sides(position.turn, look),
    )


def certainty(reason: Reason, mover: Mark, look: Look) -> str:
    """Empty where the board itself shows that the reason is true."""
    if not reason.holds:
        text = translate(
            "Coach", "The coach found no move that holds: {other} seems to be winning."
        )
        return text.format(**sides(mover, look))
    if reason.verdict is Verdict.UNKNOWN:
        is_seen = reason.why in (Why.BLOCKS, Why.STOPS_FORK, Why.GAINS_TIME)
        return "" if is_seen else translate("Coach", "This is an opinion, not a proof.")
    if reason.why in (Why.WINS, Why.BLOCKS_ONE, Why.FORKS):
        return ""
    return proved(reason.verdict, mover, look)


def proved(verdict: Verdict, mover: Mark, look: Look) -> str:
    if verdict is Verdict.DRAW:
        return translate("Coach", "Proved: best play ends in a draw.")
    names = sides(mover if verdict is Verdict.WIN else mover.other, look)
    return translate("Coach", "Proved: {mover} can win whatever {other} does.").format(**names)


def danger(danger: Danger, position: Position, look: Look) -> str:
    rules, names = position.rules, sides(position.turn, look)
    has = threat = trap = ""
    if danger.shapes and shape_names.speaks_gomoku(rules):
        shapes = shape_names.listed(danger.shapes, rules)
        has = translate("Coach", "{other} has {shapes}.").format(shapes=shapes, **names)
    if danger.threats:
        threat = translate("Coach", "{other} is about to win by playing {cells}.")
    elif danger.forks:
        threat = translate("Coach", "{other} could make two threats at once by playing {cells}.")
        if has:
            threat = translate("Coach", "After {cells}, the five could no longer be stopped.")
    if danger.traps:
        trap = translate("Coach", "If you play {cells}, {other} wins right on top.")
    return sentences(
        has,
        threat.format(cells=cell_list(danger.cells, rules, either=True), **names),
        trap.format(cells=cell_list(danger.traps, rules, either=True), **names),
    )
