"""Positions as people write them in a message: stones by colour, or moves inside a sentence."""

from __future__ import annotations

import re
from typing import NamedTuple

from tictac_gui.model import Mark, Rule, SetUp

from ...builder import GameBuilder
from ...faults import RecordFault
from ...record import RemarkKind
from .words import CELL, cell_named, mark_of

_LONGEST_TEXT = 20_000
_LONGEST_SENTENCE = 2000
_SIDE = r"(?:(?a:\b(?:black|white|[xobw])\b)|[黑白][棋方子]?|[●○])"
_GAP = r"(?:[ \t,;、]|\band\b)"
_STONES = re.compile(
    rf"(?P<side>{_SIDE})(?: ?\([xo]\))?(?: stones| marks)?(?: (?:at|on|has)\b)?"
    rf"(?:[ \t]*+[:=]|(?=[ \t]*+{CELL}))[ \t\[]*+"
    rf"(?P<cells>(?>(?>{_GAP}|\n(?=[ \t]*+{CELL}))*+{CELL})*+)",
    re.IGNORECASE,
)
_TURN = re.compile(
    rf"({_SIDE})(?:(?: is)? to (?:move|play)|'s (?:move|turn)| moves next|先|走)"
    rf"|(?:to (?:move|play)|turn|next)[ \t]*+[:=][ \t]*+({_SIDE})|轮到({_SIDE})",
    re.IGNORECASE,
)
_MOVES = re.compile(r"^\W*+moves?:(.*)", re.IGNORECASE | re.MULTILINE | re.DOTALL)
_CELLS = re.compile(CELL, re.IGNORECASE)
_RUN = re.compile(
    rf"(?<![a-z0-9])(?:1\. ?)?{CELL}(?>[ ,>→-]{{0,4}}+(?:\d{{1,3}}\. ?)?{CELL})++(?![a-z0-9])",
    re.IGNORECASE,
)
_NEARLY_A_CELL = re.compile(r"(?<![a-z0-9])(?:[a-z]\w?\d\w?|\d\w?[a-z])(?![a-z0-9])", re.IGNORECASE)
"""A word that is a cell, or could be a mistyped one."""
_CHINESE = re.compile(r"[\0-\x7f\u3000-\u303f\u4e00-\u9fff]*+")
_RULE = re.compile(r"\b(?:freestyle|renju|caro)\b", re.IGNORECASE | re.ASCII)


class Sentence(NamedTuple):
    moves: str
    rest: str
    rule: Rule | None


def turn_in(text: str) -> Mark | None:
    """The side that the text says is to move."""
    turn = _TURN.search(text)
    return mark_of("".join(turn.groups(""))) if turn else None


def set_up_stones(text: str, builder: GameBuilder) -> str | None:
    """Reads `Black: h8 i8` and `White: h7`, and returns the moves that follow them, if any.

    None if the text is not of that kind.
    """
    if len(text) > _LONGEST_TEXT:
        return None
    moves = _MOVES.search(text)
    text = text[: moves.start()] if moves else text
    turn = turn_in(text)
    text = _TURN.sub(" ", text)
    lists = [(mark_of(m["side"]), _CELLS.findall(m["cells"])) for m in _STONES.finditer(text)]
    if sorted(mark for mark, _ in lists) != sorted(Mark):
        return None
    # One mark each is the start of a move list.
    if not turn and all(len(c) <= 1 for _, c in lists):
        return None
    rules, rest = builder.rules, _STONES.sub(" ", text)
    first = next(_STONES.finditer(text))
    if typo := _NEARLY_A_CELL.search(_STONES.sub(" ", text[first.start() :])):
        builder.stop(RecordFault.BAD_MOVE, typo[0])
    if re.search(r"\w", rest):
        builder.remark(RemarkKind.SKIPPED, rest)
    xs, os = (tuple(cell_named(name, rules) for name in dict(lists)[mark]) for mark in Mark)
    builder.set_up_start(SetUp(xs, os, (), turn))
    return moves[1] if moves else ""


def sentence_in(text: str) -> Sentence | None:
    """None unless there is just one run of moves, and nothing beside it could be one more."""
    runs = list(_RUN.finditer(text)) if len(text) <= _LONGEST_SENTENCE else []
    if len(runs) != 1:
        return None
    run = runs[0]
    before, after = text[: run.start()], text[run.end() :]
    count = len(_CELLS.findall(run[0]))
    is_quoted = before[-1:] + after[:1] in ("``", '""', "''", "()", "[]")
    if count == 2 and run[0].isalnum() and not is_quoted:
        return None  # It may well be a name, such as R2D2.
    rest = f"{before.rstrip()} … {after.lstrip()}"
    if not _is_prose(before, after, is_set_apart=run[0].isalnum() or is_quoted):
        return None
    rule = _RULE.search(rest)
    return Sentence(run[0], rest, Rule(rule[0].casefold()) if rule else None)


def _is_prose(before: str, after: str, *, is_set_apart: bool) -> bool:
    """Whether the text around some moves is a sentence, and not the rest of a damaged list."""
    rest = f"{before} {after}"
    if not re.search(r"\w", rest):
        return bool(before.strip())  # Just brackets.
    if "\ufffd" in rest or not "".join(rest.split()).isprintable():
        return False
    # A sentence may name a cell or two, if it is clear that they are not part of the moves.
    typos = _NEARLY_A_CELL.findall(rest)
    if len(typos) > (2 if is_set_apart else 0) or re.search(rf"{CELL}[a-z]", rest, re.IGNORECASE):
        return False
    if not before.strip() and re.match(r"\s*+[^\0-\x7f]", after):
        return len(after) < 100 and bool(_CHINESE.fullmatch(after))
    return len(re.findall(r"[^\W\d\u4e00-\u9fff]{2,}|[\u4e00-\u9fff]", rest)) >= 2
