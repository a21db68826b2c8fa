"""Make samples and train a network for Go, on a GPU if there is one. Run it again to go on after the time limit."""

import argparse
import itertools
import math
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
import winograd
from board import DEVICE, MAIN_SIZE, ON_GPU, SYMMETRIES, Size
from norm import Norm
from order import shuffled_for_ever
from samples import Samples, errors, read_samples, report, shift_komi
from soap import Soap
from student import Network, inherit, load, save
from teacher import Teacher
from torch import Tensor, nn

BATCH_TILES, MOST_IN_BATCH = (6400, 1024) if ON_GPU else (1600, 512)  # the time goes by tiles of 4×4 points
LOSS = {"policy": 1.6, "soft": 4.0, "value": 2.5, "ownership": 100.0, "score": 0.05, "lead": 1.0, "difference": 0.5}
VALUE_HEAD = ("value", "hidden", "outcomes", "scores")
VALUE_PACE = 0.2  # times the rate: a step there moves the lead of every position at once
FOLLOWING = 30  # times the rate: the statistics need to move only as fast as the weights
SETTLED = 0.0004  # below this rate they stand still, and the weights are fitted to them on every size
WARM_UP, CHECKPOINT = 100, 500  # steps
UNFINISHED = 3  # the exit status at the time limit

Batch = tuple[Size, np.ndarray, int]


