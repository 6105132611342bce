"""What the Python binding costs beside the command line, and what a second Dask worker adds.

scripts/bench provides the package, and names the command line's program in LIFELOOM.
"""

import json
import os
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
SOUPS = 100_000

Job = Callable[[], AbstractContextManager[Callable[[], object]]]
"""Sets a run up, and gives the part of it that is timed."""


def without_setup(run: Callable[[], object]) -> Job:
    """Return a job that only times `run`."""
    return lambda: nullcontext(run)


def take_turns(jobs: Sequence[Job], turns: int) -> list[float]:
    """Return the least seconds that each job takes. They must agree on the result."""
    best = [float("inf")] * len(jobs)
    for _ in range(turns):
        results = []
        for index, job in enumerate(jobs):
            with job() as run:
                started = time.perf_counter()
                results.append(run())
                best[index] = min(best[index], time.perf_counter() - started)
        if any(result != results[0] for result in results):
            raise SystemExit(f"the results differ: {results}")
    return best


def report_binding(program: str, folder: Path) -> None:
    """Time both sides as they read soup1024 from its file, run it, and count its cells."""
    soup = folder / "soup1024.rle"
    seed = os.environ.get("SEED", "1")
    subprocess.check_output([program, "random", "1024", "--seed", seed, "--json", "-o", soup])

    def on_the_command_line() -> int:
        options = ["--generations", str(GENERATIONS), "--threads", "1", "--json"]
        report = subprocess.check_output([program, "run", str(soup), *options])
        return int(json.loads(report)["population"])

    def in_python() -> int:
        universe = lifeloom.Universe(lifeloom.load(soup), threads=1)
        universe.advance(GENERATIONS)
        return universe.pattern().population

    native, python = take_turns([without_setup(on_the_command_line), without_setup(in_python)], 20)
    print("| soup1024, on one thread | Time | Against the command line |\n|---|--:|--:|")
    for name, seconds in ("command line", native), ("Python", python):
        print(f"| {name} | {1000 * seconds:.0f} ms | {seconds / native:.2f}× |")


def report_cluster() -> None:
    """Time a census on local workers. The scheduler and the driver share this process."""
    search = partial(lifeloom.census, SOUPS, seed=1, progress=False)

    @contextmanager
    def on_workers(count: int) -> Iterator[Callable[[], object]]:
        with Client(n_workers=count, threads_per_worker=1, dashboard_address=None) as client:
            # The first task makes a worker import Lifeloom.
            lifeloom.census(6000, seed=0, client=client, progress=False)
            yield partial(search, client=client)

    jobs: dict[str, Job] = {
        "1 Dask worker": partial(on_workers, 1),
        "2 Dask workers": partial(on_workers, 2),
        "2 threads, with no cluster": without_setup(partial(search, threads=2)),
    }
    times = take_turns(list(jobs.values()), 3)
    print(f"| A census of {SOUPS:,} soups | Soups a second | Against 1 worker |\n|---|--:|--:|")
    for name, seconds in zip(jobs, times, strict=True):
        print(f"| {name} | {SOUPS / seconds:.0f} | {times[0] / seconds:.2f}× |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        report_binding(os.environ["LIFELOOM"], Path(scratch))
    print()
    report_cluster()
