"""Piskvork's psq: a header, a move a line, then perhaps names, an end code and a tournament.

Gomotur's `.rec` is its forerunner: two names, then the same lines, but counted from 0.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, pairwise, takewhile, zip_longest

from tictac_gui.model import MAX_SIDE, Cell, Game, Mark, Rule

from ..builder import GameBuilder
from ..collection import Entry, Heading, versus, with_outside_text
from ..decoding import narrow
from ..faults import RecordFault
from ..limits import Progress
from ..record import Names, PartialRules, Record, RecordError, RemarkKind

TOURNAMENTS = {Rule.EXACT: "Standard", Rule.RENJU: "Renju", Rule.CARO: "Caro"}
"""A psq states its rule only by how its tournament's name begins."""
_PERSON = "homo-"
"""Piskvork takes a name without this for a program to run."""
_GOMOTUR = re.compile(
    r"""\A\s*+ (?>(?!\d++[ \t]*+[,;\t][ \t]*+\d) [^\r\n]{1,200}+ [\r\n]\s*+){2,5}+
    (?=\d\d?(?:[ \t]*+[,;\t][ \t]*+\d++){2}[ \t]*+(?:[\r\n]|\Z))""",
    re.VERBOSE,
)
_GOMOTUR_SIDE = 20
# A spreadsheet quotes fields, pads short rows and may change the separator.
_HEADER = re.compile(
    r"""p\w{3}vorky\W{0,9}?(?P<cols>-?\d{1,18}) \s*+[x×*]\s*+ (?P<rows>-?\d{1,18}+)
    (?: [ \t",;|]++ \d+\s*+:\s*+\d+ (?::\d+)? [ \t",;|]*+ (?P<starter>\d*+(?![,;]\d))?
      | (?:,[ \t]*+\d(?=[ \t]*+[\r\n]))? (?=[\s",;|]*+(?:\d++[ \t",;|]++\d|-1\b|\Z)) )
    (?P<rest>[^\r\n]*)""",
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST_FOOTER = 100
_PADDING = ' \t",;|'
_MOVE = re.compile(r'(-?\d{1,9})[ \t",;|]++(-?\d{1,9})(?P<time>[ \t",;|]++-?\d[-\d. \t",;|]*+)?')
_MOST_FIELDS = 4
_JOINED_MOVE = re.compile(r"(?<!\S)\d{1,9},\d{1,9},-?\d{1,12}(?!\S)")
_END_CODE = re.compile(r"-?\d{1,3}")
_TOURNAMENT = re.compile(r'-?\d[ \t"]*+[,;\t|][ \t"]*+([^,;]++)')
_BROKEN_MOVE = re.compile(r"-?\d++\s*+[,;]|[^,]*+,[^,]*+,|[^,]?,\s*+\d|\d++\W++\d++\W++\w++$")


def find(text: str) -> int | None:
    text = narrow(text)
    if header := _HEADER.search(text):
        return header.start()
    names = _GOMOTUR.match(text)
    is_damaged_psq = names and re.search(r"(?i)vorky|\dx\d+,|\d:\d+,", names[0])
    return names.end() if names and not is_damaged_psq else None


def entries(text: str, given: PartialRules, progress: Progress) -> Iterator[Entry]:
    text = narrow(text)
    if not (first := _HEADER.search(text)):
        yield Entry(partial(_read_gomotur, text, given))
        return
    starts = chain((header.start() for header in _HEADER.finditer(text)), [len(text)])
    for begin, end in pairwise(starts):
        progress(begin / len(text))
        last_lines = _lines(text[max(begin, end - 200) : end])[1:][-4:]
        names = [line.removeprefix(_PERSON) for line in last_lines if line[0].isalpha()]
        heading = Heading(versus(*names))
        entry = Entry(partial(_read, text[begin:end], given), heading)
        yield with_outside_text(entry, text[:begin]) if begin == first.start() else entry


def write(record: Record) -> str:
    game, rules = record.main_line(), record.game.rules
    times = {node.move: round(1000 * (node.seconds or 0)) for node in game.path}
    lines = [f"Piskvorky {rules.cols}x{rules.rows}, 0:0, 0"]
    lines += [f"{cell.x + 1},{cell.y + 1},{times.get(cell, 0)}" for cell in cells_of(game)]
    # Piskvork takes the two lines after the moves for the players, whatever they hold.
    lines += [_PERSON + (name if name and holds_names(record) else "") for name in record.names]
    lines += ["-1", *([f"0,{TOURNAMENTS[rules.rule]}"] if rules.rule in TOURNAMENTS else [])]
    return "".join(f"{line}\r\n" for line in lines)


def cells_of(game: Game) -> list[Cell]:
    """As much of the line as X and O can play in turn. Set-up marks count as the first moves."""
    start = game.position.history()[0]
    xs, os = (start.cells_of(mark) for mark in Mark)
    if len(xs) - len(os) != (start.turn is Mark.O) or (xs and start.is_over):
        return []
    moves = takewhile(lambda move: isinstance(move, Cell), game.played)
    return [cell for cell in chain(*zip_longest(xs, os), moves) if isinstance(cell, Cell)]


def holds_names(record: Record) -> bool:
    """Whether a line holding either name would be read back as it is."""
    return all(
        re.fullmatch(r"\w[\w .'()+-]*", name)
        and name == narrow(name).strip()
        and not _HEADER.search(name)
        for name in record.names
        if name
    )


def _read(text: str, given: PartialRules, _: Progress) -> Record:
    header = _HEADER.match(text)
    if header is None:
        raise RecordError(RecordFault.DAMAGED, text, 1)
    builder = GameBuilder(PartialRules(int(header["rows"]), int(header["cols"])), given)
    body = text[header.end() :]
    if re.search(r"\d\W++\d++\W++\d", header["rest"]):
        body = header["rest"] + body
    elif re.search(r"\w", header["rest"]):
        builder.remark(RemarkKind.SKIPPED, header["rest"])
    names = _read_body(body, builder, origin=1)
    if len(names) == 2 and header["starter"] in (None, "", "0", "1"):
        builder.names = _players(names[::-1] if header["starter"] == "1" else names)
    elif names:
        builder.remark(RemarkKind.SEATS, " – ".join(names))
        builder.describe(GN=" – ".join(names))
    return builder.record()


def _read_gomotur(text: str, given: PartialRules, _: Progress) -> Record:
    head = _GOMOTUR.match(text)
    assert head is not None
    lines = _lines(head[0])
    stated = PartialRules(_GOMOTUR_SIDE, _GOMOTUR_SIDE)
    builder = GameBuilder(stated, given, _players(["", "", *lines][-2:]))
    for line in [*lines[:-2], *_read_body(text[head.end() :], builder, origin=0)]:
        builder.remark(RemarkKind.SKIPPED, line)
    return builder.record()


def _players(names: list[str]) -> Names:
    x, o = (re.sub(f"(?i)^{_PERSON}", "", name) or None for name in names)
    return x, o


def _lines(text: str) -> list[str]:
    lines = (line[0].strip().strip(_PADDING) for line in re.finditer(r"[^\r\n]++", text))
    return list(islice((line for line in lines if line and line[0] != "#"), 2 * MAX_SIDE**2))


def _read_body(body: str, builder: GameBuilder, origin: int) -> list[str]:
    """Returns the names that follow the moves."""
    for comment in islice(re.finditer(r"(?:^|(?<=\r))[ \t]*+#[^\r\n]*+", body, re.M), 10):
        builder.remark(RemarkKind.OUTSIDE, comment[0])
    # A web page or a message may have turned the line ends into spaces.
    body = _JOINED_MOVE.sub(r"\n\g<0>\n", body, count=MAX_SIDE**2 + 1)
    footer = _read_moves(_lines(body), builder, origin)
    # Without its line end, `1` may be what is left of `12,7,0`.
    if len(footer) == 1 and footer[0].strip("0").isdigit() and _is_unfinished(body):
        builder.stop(RecordFault.CUT_SHORT)
    return _read_footer(footer, builder)


def _is_unfinished(body: str) -> bool:
    return body[-1] not in "\r\n" or body.rstrip()[-2:].strip("0123456789") == ","


def _read_moves(lines: list[str], builder: GameBuilder, origin: int) -> list[str]:
    """Returns the lines after the moves."""
    if len(lines) > 1 and not re.search(r"\d", lines[0]) and _MOVE.fullmatch(lines[1]):
        builder.remark(RemarkKind.SKIPPED, lines[0])
        lines = lines[1:]
    timed = False
    for index, line in enumerate(lines):
        move = _MOVE.fullmatch(line)
        if not move:
            return lines[index:]
        if timed and not move["time"] and index == len(lines) - 1:
            builder.stop(RecordFault.CUT_SHORT)
            break
        fields = len(re.findall(r"[\d.]+", line[:200]))
        if fields == _MOST_FIELDS:
            builder.drop("fourth column")
        if fields > _MOST_FIELDS:
            builder.stop(RecordFault.BAD_MOVE, line)
            break
        timed = bool(move["time"])
        cell = Cell(int(move[1]) - origin, int(move[2]) - origin)
        opened = builder.add(cell, f"{move[1]},{move[2]}")
        if opened and (time := re.search(r"(?<![-\d])\d{1,12}", move["time"] or "")):
            opened.seconds = int(time[0]) / 1000 or None
    return []


def _read_footer(lines: list[str], builder: GameBuilder) -> list[str]:
    """Returns the players' names."""
    names: list[str] = []
    ended = False
    for number, line in enumerate(lines):
        if number == _LONGEST_FOOTER:
            builder.stop(RecordFault.DAMAGED, lines[0])
            break
        tournament = _TOURNAMENT.fullmatch(line)
        if tournament and (ended or re.match(r"[^\W\d]{2}", tournament[1])):
            for rule, name in TOURNAMENTS.items():
                if tournament[1].lower().startswith(name.lower()):
                    builder.state_rule(rule)
            if tournament[1] not in TOURNAMENTS.values():
                builder.describe(EV=tournament[1])
            if not line.startswith("0"):
                builder.drop("result code")
        elif _MOVE.fullmatch(line):
            builder.stop(RecordFault.BAD_MOVE, lines[0])
        elif _END_CODE.fullmatch(line):
            ended = True
            if line != "-1":
                builder.drop("end code")
        elif ended:
            builder.remark(RemarkKind.SKIPPED, line)
        elif _BROKEN_MOVE.match(line):
            builder.stop(RecordFault.BAD_MOVE, line)
        else:
            names.append(line)
    return names
