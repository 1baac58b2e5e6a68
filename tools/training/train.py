"""Trains the spatial network on self-play games. Needs numpy and GCC.

The state is saved beside the weights after each epoch, and the same command goes on from there.
"""

import argparse
from pathlib import Path
from time import process_time

import numpy as np

from . import positions
from .network import CHANNELS, PAIRED, Network, Numbers

BATCH = 512
HELD_OUT = 20  # one game in so many
DECAY, PAIR_DECAY = 0.02, 0.1
LARGEST = {"message_distance": 1.99, "first": 3.99, "second": 7.99, "policy": 7.99, "value": 7.99}


def train(network, data, rows, args, saved):
    """AdamW, at a rate that falls to nothing."""
    flat, slope = network.numbers.flat, network.gradient.flat
    mean, square, first_epoch = np.zeros_like(flat), np.zeros_like(flat), 0
    command = repr((vars(args), len(rows)))
    if saved.exists() and (state := np.load(saved))["command"] == command:
        flat[:], mean, square, first_epoch = (
            state[k] for k in ("flat", "mean", "square", "epochs")
        )
    decay = Numbers(network.channels)
    decay.flat[:] = DECAY
    for name in PAIRED:
        decay[name][:] = PAIR_DECAY
    batches = len(rows) // BATCH
    for epoch in range(first_epoch, args.epochs):
        order = np.random.default_rng([args.seed, epoch]).permutation(rows)[: batches * BATCH]
        for step, batch in enumerate(order.reshape(-1, BATCH), epoch * batches + 1):
            network.run(data, batch, args.policy_weight)
            rate = args.rate * (1 - step / (args.epochs * batches)) * min(1, step / 100)
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope * slope - square)
            spread = np.sqrt(square / (1 - 0.995**step)) + 0.01
            flat -= rate * (mean / spread + decay.flat * flat)
            for name, largest in LARGEST.items():
                np.clip(network.numbers[name], -largest, largest, network.numbers[name])
        np.savez(saved, flat=flat, mean=mean, square=square, epochs=epoch + 1, command=command)


def losses(network, data, rows):
    chances, likelihoods = network.run(data, rows)
    facts = data[1][rows]
    policy_loss = -np.log(likelihoods[facts["best"] >= 0]).mean()
    return f"value {np.mean((chances - facts['label']) ** 2):.5f}, policy {policy_loss:.4f}"


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("games", type=Path, nargs="+")
    parser.add_argument("--start", type=Path, help="the weights of an earlier run, to go on from")
    parser.add_argument("--epochs", type=int, default=8)
    parser.add_argument("--rate", type=float, default=0.008)
    parser.add_argument("--policy-weight", type=float, default=0.25)
    parser.add_argument("--least-sender", type=int, default=5, help="a MAKES term; 16 for none")
    parser.add_argument("--channels", type=int, default=CHANNELS, help="others are only measured")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(arguments)
    data = positions.joined([positions.read(path) for path in args.games])
    is_held = data[1]["game"] % HELD_OUT == 0
    used, held = np.flatnonzero(~is_held), np.flatnonzero(is_held)
    network = Network(np.random.default_rng(args.seed), args.least_sender, args.channels)
    if args.start:
        network.load(args.start.read_bytes())
        print("At the start, held out:", losses(network, data, held))
    began = process_time()
    train(network, data, used, args, args.weights.with_suffix(".npz"))
    print(f"{len(used):,} positions in {process_time() - began:.0f} s")
    print("  fitted:  ", losses(network, data, used[:: HELD_OUT - 1].copy()))
    print("  held out:", losses(network, data, held))
    if args.channels == CHANNELS:
        args.weights.write_bytes(network.for_engine())


if __name__ == "__main__":
    main()
