"""Seeded damage to the sample files. The benchmark runs many more rounds than the test."""

import random

from tests.samples import DATA
from tictac_gui.model import Rule
from tictac_gui.records import (
    Format,
    PartialRules,
    RecordError,
    read_bytes,
    write_bytes,
    write_collection,
)

SAMPLES = [
    path.read_bytes()
    for folder in ("games", "more-games", "misread")
    for path in sorted((DATA / folder).iterdir())
    if path.suffix != ".jsonl"
] + [
    b"(;KO[swap2]KC[5+3:2];B[hh]KT[1];W[ii];B[jj];KS[two more];W[aa];B[bb];KS[X]KE[time:W](;KH[]))",
    b"(;RU[gravity]AB[df]AW[de]LB[df:a];B[dd](;AE[dd]PL[W];W[dd])(;W[];W[af]))",
    b"x\x00\x88\x80\x79\x48note\x00\x00\x89\x41\x00\x01A\x00",
]
SPLINTERS = [
    *(bytes([byte]) for byte in b'();[]\\\n\r\0 ,:.-0<>&{}="\xff\x80'),
    *(
        b"--",
        b"9" * 5000,
        "٣ſİK²".encode(),
        b"CA[hex]",
        b"CA[utf-16]",
        b"pass",
        b"AE[hh]",
        b"PL[W]",
    ),
    *(b"AB[aa:oo]", b";W[]", b"(;", b"KS[X]", b"KT[nan]", b"RU[4]", b"&#99999999999;", b"Black: "),
]
FLAGS = [PartialRules()] * 4 + [PartialRules(rule=rule) for rule in Rule] + [PartialRules(3, 3)]


def damaged(seed):
    rng = random.Random(seed)
    data = SAMPLES[seed % len(SAMPLES)]
    for _ in range(rng.randint(1, 4)):
        at, other = rng.randrange(len(data) + 1), rng.choice(SAMPLES)
        start = rng.randrange(len(other))
        splinter = rng.choice([rng.choice(SPLINTERS), rng.randbytes(1), b"", other[start:][:20]])
        data = data[:at] + splinter + data[at + rng.choice([0, 0, 1, 1, 2, 9, 9999]) :]
    return data, rng.choice(FLAGS)


def check(seed):
    """The input gives a game whose every branch can be walked and saved, or one line of reason."""
    data, flags = damaged(seed)
    try:
        record = read_bytes(data, flags)
    except RecordError as error:
        assert str(error).isprintable(), data
        record = error.good_part
    if record:
        assert all(str(remark).isprintable() for remark in record.remarks), data
        waiting = [(record.game.root, ())]
        while waiting:
            node, route = waiting.pop()
            waiting += ((child, (*route, n)) for n, child in enumerate(node.children))
            if not node.children:
                record.game.follow(route)
        for form in Format:
            write_collection(None, [record], form)
            write_bytes(record, form)
        again = read_bytes(write_bytes(record, Format.SGF)).game
        assert again.position == record.game.position, data
        assert again.node_count == record.game.node_count, data
