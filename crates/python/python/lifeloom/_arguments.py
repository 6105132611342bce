"""Checking the numbers and the folders that a caller gives."""

import operator
import os
from collections.abc import Iterable
from typing import SupportsIndex, TypeAlias

Folder: TypeAlias = str | os.PathLike[str]
Folders: TypeAlias = Folder | Iterable[Folder]

# More than any machine has, and few enough for a machine integer.
_MAX_THREADS = 1 << 16


def integer(name: str, value: SupportsIndex, least: int | None = None) -> int:
    """Return `value` as a plain `int`, or raise an error that names the argument."""
    try:
        number = operator.index(value)
    except TypeError:
        advice = " (write 10**6 for 1e6)" if isinstance(value, float) else ""
        raise TypeError(f"{name} must be an int, not {type(value).__name__}{advice}") from None
    if least is not None and number < least:
        raise ValueError(f"{name} must be at least {least}")
    return number


def thread_limit(threads: SupportsIndex | None) -> int | None:
    """Return a `threads` argument as the engines take it."""
    return None if threads is None else min(integer("threads", threads, least=1), _MAX_THREADS)


def folder_list(folders: Folders) -> list[Folder]:
    """Return one folder, or several, as a list."""
    return [folders] if isinstance(folders, str | os.PathLike) else list(folders)
