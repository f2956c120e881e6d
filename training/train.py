"""Trains the learned solver's network on one core, and goes on from the checkpoint if there is one.

The examples are random walks from the solved cube. No solver and no outside data is used.
"""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

import geometry
from network import DISTANCE_SCALE, Network

# Nearer cubes are in the solver's table, and further ones look like any other.
SHORTEST, LONGEST = 6, 18
BATCH, STEPS_PER_ROUND = 512, 260
PEAK_RATE, WARM_UP, DISTANCE_WEIGHT = 3e-3, 200, 0.5


def examples(random: np.random.Generator) -> tuple[Tensor, Tensor, Tensor]:
    """One round's examples, shuffled: cubes, the odds of each turn undoing the last, and the walk's length."""
    count = BATCH * STEPS_PER_ROUND // (LONGEST - SHORTEST + 1)
    cubes = np.tile(geometry.SOLVED.astype(np.uint8), (count, 1))
    faces, one_hot = np.arange(6), np.eye(18, dtype=np.float32)
    last = before = np.full((count, 1), -1)
    undo = np.zeros((count, 18), np.float32)
    states, odds, lengths = [], [], []
    for length in range(1, LONGEST + 1):
        barred = (faces == last) | ((faces == before) & (before % 3 == last % 3))
        face = np.where(barred, -1, random.random((count, 6))).argmax(1)
        amount = random.integers(3, size=count)
        cubes = np.take_along_axis(cubes, geometry.TURNS[3 * face + amount], 1)
        before, last = last, face[:, None]
        earlier_undo, undo = undo, one_hot[3 * face + 2 - amount]
        if length >= SHORTEST:
            states.append(cubes)
            # Opposite faces commute, so either of them may have been the last.
            odds.append(np.where(before % 3 == last % 3, (undo + earlier_undo) / 2, undo))
            lengths.append(np.full(count, length, np.float32))
    order = random.permutation(BATCH * STEPS_PER_ROUND)
    shuffled = [torch.from_numpy(np.concatenate(column)[order]) for column in (states, odds, lengths)]
    return shuffled[0], shuffled[1], shuffled[2]


def train(rounds: int, seed: int, checkpoint: Path) -> None:
    torch.manual_seed(seed)
    network = Network()
    optimiser = torch.optim.AdamW(network.parameters(), PEAK_RATE, (0.9, 0.99), weight_decay=0.01, fused=True)
    first = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        first = saved["rounds"]
    steps = rounds * STEPS_PER_ROUND
    for done in range(first, rounds):
        batches = zip(*(column.split(BATCH) for column in examples(np.random.default_rng([seed, done]))))
        losses = torch.zeros(2)
        for step, (states, odds, lengths) in enumerate(batches, done * STEPS_PER_ROUND):
            optimiser.param_groups[0]["lr"] = PEAK_RATE * min(1, (step + 1) / WARM_UP, (1 - step / steps) / 0.7)
            logits, distances = network(states)
            turn_loss = nn.functional.cross_entropy(logits, odds)
            distance_loss = nn.functional.mse_loss(distances, lengths)
            optimiser.zero_grad()
            (turn_loss + DISTANCE_WEIGHT * distance_loss / DISTANCE_SCALE**2).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            losses += torch.stack([turn_loss, distance_loss]).detach() / STEPS_PER_ROUND
        draft = checkpoint.with_suffix(".part")
        torch.save({"network": network.state_dict(), "optimiser": optimiser.state_dict(), "rounds": done + 1}, draft)
        draft.replace(checkpoint)
        print(f"round {done + 1}: turn loss {losses[0]:.4f}, distance loss {losses[1]:.3f}, "
              f"{time.process_time():.0f} CPU s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--rounds", type=int, required=True, help=f"of {BATCH * STEPS_PER_ROUND} examples each")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    train(arguments.rounds, arguments.seed, arguments.checkpoint)


if __name__ == "__main__":
    main()
