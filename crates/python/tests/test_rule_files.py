"""Rule files and zips."""

import pickle
import zipfile

import numpy as np
import pytest

import lifeloom

# Each cell of state 1 or 2 moves one place to the east.
EAST = """@RULE East
@TABLE
n_states:3
neighborhood:oneDimensional
symmetries:none
var a={0,1,2}
var b={a}
var c={a}
a,b,c,b
"""
PAIR = "x = 2, y = 1, rule = East\nAB!\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "East.rule").write_text(EAST)
    return tmp_path


def test_a_rule_file_is_found_beside_the_pattern_or_in_a_given_folder(folder):
    (folder / "pair.rle").write_text(PAIR)
    for pair in [
        lifeloom.load(folder / "pair.rle"),
        lifeloom.parse(PAIR, rules=folder),
        lifeloom.parse(PAIR + EAST),
        lifeloom.from_numpy(np.array([[1, 2]]), rule="East", rules=[str(folder)]),
    ]:
        later = pair.advance(10**20)
        assert (later.rule, later.bounds.x, later.states()) == ("East", 10**20, {1: 1, 2: 1})
    with pytest.raises(lifeloom.RuleError, match=r"East\.rule is not in"):
        lifeloom.parse(PAIR)
    with pytest.raises(OSError, match="folder of rules"):
        lifeloom.parse(PAIR, rules=folder / "missing")


def test_a_pickled_pattern_carries_its_rule_file(folder):
    pair = lifeloom.parse(PAIR, rules=folder)
    assert pickle.loads(pickle.dumps(pair)) == pair
    assert pair.with_rule("East:T4,4").advance(4).bounds == pair.bounds


def test_a_zips_pattern_is_chosen_by_name(tmp_path):
    path = tmp_path / "both.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("rules/East.rule", EAST)
        archive.writestr("pair.rle", PAIR)
        archive.writestr("row.cells", "OOO")
    assert lifeloom.load(path, member="pair.rle").advance(5).bounds == (5, 0, 2, 1)
    assert lifeloom.parse(path.read_bytes(), member="row.cells").population == 3
    with pytest.raises(lifeloom.PatternError, match=r"pair\.rle, row\.cells"):
        lifeloom.load(path)
