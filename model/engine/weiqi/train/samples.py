"""The samples that main.go makes, and how far a network is from them."""

import math
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from board import DEVICE, KOMI, POINTS_PER_UNIT, Positions, Size
from labels import Labels, row_length
from student import Network
from torch import Tensor
from torch.nn import functional as F

SHIFTED = 0.3  # the share of samples that get another komi
HELD_OUT = 40  # one game in so many is only for measuring
MOST_MEASURED = 6000  # samples of a size

Samples = dict[Size, np.ndarray]


def read_samples(folder: Path) -> tuple[Samples, Samples]:
    """Return those to learn and those to measure by, each by height and width."""
    splits: list[dict[Size, list[np.ndarray]]] = [defaultdict(list), defaultdict(list)]
    games = 0
    for path in sorted(folder.glob("*.samples")):
        words = np.fromfile(path, "<i4")
        while len(words):
            width, height, count = map(int, words[:3])
            end, games = 3 + count * row_length((height, width)), games + 1
            if count > 0:  # a short record may give none
                splits[games % HELD_OUT == 0][height, width].append(words[3:end].reshape(count, -1))
            words = words[end:]
    learn, measure = ({size: np.concatenate(parts) for size, parts in split.items()} for split in splits)
    print(f"{sum(map(len, learn.values()))} samples from {games} games", flush=True)
    return learn, measure


def shift_komi(rows: np.ndarray, size: Size, rng: np.random.Generator) -> None:
    """Give some samples a komi that tells nothing: many were set to make a close game, which gives the score away."""
    area, labels = size[0] * size[1], Labels(size, torch.from_numpy(rows))
    inputs, chosen = rows.view("<f4")[:, area + KOMI], np.flatnonzero(rng.random(len(rows)) < SHIFTED)
    komi = 7 * rng.choice([-1, 1], len(chosen)) + rng.normal(0, math.sqrt(area) / 2, len(chosen))
    shift = 2 * np.round((komi - POINTS_PER_UNIT * inputs[chosen]) / 2)  # the parity input stays true
    inputs[chosen] += shift / POINTS_PER_UNIT
    labels.score.numpy()[chosen] += shift
    labels.lead.numpy()[chosen] += shift
    # The teacher's chance of winning follows its lead and deviation closely enough.
    win = (1 + torch.tanh(1.75 * labels.lead[chosen] / (labels.deviation[chosen] + 0.5))) / 2
    decided = 1 - labels.no_result[chosen]
    labels.win[chosen], labels.loss[chosen] = win * decided, (1 - win) * decided


def errors(net: Network, size: Size, rows: np.ndarray, symmetry: int) -> dict[str, Tensor]:
    area, words = size[0] * size[1], torch.from_numpy(rows).to(DEVICE)
    shown, labels = Positions(size, words, symmetry), Labels(size, words)
    moves, ownership, outcomes, scores = shown.interpret(net(shown.planes, shown.globals))
    policy = torch.cat([labels.policy[:, shown.order], labels.passing], 1)
    owned, follows = (labels.ownership[:, shown.order] + 1) / 2, labels.follows[1:]
    missed = F.smooth_l1_loss(scores, labels.scores, reduction="none").mean(0) / math.sqrt(area)
    # The side to move changes, so in a pair's sum only the error in what the move has lost remains.
    off = scores[:, 2] - labels.lead
    apart = F.smooth_l1_loss(off[1:], -off[:-1], reduction="none") / math.sqrt(area)
    least = F.binary_cross_entropy(owned, owned)
    return {
        "policy": F.kl_div(moves.log_softmax(1), policy, reduction="batchmean"),
        # The teacher's lesser choices say much about the position, and order the moves of a search.
        "soft": F.kl_div((moves / 3).log_softmax(1), F.normalize(policy ** (1 / 3), 1), reduction="batchmean"),
        "value": F.kl_div(outcomes.log_softmax(1), labels.outcomes, reduction="batchmean"),
        "ownership": F.binary_cross_entropy_with_logits(2 * ownership, owned) - least,
        "score": missed[:2].sum(),
        "lead": missed[2],
        "difference": (apart * follows).sum() / follows.sum().clamp(min=1),
        "agreement": (moves.argmax(1) == policy.argmax(1)).float().mean(),
    }


@torch.no_grad()
def report(net: Network, samples: Samples) -> None:
    for size in [size for size in ((9, 9), (19, 19)) if size in samples]:
        rows = samples[size][:MOST_MEASURED]
        parts = [errors(net, size, part, 0) for part in np.array_split(rows, 1 + len(rows) // 50)]
        print(size, *(f"{name} {np.mean([float(p[name]) for p in parts]):.4f}" for name in parts[0]), flush=True)
