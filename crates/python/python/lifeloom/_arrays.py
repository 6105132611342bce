"""Cells to and from NumPy. Imported on first use, because NumPy takes a while to load."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import Folder
from ._errors import PatternError, TooLargeError

# Cells are copied in blocks, so that the array is the only large thing, and Ctrl-C can interrupt
# the copy.
_BLOCK_WIDTH = 1 << 14
_BLOCK_HEIGHT = 1 << 9


def to_array(
    document: _native.Document, x: int, y: int, width: int, height: int
) -> NDArray[np.uint8]:
    """Return the states of the cells in a rectangle."""
    _check_size(width, height, "; choose a part with window=(x, y, width, height)")
    array = np.zeros((height, width), dtype=np.uint8)
    for left in range(0, width, _BLOCK_WIDTH):
        for top in range(0, height, _BLOCK_HEIGHT):
            block = array[top : top + _BLOCK_HEIGHT, left : left + _BLOCK_WIDTH]
            rows, columns = block.shape
            states = document.states(x + left, y + top, columns, rows)
            block[:] = np.frombuffer(states, dtype=np.uint8).reshape(block.shape)
    return array


def from_array(cells: ArrayLike, rule: str, folders: list[Folder]) -> _native.Document:
    """Return the pattern whose states are in a two-dimensional array."""
    try:
        array = np.asarray(cells)
    except ValueError as error:
        raise PatternError("expected an array whose rows are all of one length") from error
    if array.ndim != 2:
        raise PatternError(f"expected an array of rows and columns, not of shape {array.shape}")
    if array.dtype.kind not in "biuf":
        raise PatternError(f"expected an array of numbers or of bools, not of {array.dtype}")
    height, width = array.shape
    _check_size(width, height)
    with np.errstate(invalid="ignore"):
        states = array.astype(np.uint8, copy=False)
    is_wrong = states != array
    if is_wrong.any():
        row, column = divmod(int(is_wrong.argmax()), width)
        raise PatternError(
            f"row {row}, column {column}: {array[row, column]} is not a state; "
            "expected a whole number from 0 to 255"
        )
    return _native.Document.from_states(states.tobytes(), width, rule, folders)


def _check_size(width: int, height: int, advice: str = "") -> None:
    limit = _native.default_memory_limit()
    if max(width, 1) * max(height, 1) > limit:
        raise TooLargeError(
            f"an array of {width:,} × {height:,} cells does not fit in "
            f"{limit >> 20} MiB of memory{advice}"
        )
