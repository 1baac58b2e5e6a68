"""The spatial network in floating point: its numbers, its gradient, and its file for the engine."""

import ctypes
import math
import os
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from tictac_gui.engine.search.constants import NAT, NEAR, THREAT_LEVELS

CHANNELS, MESSAGE, HIDDEN, ROLES = 32, 16, 32, 8  # as in the engine's spatial.h
CONTEXT = 256 + 2 * (NEAR + 1) ** 2
# Tables by a pair of shapes or kinds. Each is learnt as a row for each half of the pair, plus a
# correction for the pair itself, so that a rare pair starts out sensible.
PAIRED = ("shapes", "kinds", "message_shapes", "message_kinds", "message_line")
_HALVES = np.hstack([np.tile(np.eye(16), (16, 1)), np.repeat(np.eye(16), 16, 0)]).astype("f4")
# The engine's file has these tables in this order. Each number stands for 1.0, as in spatial.h.
_IN_FILE = {
    "context": NAT,
    **dict.fromkeys(("shapes", "kinds", "roles"), 256),
    **dict.fromkeys(PAIRED[2:], 1024),
    "message_distance": 16384,
    "first": 8192,
    **dict.fromkeys(("second", "policy", "value", "tempo"), 4096),
}
_MATRICES = ("first", "second", "policy")
_SUMS = np.r_[:CHANNELS, 2 * CHANNELS : 3 * CHANNELS]  # the inputs of "first" that are sums


def layout(channels):
    """Each table's shape and the spread of its first values, in the order of gradient.c."""
    return {
        "shapes": ((256, channels), 0.1),
        "kinds": ((256, channels), 0.2),
        "roles": ((ROLES, channels), 0),
        "message_shapes": ((256, MESSAGE), 0.1),
        "message_kinds": ((256, MESSAGE), 0.2),
        "message_line": ((256, MESSAGE), 0.2),
        "message_distance": ((4, MESSAGE), 0.1),
        "first": ((4 * channels + ROLES, HIDDEN), 0.1),
        "second": ((HIDDEN + ROLES, HIDDEN), 0.2),
        "policy": ((HIDDEN + ROLES, 2 * channels), 0.02),
        "value": ((2 * HIDDEN,), 0.1),
        "context": ((THREAT_LEVELS, CONTEXT), 0),
        "tempo": ((2,), 0),
    }


class Numbers:
    """Zeros for every table, and for the halves of the PAIRED ones, all views of `flat`."""

    def __init__(self, channels):
        shapes = {name: shape for name, (shape, _) in layout(channels).items()}
        shapes |= {f"{name}_halves": (32, shapes[name][1]) for name in PAIRED}
        sizes = [math.prod(shape) for shape in shapes.values()]
        room = np.zeros(sum(sizes) + 16, np.float32)
        self.flat = room[-room.ctypes.data % 64 // 4 :][: sum(sizes)]
        parts = np.split(self.flat, np.cumsum(sizes)[:-1])
        self.tables = {n: part.reshape(shapes[n]) for n, part in zip(shapes, parts, strict=True)}

    def __getitem__(self, name):
        return self.tables[name]


@cache
def _library(channels):
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder) / "gradient.so"
        # Loops that are unrolled first are no longer turned into vectors.
        flags = "-O3 -march=native -ffast-math --param max-completely-peel-times=7 -shared -fPIC"
        source = Path(__file__).with_name("gradient.c")
        command = [os.environ.get("CC", "cc"), *flags.split(), f"-DCHANNELS={channels}", source]
        subprocess.run([*command, "-o", built, "-lm"], check=True)
        return ctypes.CDLL(built)


class Network:
    """`least_sender` is the weakest kind of cell that sends messages; with 16 none does."""

    def __init__(self, rng, least_sender, channels=CHANNELS):
        self.least_sender, self.channels = least_sender, channels
        self.numbers, self.gradient, self._summed = (Numbers(channels) for _ in range(3))
        for name, (shape, spread) in layout(channels).items():
            table = self.numbers[f"{name}_halves"][:16] if name in PAIRED else self.numbers[name]
            table[:] = rng.normal(
                0, spread, shape[1] if name == "message_distance" else table.shape
            )
        # The last row of a matrix is its bias.
        for name, mean, spread in (("first", 0.2, 0), ("second", 0.2, 0), ("policy", 0, 0.2)):
            self.numbers[name][-ROLES:] = 0
            self.numbers[name][-1] = rng.normal(mean, spread, self.numbers[name].shape[1])

    def summed(self):
        """The tables as the engine uses them."""
        self._summed.flat[:] = self.numbers.flat
        for name in PAIRED:
            self._summed[name][:] += _HALVES @ self.numbers[f"{name}_halves"]
        return self._summed

    def run(self, positions, rows, policy_weight=None):
        """Each row's chance for the mover, and its best move's likelihood. With a `policy_weight`
        it also sets `gradient`."""
        results = np.zeros((len(rows), 2), np.float32)
        self.gradient.flat[:] = 0
        arrays = self.summed().flat, self.gradient.flat, *positions, rows, results
        net, gradient, cells, facts, chosen, out = (ctypes.c_void_p(a.ctypes.data) for a in arrays)
        gradient = None if policy_weight is None else gradient
        weight = ctypes.c_float(policy_weight or 0)
        run = _library(self.channels).run
        run(net, gradient, cells, facts, chosen, len(rows), self.least_sender, weight, out)
        for name in PAIRED:
            self.gradient[f"{name}_halves"][:] = _HALVES.T @ self.gradient[name]
        return results.T

    def for_engine(self):
        """The file that `Evaluation.of_network` reads."""
        net = self.summed()
        tables = {name: scale * net[name] for name, scale in _IN_FILE.items()}
        distances = tables["context"][:, 256:].reshape(THREAT_LEVELS, 2, NEAR + 1, NEAR + 1)
        mirrored = np.tril(distances) + np.tril(distances, -1).swapaxes(2, 3)
        tables["context"][:, 256:] = mirrored.reshape(THREAT_LEVELS, -1)
        tables["kinds"][::16] = -20_000  # The viewer makes nothing there.
        tables["first"][_SUMS] /= 8
        tables |= {name: _by_pairs(tables[name]) for name in _MATRICES}
        tables["tempo"] = np.array([tables["tempo"][0], self.least_sender] + [0] * 30)
        whole = np.rint(np.concatenate([table.ravel() for table in tables.values()]))
        if abs(whole).max() > 32767:
            raise OverflowError("a weight is too large for 16 bits")
        return whole.astype("<i2").tobytes()

    def load(self, content):
        """Takes its numbers from a file of `for_engine`."""
        whole, net = np.frombuffer(content, "<i2").astype("f4"), self.numbers
        sizes = [net[name].size for name in _IN_FILE]
        for name, part in zip(_IN_FILE, np.split(whole, np.cumsum(sizes)), strict=False):
            if name in _MATRICES:
                part = part.reshape(-1, net[name].shape[1], 2).swapaxes(1, 2)
            net[name][:] = part.reshape(net[name].shape) / _IN_FILE[name]
        net["first"][_SUMS] *= 8
        net["kinds"][::16] = net["tempo"][1] = 0
        for name in PAIRED:
            halves = net[f"{name}_halves"]
            halves[:] = np.linalg.lstsq(_HALVES, net[name])[0]
            net[name][:] -= _HALVES @ halves


def _by_pairs(matrix):
    return matrix.reshape(-1, 2, matrix.shape[1]).swapaxes(1, 2)
