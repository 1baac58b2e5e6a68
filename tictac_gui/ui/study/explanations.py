"""What a review says of a move, and what it draws on the board."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from tictac_gui.coach.judgements import DECIDED, Flaw, Judgement
from tictac_gui.coach.reasons import Why
from tictac_gui.model import PASS, Cell, Mark, Position, Verdict

from ..board.overlay import Overlay
from ..learn import shape_names, words
from ..learn.overlays import overlay_of, overlay_of_reason
from ..panel.cards import Card
from ..panel.move_list import MoveMark
from ..theme import Look
from ..words import foul_name, mark_name, sentences

translate = QCoreApplication.translate

_EVEN = 0.15
"""A chance this near to a half is called even."""


def mark_of(judgement: Judgement) -> MoveMark | None:
    """The sign for a flawed move, with its meaning."""
    if judgement.flaw is Flaw.MISSED_WIN:
        return MoveMark("?★", translate("Study", "Missed win"), "bad")
    if judgement.flaw is Flaw.MISSED_BLOCK:
        return MoveMark("?◆", translate("Study", "Missed block"), "bad")
    if judgement.flaw is Flaw.ALLOWS_WIN and judgement.proved:
        return MoveMark("??", translate("Study", "Mistake"), "bad")
    if judgement.flaw is Flaw.ALLOWS_WIN:
        return MoveMark("?", translate("Study", "Allows a forced win"), "warning")
    if judgement.flaw is Flaw.UNBALANCED:
        return MoveMark("≠", translate("Study", "Unbalanced offer"), "warning")
    return MoveMark("?!", translate("Study", "Looks doubtful"), "muted") if judgement.flaw else None


def legend(judgements: Iterable[Judgement]) -> str:
    """Explains the signs that these moves have."""
    marks = sorted({mark for each in judgements if (mark := mark_of(each))})
    entries = ("\N{WORD JOINER}".join(mark.sign) + f" {mark.meaning}" for mark in marks)
    return "   ".join(entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in entries)


def card_for(judgement: Judgement, before: Position, look: Look, *, is_decisive: bool) -> Card:
    """All that is said of a move: the mark's meaning as the title, and the sentences."""
    if mark := mark_of(judgement):
        title = translate("Study", "{fault} · the turning point") if is_decisive else "{fault}"
        text, note = flaw(judgement, before, look), _certainty(judgement, look)
        return Card(title.format(fault=mark.meaning), text, mark.tone, note)
    if judgement.offer:
        opinion = translate("Study", "This is an opinion, not a proof.")
        return Card(translate("Study", "Swap2 opening"), _balance(judgement, look), note=opinion)
    title, text, note = _flawless(judgement, look, is_decisive=is_decisive)
    if before.play(judgement.move).winner is judgement.mover:
        text, note = translate("Study", "This move won the game."), ""
    elif is_decisive and judgement.index <= 1 and judgement.before is Verdict.LOSS:
        text = translate("Study", "{other} can force a win from the start. Try the other side!")
        text = text.format(**words.sides(judgement.mover, look))
    tone = "good" if judgement.after in (Verdict.WIN, Verdict.DRAW) else ""
    return Card(title, text + _better(judgement, before, look), tone, note)


def flaw_overlay(judgement: Judgement, after: Position) -> Overlay:
    """The better move with its shapes, and where the other side's answer would go."""
    better, answer, mover = judgement.better, judgement.punishment, judgement.mover
    overlay = overlay_of_reason(better, after, mover) if better else Overlay()
    bands, dots = overlay.bands, overlay.dots
    if answer and isinstance(answer.move, Cell):
        # A shape that the better move blocks is drawn already, as it was before it grew.
        drawn = (
            [set(shape.cells) for shape in better.shapes if shape.mark is not mover]
            if better
            else []
        )
        made = words.made_by(answer, mover.other)
        fresh = [shape for shape in made if not any(cells < set(shape.cells) for cells in drawn)]
        bands += overlay_of(fresh, after, mover).bands
        dots += ((answer.move, mover.other),)
    cell = better.move if better and isinstance(better.move, Cell) else None
    dots = tuple(dot for dot in dots if dot[0] not in (cell, judgement.move))
    return replace(overlay, bands=bands, dots=dots, better=cell)


