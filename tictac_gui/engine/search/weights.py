"""Loads the weights and margins that a search judges by. `constants.py` has the layout."""

from __future__ import annotations

import json
from array import array
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib import resources
from importlib.resources.abc import Traversable
from sys import byteorder

from tictac_gui.model import Rule, Rules

from ..kernel.budget import COMPILED
from .constants import ACCUMULATOR, FINE, NEAR, SHAPES, THREAT_LEVELS

# By shape, from DEAD to FIVE.
_WORTH = (0, 0, 1, 1, 2, 2, 3, 6, 7, 8, 8, 16, 20, 18, 40, 60)
_POLICY = (0, 2, 4, 5, 8, 10, 20, 40, 46, 50, 48, 90, 100, 60, 200, 400)
# By threat, from MAKES_NOTHING to MAKES_FIVE, and a spare.
_THREAT_WORTH = (0, 0, 0, 0, 6, 8, 0, 16, 40, 0, 16, 50, 40, 0, 0, 0)
_ROLES = {Rule.FREESTYLE: (0, 0), Rule.EXACT: (1, 1), Rule.CARO: (2, 2), Rule.RENJU: (3, 4)}


@dataclass(frozen=True)
class Weights:
    """Those of the small evaluation and its policy."""

    shapes: array[int]
    output: array[int]
    context: array[int]

    @classmethod
    def parse(cls, text: str) -> Weights:
        tables = json.loads(text)
        return cls(
            **{name: array("i", [n for row in tables[name] for n in row]) for name in tables}
        )


@dataclass(frozen=True, eq=False)
class Evaluation:
    """With `spatial` weights, only the `context` of the other weights counts."""

    weights: Weights
    parameters: Mapping[str, int]
    spatial: bytes = b""

    @staticmethod
    @cache
    def small(win_length: int) -> Evaluation:
        """Counts of shapes. The same on every machine, with or without a compiler."""
        parameters = json.loads(tuned_file("parameters.json").read_text())
        if win_length == 5:
            return Evaluation(Weights.parse(tuned_file("five.json").read_text()), parameters)
        return Evaluation(plain(), parameters)

    @staticmethod
    @cache
    def best(win_length: int) -> Evaluation:
        """The spatial network, where there is one and the kernel is compiled."""
        file = tuned_file(f"spatial_{win_length}.bin")
        if COMPILED and file.is_file():
            return Evaluation.of_network(win_length, file.read_bytes())
        return Evaluation.small(win_length)

    @staticmethod
    def of_network(win_length: int, content: bytes) -> Evaluation:
        """`content` has little-endian numbers of 16 bits: the move picker's context, and then the
        SpatialWeights of `spatial.h`. A win length may have margins of its own for its network."""
        numbers, small = array("h", content), Evaluation.small(win_length)
        if byteorder == "big":
            numbers.byteswap()
        split = len(small.weights.context)
        weights = replace(small.weights, context=array("i", numbers[:split].tolist()))
        tuned = tuned_file(f"spatial_{win_length}.json")
        parameters = json.loads(tuned.read_text()) if tuned.is_file() else small.parameters
        return Evaluation(weights, parameters, numbers[split:].tobytes())


def roles(rules: Rules) -> tuple[int, int]:
    """How the spatial network is told the rule, for X and for O. Only Renju tells them apart."""
    return _ROLES[rules.rule]


def tuned_file(name: str) -> Traversable:
    return resources.files("tictac_gui.engine") / "tuned" / name


@cache
def plain() -> Weights:
    """A sum of simple values, which makes sense on any board and is where tuning starts."""

    def row(worth: float, policy: float) -> list[int]:
        rest = [0.0] * (ACCUMULATOR - 1)
        values = [4 * worth, *rest, -3 * worth, *rest, *[policy, 0.8 * policy] * THREAT_LEVELS]
        return [round(FINE * value) for value in values]

    # Each of a cell's four shapes is in three of its six pairs.
    pairs = [(high, low) for high in range(SHAPES) for low in range(high + 1)]
    rows = [row((_WORTH[a] + _WORTH[b]) / 6, (_POLICY[a] + _POLICY[b]) / 3) for a, b in pairs]
    rows += [row(worth / 2, worth) for worth in _THREAT_WORTH]
    near = [-6 * max(dx, dy) for dy in range(NEAR + 1) for dx in range(NEAR + 1)]
    return Weights(
        shapes=array("i", [weight for each in rows for weight in each]),
        output=array("i", [0] * ACCUMULATOR + [128] + [0] * ACCUMULATOR),
        context=array("i", ([0] * 256 + near + near) * THREAT_LEVELS),
    )
