"""What a second Dask worker adds to a census, and what the binding costs beside the command line.

It measures the installed `lifeloom[cluster]`, and the program that it is given. The rivals take
turns, so that a busy spell on the machine slows them all, and the best run of each counts.
"""

import argparse
import json
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path

from distributed import Client

import lifeloom

GENERATIONS = 2**15
LEAST_GAIN = 1.7
MOST_COST = 1.05


Rival = Callable[[], AbstractContextManager[Callable[[], object]]]
"""Sets a run up, and gives the part of it that is timed."""


def ready(run: Callable[..., object], *arguments: object, **options: object) -> Rival:
    """Return a rival that needs no setting up."""
    return lambda: nullcontext(partial(run, *arguments, **options))


def race(runs: int, rivals: Sequence[Rival]) -> list[float]:
    """Return the least seconds that each rival takes. They must agree on the result."""
    best = [float("inf")] * len(rivals)
    for _ in range(runs):
        results = []
        for index, rival in enumerate(rivals):
            with rival() as run:
                started = time.perf_counter()
                results.append(run())
                best[index] = min(best[index], time.perf_counter() - started)
        if any(result != results[0] for result in results):
            raise SystemExit(f"the results differ: {results}")
    return best


def binding(program: str, runs: int) -> None:
    """Each side reads soup1024 from its file, runs it on one thread, and measures the result."""

    def on_the_command_line(soup: Path) -> int:
        options = ["--generations", str(GENERATIONS), "--threads", "1", "--json"]
        report = subprocess.check_output([program, "run", str(soup), *options])
        return int(json.loads(report)["population"])

    def in_python(soup: Path) -> int:
        universe = lifeloom.Universe(lifeloom.load(soup), threads=1)
        universe.advance(GENERATIONS)
        return universe.pattern().population

    with tempfile.TemporaryDirectory() as folder:
        soup = Path(folder, "soup1024.rle")
        make = [program, "random", "1024x1024", "--seed", "1", "-o", str(soup)]
        subprocess.run(make, check=True, capture_output=True)
        native, python = race(runs, [ready(on_the_command_line, soup), ready(in_python, soup)])
    print("| soup1024, on one thread | Time | Against the command line |\n|---|--:|--:|")
    for name, seconds in ("command line", native), ("Python", python):
        print(f"| {name} | {1000 * seconds:.0f} ms | {seconds / native:.2f}× |")
    print(f"\nThe target is at most {MOST_COST}×.\n")


def cluster(soups: int, runs: int) -> None:
    """The scheduler and the driver share this process, and the machine with the workers."""
    search = partial(lifeloom.census, soups, seed=1, progress=False)

    @contextmanager
    def on_workers(count: int) -> Iterator[Callable[[], object]]:
        with Client(n_workers=count, threads_per_worker=1, dashboard_address=None) as client:
            # The first task makes a worker import Lifeloom.
            lifeloom.census(6000, seed=0, client=client, progress=False)
            yield partial(search, client=client)

    rivals: dict[str, Rival] = {
        "no cluster, 1 thread": ready(search, threads=1),
        "no cluster, 2 threads": ready(search, threads=2),
        "1 worker": partial(on_workers, 1),
        "2 workers": partial(on_workers, 2),
    }
    times = dict(zip(rivals, race(runs, list(rivals.values())), strict=True))
    print(f"| {soups:,} soups | Soups a second | Against 1 worker |\n|---|--:|--:|")
    for name, seconds in times.items():
        print(f"| {name} | {soups / seconds:,.0f} | {times['1 worker'] / seconds:.2f}× |")
    print(f"\nThe target for 2 workers is at least {LEAST_GAIN}×.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="a release build of the command line")
    parser.add_argument("--soups", type=int, default=200_000)
    parser.add_argument("--runs", type=int, default=3, help="of the census; soup1024 gets 7 times")
    arguments = parser.parse_args()
    binding(arguments.program, 7 * arguments.runs)
    cluster(arguments.soups, arguments.runs)


if __name__ == "__main__":
    main()