def flaw(judgement: Judgement, before: Position, look: Look) -> str:
    """What the move did wrong, and what was better."""
    harm = sentences(_harm(judgement, before, look), _answer(judgement, before, look))
    return harm + _better(judgement, before, look)


def _better(judgement: Judgement, before: Position, look: Look) -> str:
    """A paragraph of its own, or nothing."""
    if judgement.better is None:
        return ""
    text = translate("Study", "Better: {reason}")
    if judgement.before is Verdict.LOSS:
        text = translate("Study", "Holds out longer: {reason}")
    return "\n" + text.format(reason=words.reason(judgement.better, before, look))


def _harm(judgement: Judgement, before: Position, look: Look) -> str:
    result = before.play(judgement.move).result
    if result and result.foul:
        text = translate("Study", "This makes {foul}, which is forbidden, and loses.")
        return text.format(foul=foul_name(result.foul.kind))
    if judgement.offer:
        return _balance(judgement, look)
    if judgement.flaw is Flaw.MISSED_BLOCK:
        text = translate("Study", "{mover} left a threat open.")
    elif judgement.after is Verdict.WIN:
        text = translate("Study", "{mover} had a quicker win here.")
    elif judgement.before is Verdict.WIN:
        text = translate("Study", "{mover} had a sure win here, but played something else.")
    elif judgement.after is Verdict.LOSS:
        return ""
    else:
        return _fall(judgement, look)
    return text.format(**words.sides(judgement.mover, look))


def _balance(judgement: Judgement, look: Look) -> str:
    """How even a Swap2 offer is, and what the choice of colour took."""
    assert judgement.offer
    if not judgement.offer.is_last:
        return translate("Study", "The offer is judged by its last stone.")
    text = translate("Study", "The offer gives {x} about {x_chance}, and {o} about {o_chance}.")
    names = {"x": mark_name(Mark.X, look), "o": mark_name(Mark.O, look)}
    x_chance, taken = judgement.chance_of(Mark.X), judgement.chance_taken
    text = text.format(x_chance=f"{x_chance:.0%}", o_chance=f"{1 - x_chance:.0%}", **names)
    if taken is None:
        return text
    choice = translate("Study", "The other player took {mark}, which was a fair choice.")
    if taken < 0.5 - _EVEN:
        choice = translate("Study", "The other player took {mark}, the weaker side.")
    elif taken > 0.5 + _EVEN:
        choice = translate("Study", "The other player took {mark}, the stronger side.")
    return sentences(text, choice.format(mark=mark_name(judgement.player.other, look)))


def _fall(judgement: Judgement, look: Look) -> str:
    text = translate("Study", "{mover}’s chance fell from about {before} to {after}.")
    return text.format(
        before=f"{judgement.chance_before:.0%}",
        after=f"{judgement.chance:.0%}",
        **words.sides(judgement.mover, look),
    )


def _answer(judgement: Judgement, before: Position, look: Look) -> str:
    """What the other side can do now."""
    answer, rules = judgement.punishment, before.rules
    is_lost, names = judgement.after is Verdict.LOSS, words.sides(judgement.mover, look)
    if judgement.after is Verdict.WIN or before.play(judgement.move).is_over:
        return ""
    if answer is None or answer.move is PASS or (is_lost and not answer.moves):
        text = translate("Study", "Now {other} can win, whatever {mover} does.")
        return text.format(**names) if is_lost else ""
    made = words.made_by(answer, judgement.mover.other)
    if answer.why is Why.WINS:
        text = translate("Study", "Now {other} can play {cell} and win at once.")
    elif answer.why is Why.FORKS and not shape_names.speaks_gomoku(rules):
        text = translate("Study", "Now {other} can play {cell} and threaten both {cells}.")
    elif answer.moves and made and shape_names.speaks_gomoku(rules):
        text = translate(
            "Study", "Now {other} can make {shapes} at {cell}, and win within {count} moves."
        )
    elif answer.moves:
        text = translate(
            "Study", "Now {other} can start at {cell} and force a win within {count} moves."
        )
    elif made:
        text = translate("Study", "Now {other} can make {shapes} at {cell}.")
    else:
        return ""
    return text.format(
        cell=words.place(answer.move, rules),
        cells=words.cell_list(answer.points[:2], rules),
        shapes=shape_names.summed_up(made, rules) if made else "",
        count=answer.moves,
        **names,
    )


