"""A child process that `fork` made, which has none of its parent's threads."""

import multiprocessing

import numpy as np
import pytest

import lifeloom


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_universe_that_has_used_threads_goes_on_in_a_child():
    # Large enough for a step to be shared between threads.
    soup = lifeloom.from_numpy(np.random.default_rng(1).integers(0, 2, (2500, 2500), np.uint8))
    alone, shared = (lifeloom.Universe(soup, threads=threads) for threads in (1, 2))
    alone.advance(16)
    shared.advance(8)

    def go_on():
        shared.advance(8)
        assert shared.pattern() == alone.pattern()

    child = multiprocessing.get_context("fork").Process(target=go_on)
    child.start()
    child.join(60)
    child.kill()
    assert child.exitcode == 0
    go_on()