def make_samples(args: argparse.Namespace, seconds: float) -> None:
    """On a processor, the helper's own inference is the faster teacher."""
    command = [args.helper.absolute(), f"-dir={args.samples}", f"-files={args.files}", f"-seed={args.seed}"]
    command += [f"-time={seconds:.0f}s"] if math.isfinite(seconds) else []
    command += [f"-records={args.records}"] if args.records else []
    if not args.torch_teacher:
        subprocess.run([*command, f"-teacher={args.teacher}", f"-student={args.parent or ''}"], check=True)
        return
    teacher = Teacher(args.teacher)
    command += ["-remote", f"-games={256 if ON_GPU else 8}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as helper:
        assert helper.stdout is not None and helper.stdin is not None
        teacher.serve(helper.stdout, helper.stdin, np.random.default_rng(args.seed))
    if helper.returncode != 0:
        raise SystemExit("the helper has failed")


class Trainer:
    """Its steps are counted from the start of this run, since a checkpoint is too small to hold the optimiser."""

    def __init__(self, net: Network, samples: Samples, rng: np.random.Generator) -> None:
        self.net, self.samples, self.rng, self.steps = net, samples, rng, 0
        self.orders = {size: shuffled_for_ever(size, rows, rng) for size, rows in samples.items()}
        self.weights = list(net.parameters())
        self.optimisers = [Soap(weight) for weight in self.weights]
        self.paces = [VALUE_PACE if name.startswith(VALUE_HEAD) else 1 for name, _ in net.named_parameters()]
        self.norms = [module for module in net.modules() if isinstance(module, Norm)]
        # On a processor, two threads with a batch each are faster than two on every small operation.
        self.map = map if ON_GPU else ThreadPoolExecutor(2, initializer=prepare_thread).map

    def draw(self, main: bool) -> Batch:
        sizes = [size for size in self.samples if (size == MAIN_SIZE) == main] or list(self.samples)
        points = np.array([self.samples[size].size for size in sizes])
        size = sizes[self.rng.choice(len(sizes), p=points / points.sum())]
        count = min(BATCH_TILES // math.prod(math.ceil(side / 4) for side in size), MOST_IN_BATCH)
        rows = self.samples[size][list(itertools.islice(self.orders[size], count))]
        shift_komi(rows, size, self.rng)
        return size, rows, int(self.rng.integers(SYMMETRIES))

    def gradients(self, batch: Batch) -> tuple[Tensor, ...]:
        found = errors(self.net, *batch)
        loss = torch.stack([share * found[name] for name, share in LOSS.items()]).sum()
        return torch.autograd.grad(loss, self.weights)

    def step(self, rate: float) -> None:
        self.steps += 1
        self.net.train(rate >= SETTLED)
        batches = self.draw(main=True), self.draw(main=self.steps % 2 == 0)
        total = [a + b for a, b in zip(*self.map(self.gradients, batches), strict=True)]
        shrink, count = (10 / nn.utils.get_total_norm(total)).clamp(max=1), len(total)
        rate *= min(self.steps / WARM_UP, 1)
        rates = [pace * rate for pace in self.paces]
        list(self.map(Soap.step, self.optimisers, [shrink * g for g in total], [self.steps] * count, rates))
        for norm in self.norms:
            norm.follow(min(FOLLOWING * rate, 1))


def prepare_thread() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


def resume(args: argparse.Namespace, checkpoint: Path) -> tuple[Network, int]:
    """Return the network, and how many steps it has had."""
    net, done = Network(*args.shape), 0
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location="cpu")
        net.load_state_dict(state["weights"])
        done = state["steps"]
    elif args.parent:
        inherit(net, load(args.parent))
    return net.to(DEVICE), done


def train(args: argparse.Namespace, deadline: float) -> bool:
    """Return whether all the steps are done."""
    checkpoint = args.output.with_name(args.output.name.removesuffix(".bin.gz") + ".checkpoint")
    unfinished = args.output.with_name(f"unfinished-{args.output.name}")
    (net, done), (learn, measure) = resume(args, checkpoint), read_samples(args.samples)
    if not learn:
        raise SystemExit("there are no samples: allow more time")
    trainer, start, late = Trainer(net, learn, np.random.default_rng([args.seed, done])), time.monotonic(), False
    while not late and (done < args.steps or trainer.steps == 0):
        done += 1
        trainer.step(float(np.interp(done, [0, args.steps], args.rates)))
        late = time.monotonic() > deadline
        if late or done >= args.steps or done % CHECKPOINT == 0:
            save(net, unfinished)
            torch.save({"weights": net.state_dict(), "steps": done}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            print(f"step {done} of {args.steps}, {trainer.steps / (time.monotonic() - start):.1f} a second", flush=True)
    report(load(unfinished).to(DEVICE).eval(), measure)
    if done >= args.steps:
        unfinished.replace(args.output)
        checkpoint.unlink()
    return bool(done >= args.steps)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the network's .bin.gz file; its checkpoint is kept beside it")
    parser.add_argument("--helper", type=Path, required=True, help="the program that main.go builds")
    parser.add_argument("--teacher", type=Path, required=True)
    parser.add_argument("--torch-teacher", action="store_true", default=ON_GPU, help="as on a GPU, for a trial")
    parser.add_argument("--samples", type=Path, required=True, help="the folder")
    parser.add_argument("--records", type=Path, help="people's games, packed by model/front/workshop/records")
    parser.add_argument("--files", type=int, required=True, help="how many the folder is to have")
    parser.add_argument("--parent", type=Path, help="a network of this script's to go on from, not larger")
    parser.add_argument("--shape", type=int, nargs=2, required=True, metavar=("BLOCKS", "CHANNELS"))
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rates", type=float, nargs=2, required=True, metavar=("FIRST", "LAST"))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--minutes", type=float, default=math.inf, help="for this run; samples get at most half")
    return parser.parse_args()


def main() -> None:
    args = parse_arguments()
    deadline = time.monotonic() + 60 * args.minutes
    print(f"running on {DEVICE}", flush=True)
    args.output.parent.mkdir(parents=True, exist_ok=True)
    winograd.verify(args.shape[1])
    make_samples(args, 60 * args.minutes / 2)
    prepare_thread()
    torch.manual_seed(args.seed)
    if not train(args, deadline):
        print("the time is up: run the same command again to go on")
        raise SystemExit(UNFINISHED)


if __name__ == "__main__":
    main()
