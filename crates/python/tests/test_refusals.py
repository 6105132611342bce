"""Calls that cannot work, and what each is told."""

import copy
from pathlib import Path

import pytest

import lifeloom
from lifeloom import CensusError, PatternError, RuleError, TooLargeError, Universe

GLIDER = lifeloom.parse("bo$2bo$3o!")
IN_A_BOX = lifeloom.parse("5o!", rule="B3/S23:P5,3")


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: GLIDER.advance(-1), ValueError, "generations must be at least 0"),
        (lambda: GLIDER.advance(1e6), TypeError, r"not float \(write 10\*\*6"),
        (lambda: GLIDER.advance(2**2000), TooLargeError, r"below 2\^2000"),
        (lambda: GLIDER.shift(2**3000, 0), TooLargeError, "from the origin"),
        (lambda: GLIDER.crop(0, 0, -1, 1), ValueError, "width must be at least 0"),
        (lambda: GLIDER.flip(0), ValueError, '"x" or "y"'),
        (lambda: GLIDER.to_numpy((3, 3)), ValueError, "x, y, width, height"),
        (lambda: GLIDER.union("glider"), TypeError, "must be a Pattern"),
        (lambda: GLIDER - 1, TypeError, "unsupported operand"),
        (lambda: GLIDER | IN_A_BOX, RuleError, "with_rule"),
        (lambda: GLIDER.with_rule("Lfie"), RuleError, 'cannot use the rule "Lfie"'),
        (lambda: GLIDER.shift(9, 0).with_rule("B3/S23:T8,8"), PatternError, "5 of the cells"),
        (lambda: IN_A_BOX.shift(1, 0), PatternError, "1 of the cells would lie outside"),
        (lambda: IN_A_BOX.rotate(), PatternError, "2 of the cells would lie outside"),
        (lambda: lifeloom.from_numpy([[1] * 6], rule=IN_A_BOX.rule), PatternError, "outside"),
        (lambda: lifeloom.load(Path("glider")), FileNotFoundError, "cannot read glider"),
        (lambda: lifeloom.parse("x = 1, y = 1, rule = Nowhere\no!"), RuleError, "line 1"),
        (lambda: lifeloom.parse("x = 1, y = 1, rule = Nowhere\no!"), PatternError, "Nowhere.rule"),
        (lambda: copy.copy(Universe(GLIDER)), TypeError, "cannot be copied"),
        (lambda: lifeloom.parse(""), PatternError, "no pattern here"),
        (lambda: lifeloom.parse(None), TypeError, "str or bytes"),
        (lambda: lifeloom.Pattern("3o!"), TypeError, "lifeloom.load"),
        (lambda: Universe("acorn"), TypeError, "must be a Pattern"),
        (lambda: Universe(GLIDER, memory=512), ValueError, "at least 1M"),
        (lambda: Universe(GLIDER, threads=0), ValueError, "threads must be at least 1"),
        (lambda: lifeloom.census(0), ValueError, "soups must be at least 1"),
        (lambda: lifeloom.census(10**15), ValueError, "soups must be at most"),
        (lambda: lifeloom.census(1, seed=0.5), TypeError, "seed must be a str or an int"),
        (lambda: lifeloom.census(1, symmetry="C3"), CensusError, "one of the symmetries"),
        (lambda: lifeloom.census(1, client="localhost"), TypeError, "distributed.Client"),
    ],
)
def test_a_bad_call_says_what_is_wrong(call, kind, message):
    with pytest.raises(kind, match=message):
        call()


def test_a_universe_that_runs_out_of_memory_stays_at_the_last_generation_reached():
    explosion = lifeloom.parse("2o$bo$o!", rule="B2/S")
    universe = Universe(explosion, memory="1M")
    with pytest.raises(TooLargeError, match="does not fit in 1 MiB") as caught:
        universe.advance(10**9)
    assert str(caught.value).endswith(f"stopped at generation {universe.generation}")
    assert universe.generation > 0
    assert universe.pattern() == explosion.advance(universe.generation)
