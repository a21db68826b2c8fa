"""The network that is trained, and its file in KataGo's format, version 8."""

import gzip
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from board import DEVICE, GLOBALS, ON_GPU, PLANES, ROUGH, Outputs, pool
from norm import EPSILON, Norm
from torch import Tensor, nn
from torch.nn import functional as F
from winograd import convolve

POOLED, HEAD, HIDDEN = 16, 32, 64  # channels; dango computes sixteen at a time

Layout = Iterator[str | Tensor]  # the words of a file, and views of the weights in its order


class Convolution(nn.Conv2d):
    """It takes and gives tensors by position, row, column and channel, which is fastest."""

    def __init__(self, inputs: int, outputs: int, side: int = 1, bias: bool = False) -> None:
        super().__init__(inputs, outputs, side, padding=side // 2, bias=bias)
        nn.init.kaiming_normal_(self.weight, nonlinearity="relu" if bias else "linear")

    def forward(self, x: Tensor) -> Tensor:
        return super().forward(x.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)


def layout(name: str, layer: nn.Conv2d | nn.Linear) -> Layout:
    outputs, inputs, *sides = layer.weight.shape
    yield f"{name} {sides[0]} {sides[1]} {inputs} {outputs} 1 1" if sides else f"{name} {inputs} {outputs}"
    yield layer.weight.permute(2, 3, 1, 0) if sides else layer.weight.T
    if not sides and layer.bias is not None:
        yield from (f"{name}/bias {outputs}", layer.bias)


def rectifier(name: str, before: Norm | Tensor | None) -> Layout:
    """What comes before it is a normalisation, or only a bias."""
    assert before is not None
    if isinstance(before, Norm):
        yield from (f"{name}/norm {len(before.bias)} {EPSILON} 0 1", before.mean, before.variance, before.bias)
    else:
        yield from (f"{name}/norm {len(before)} 1e-20 0 1", torch.zeros(len(before)), torch.ones(len(before)), before)
    yield f"{name}/relu"


class Pooling(nn.Module):
    """A sister convolution, whose figures for the whole board become a bias of the main one."""

    def __init__(self, inputs: int, outputs: int, side: int) -> None:
        super().__init__()
        self.sister = Convolution(inputs, POOLED, side, bias=True)
        self.to_bias = nn.Linear(3 * POOLED, outputs, bias=False)

    def layout(self, name: str) -> Layout:
        yield from layout(f"{name}/sister", self.sister)
        yield from rectifier(f"{name}/sister", self.sister.bias)
        yield from layout(f"{name}/to_bias", self.to_bias)


class Block(nn.Module):
    def __init__(self, width: int, pools: bool) -> None:
        super().__init__()
        inner = width - POOLED * pools
        self.outer, self.first = Norm(width), Convolution(width, inner, 3)
        self.pooling = Pooling(width, inner, 3) if pools else None
        self.inner, self.second = Norm(inner), Convolution(inner, width, 3)
        nn.init.zeros_(self.second.weight)  # a new block changes nothing

    def forward(self, x: Tensor) -> Tensor:
        """A scale is applied to the weights after it, which are far fewer than the points."""
        x, shift, scale = self.outer(x)
        if self.pooling is None:
            middle = convolve(x, shift, self.first.weight * scale[:, None, None])
            middle, shift, scale = self.inner(middle)
            return convolve(middle, shift, self.second.weight * scale[:, None, None], x)
        # Both halves are one convolution, and the second has zeros for the sister's channels.
        sister = self.pooling.sister
        both = convolve(x, shift, torch.cat([self.first.weight, sister.weight]) * scale[:, None, None])
        offset = self.pooling.to_bias(pool((both[..., -POOLED:] + sister.bias).relu_()))
        both, shift, scale = self.inner(both, offset)
        second = F.pad(self.second.weight * scale[:, None, None], (0, 0, 0, 0, 0, POOLED))
        return convolve(both, F.pad(shift, (0, POOLED)), second, x)

    def layout(self, name: str) -> Layout:
        yield f"{'ordinary' if self.pooling is None else 'gpool'}_block {name}"
        yield from (*rectifier(f"{name}/outer", self.outer), *layout(f"{name}/first", self.first))
        if self.pooling is not None:
            yield from self.pooling.layout(name)
        yield from (*rectifier(f"{name}/inner", self.inner), *layout(f"{name}/second", self.second))


class Network(nn.Module):
    def __init__(self, depth: int, width: int) -> None:
        super().__init__()
        self.first, self.globals = Convolution(PLANES, width, 5), nn.Linear(GLOBALS, width, bias=False)
        self.blocks = [Block(width, pools=i % 3 == 1) for i in range(depth)]
        self.trunk, self.tip = nn.Sequential(*self.blocks), nn.Parameter(torch.zeros(width))
        self.policy, self.pooling = Convolution(width, HEAD, bias=True), Pooling(width, HEAD, 1)
        self.value = Convolution(width, HEAD, bias=True)
        self.points, self.passing = Convolution(HEAD, 1), nn.Linear(3 * POOLED, 1, bias=False)
        self.hidden, self.ownership = nn.Linear(3 * HEAD, HIDDEN), Convolution(HEAD, 1)
        self.outcomes, self.scores = nn.Linear(HIDDEN, 3), nn.Linear(HIDDEN, 4)

    def forward(self, planes: Tensor, globals_: Tensor) -> Outputs:
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=ROUGH is torch.bfloat16):
            x = self.first(planes)
        x = x + self.globals(globals_)[:, None, None]
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=ON_GPU):
            x = (self.trunk(x) + self.tip).relu_()
        figures = pool(self.pooling.sister(x).relu())
        policy, value = (self.policy(x) + self.pooling.to_bias(figures)[:, None, None]).relu_(), self.value(x).relu()
        hidden = self.hidden(pool(value, for_value=True)).relu_()
        moves = torch.cat([self.points(policy).flatten(1), self.passing(figures)], 1)
        return moves, self.ownership(value).flatten(1), self.outcomes(hidden), self.scores(hidden)

    def layout(self) -> Layout:
        depth, width = len(self.blocks), self.first.out_channels
        yield f"dango-b{depth}c{width} 8 {PLANES} {GLOBALS}"
        yield f"trunk {depth} {width} {width} {width - POOLED} {POOLED} {POOLED}"
        yield from (*layout("first", self.first), *layout("globals", self.globals))
        for i, block in enumerate(self.blocks):
            yield from block.layout(f"block{i}")
        yield from (*rectifier("tip", self.tip), "policyhead", *layout("policy", self.policy))
        yield from (*self.pooling.layout("policy"), *rectifier("policy", self.policy.bias))
        yield from (*layout("points", self.points), *layout("pass", self.passing))
        yield from ("valuehead", *layout("value", self.value), *rectifier("value", self.value.bias))
        yield from (*layout("hidden", self.hidden), "hidden/relu")
        yield from (*layout("outcomes", self.outcomes), *layout("scores", self.scores))
        yield from layout("ownership", self.ownership)


def save(net: Network, path: Path) -> None:
    """Half precision plays as well, and its zeros let the file shrink."""
    parts = [
        "\n".join(part.split()).encode()
        if isinstance(part, str)
        else b"@BIN@" + part.detach().half().cpu().numpy().astype("<f4").tobytes()
        for part in net.layout()
    ]
    path.with_suffix(".part").write_bytes(gzip.compress(b"\n".join([*parts, b""]), mtime=0))
    path.with_suffix(".part").replace(path)


def load(path: Path) -> Network:
    data, at = gzip.decompress(path.read_bytes()), 0
    net = Network(*map(int, data.split(maxsplit=7)[5:7]))
    for part in net.layout():
        if isinstance(part, Tensor):
            at = data.index(b"@BIN@", at) + 5
            part.detach().copy_(torch.tensor(np.frombuffer(data, "<f4", part.numel(), at)).view(part.shape))
            at += 4 * part.numel()
    return net


def inherit(net: Network, parent: Network) -> None:
    """Make net, which may be deeper and wider, answer as its parent does."""
    for name, old in parent.state_dict().items():
        new = net.state_dict()[name]
        new[: len(old)] = 0
        new[tuple(map(slice, old.shape))] = old
