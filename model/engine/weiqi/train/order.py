"""The order in which samples are learnt. Fights come most often, since a wrong move costs most there."""

from collections.abc import Iterator

import numpy as np
import torch
from board import Size
from labels import Labels
from torch.nn import functional as F

STONES = 0b110  # the planes of both sides
NEAR = 2  # points, in each direction
QUIET, FIERCE = 0.7, 7  # stones at stake: what every position is granted, and how many get it into every pass
ROUT = 3  # times the side of the board: a lead that halves the chance
AT_ONCE = 4000  # samples


def chances(size: Size, rows: np.ndarray) -> np.ndarray:
    """Return how likely each sample is to be in a pass, by the unsettled stones near the teacher's moves."""
    area, words = size[0] * size[1], torch.from_numpy(rows)
    labels = Labels(size, words)
    unsettled = ((words[:, :area] & STONES != 0) * (1 - labels.ownership.square())).view(-1, *size)
    near = F.avg_pool2d(F.pad(unsettled, [NEAR] * 4), 2 * NEAR + 1, stride=1, divisor_override=1)
    at_stake = (labels.policy * near.flatten(1)).sum(1)
    return (((QUIET + at_stake) / FIERCE).clamp(max=1) / (1 + labels.lead.abs() / (ROUT * area**0.5))).numpy()


def shuffled_for_ever(size: Size, rows: np.ndarray, rng: np.random.Generator) -> Iterator[int]:
    """Give the rows' numbers. A pair stays together."""
    follows = np.append(Labels(size, torch.from_numpy(rows)).follows.numpy(), 0)
    firsts = np.flatnonzero(follows[:-1] == 0)
    chance = np.concatenate([chances(size, rows[i : i + AT_ONCE]) for i in range(0, len(rows), AT_ONCE)])[firsts]
    while True:
        for first in rng.permutation(firsts[rng.random(len(firsts)) < chance]).tolist():
            yield from range(first, first + 1 + follows[first + 1])