def _certainty(judgement: Judgement, look: Look) -> str:
    win, draw, loss, unknown = Verdict.WIN, Verdict.DRAW, Verdict.LOSS, Verdict.UNKNOWN
    texts = {
        (win, loss): translate("Study", "Proved: a win became a loss."),
        (win, draw): translate("Study", "Proved: a win became a draw."),
        (draw, loss): translate("Study", "Proved: a draw became a loss."),
        (win, win): translate("Study", "Proved: {mover} can still win, but it takes longer."),
        (loss, loss): translate("Study", "Proved: the game was lost already."),
        (unknown, loss): translate(
            "Study", "Proved: {other} can now win. The better move is the coach’s best guess."
        ),
        (win, unknown): translate(
            "Study", "Proved: {mover} could have won. After this move the coach finds no win."
        ),
    }
    opinion = translate("Study", "This is an opinion, not a proof.")
    text = opinion if judgement.offer else texts.get((judgement.before, judgement.after), opinion)
    if judgement.before is unknown and judgement.after is loss and not judgement.mistake:
        text = translate(
            "Study", "Proved: {other} can now win. The game may have been lost anyway."
        )
    return text.format(**words.sides(judgement.mover, look))


def _flawless(judgement: Judgement, look: Look, *, is_decisive: bool) -> tuple[str, str, str]:
    """A title, a sentence and a note for a move in which no flaw was found."""
    note = translate("Study", "This is proved.")
    if judgement.after is Verdict.UNKNOWN:
        note = translate("Study", "This is an opinion, not a proof.")
    elif judgement.after is Verdict.LOSS and not judgement.proved:
        note = translate(
            "Study", "Proved: {other} can now win. The coach may have missed a way out."
        )
    if judgement.before is Verdict.LOSS:
        title = translate("Study", "Too late already")
        text = translate("Study", "{other} could force a win here whatever {mover} played.")
    elif is_decisive:
        title = translate("Study", "The turning point")
        never = translate(
            "Study", "{mover} never got back into the game, but no clearly better move was found."
        )
        text = sentences(_fall(judgement, look), never)
    elif judgement.after is Verdict.WIN:
        title = translate("Study", "Winning move")
        text = translate("Study", "After this move, {other} cannot stop {mover} from winning.")
    elif judgement.after is Verdict.LOSS or judgement.chance_before < DECIDED:
        title = translate("Study", "Already lost")
        text = translate(
            "Study",
            "The coach found no move here that holds for {mover}. Look earlier in the game.",
        )
    elif judgement.after is Verdict.DRAW:
        title = translate("Study", "Safe move")
        text = translate("Study", "After this move, neither side can force a win.")
    else:
        title, text = translate("Study", "No mistake found"), _outlook(judgement, look)
    names = words.sides(judgement.mover, look)
    return title, text.format(**names), note.format(**names)


def _outlook(judgement: Judgement, look: Look) -> str:
    if abs(judgement.chance - 0.5) <= _EVEN:
        return translate("Study", "The game looks about even.")
    leader = judgement.mover if judgement.chance > 0.5 else judgement.mover.other
    return translate("Study", "{mark} seems to be ahead.").format(mark=mark_name(leader, look))
