"""Where samples.go puts a sample's labels."""

from board import GLOBALS, Size
from torch import Tensor, float32


def row_length(size: Size) -> int:
    return 3 * size[0] * size[1] + GLOBALS + 8


class Labels:
    """Views of the samples' words, so a change to one is a change to the samples."""

    def __init__(self, size: Size, words: Tensor) -> None:
        area = size[0] * size[1]
        self.follows = words[:, area + GLOBALS]  # 1 if the sample is one move after the last
        parts = words[:, area + GLOBALS + 1 :].view(float32).split_with_sizes([area, 1, area, 3, 3], 1)
        self.policy, self.passing, self.ownership, self.outcomes, self.scores = parts
        self.win, self.loss, self.no_result = self.outcomes.unbind(1)
        self.score, self.deviation, self.lead = self.scores.unbind(1)
