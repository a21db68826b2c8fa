"""Batch renormalisation (Ioffe, 2017). Without it, over half of a block's channels all but stop firing."""

from typing import Any

import torch
from board import MAIN_SIZE
from torch import Tensor, nn

EPSILON = 1e-4
MEASURED = 0.25  # the share of a batch that stands for it, since passes over the whole are slow


class Moments(torch.autograd.Function):
    """The mean and the mean square of the first positions, by channel.

    It hands x on, so that their slopes are added to those of x in place.
    """

    @staticmethod
    def forward(context: Any, x: Tensor) -> tuple[Tensor, Tensor, Tensor]:  # noqa: ANN401
        first = x[: max(int(MEASURED * len(x)), 1)].float()
        context.save_for_backward(first)
        return x, first.mean((1, 2)), (first * first).mean((1, 2))

    @staticmethod
    def backward(context: Any, by_x: Tensor, by_mean: Tensor, by_square: Tensor) -> Tensor:  # noqa: ANN401
        (first,) = context.saved_tensors
        area = first.shape[1] * first.shape[2]
        by_x[: len(first)].addcmul_(first, by_square[:, None, None] * (2 / area)).add_(by_mean[:, None, None] / area)
        return by_x


class Norm(nn.Module):
    """The values come from running statistics, which serve every size of board.

    A batch's own only steer the gradient, and only on the main size: nothing would hold another size's in place.
    """

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.bias = nn.Parameter(torch.zeros(channels))
        self.mean, self.variance = nn.Buffer(torch.zeros(channels)), nn.Buffer(torch.ones(channels))
        self.latest: tuple[Tensor, Tensor] | None = None

    def forward(self, x: Tensor, offset: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
        """Return x, and a shift and a scale for x plus an offset by position. Spare channels of x are left out."""
        deviation = (self.variance + EPSILON).sqrt()
        shift = self.bias * deviation - self.mean
        if self.training and x.shape[1:3] == MAIN_SIZE:
            x, *moments = Moments.apply(x)
            mean, variance = self.measure(moments, offset)
            growth = ((variance + EPSILON) / (variance.detach() + EPSILON)).sqrt()  # 1, but it has a gradient
            shift, deviation = (shift + mean.detach()) * growth - mean, deviation * growth
        return x, shift if offset is None else shift + offset, 1 / deviation

    def measure(self, moments: list[Tensor], offset: Tensor | None) -> tuple[Tensor, Tensor]:
        means, squares = (moment[:, : len(self.bias)] for moment in moments)
        if offset is not None:
            offset = offset[: len(means)]
            means, squares = means + offset, squares + offset * (2 * means + offset)
        mean = means.mean(0)
        variance = (squares.mean(0) - mean.square()).relu()
        self.latest = mean.detach(), variance.detach()
        return mean, variance

    def follow(self, share: float) -> None:
        """Move the running statistics towards those of the latest batch on the main size."""
        if self.training and self.latest is not None:
            self.mean.lerp_(self.latest[0], share)
            self.variance.lerp_(self.latest[1], share)
