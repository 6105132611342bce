"""A pattern in a running engine, for advancing it many times."""

from typing import NoReturn, SupportsIndex, final

from . import _native
from ._arguments import integer, thread_limit
from ._pattern import Bounds, Pattern, document_of


@final
class Universe:
    """A pattern in a running engine, which keeps its caches from one step to the next.

    It changes in place, and is for one thread at a time.

    >>> import lifeloom
    >>> universe = Universe(lifeloom.load("r-pentomino"))
    >>> while universe.population < 100:
    ...     universe.advance()
    >>> universe.pattern().population >= 100
    True

    Args:
        pattern: The cells, the rule and the generation to start from.
        memory: The most memory to use, in bytes or as in "512M" or "2G". The default is half of
            the machine's.
        threads: The most threads to use. The default is one for each core.
    """

    __slots__ = ("_engine",)

    def __init__(
        self,
        pattern: Pattern,
        *,
        memory: SupportsIndex | str | None = None,
        threads: SupportsIndex | None = None,
    ) -> None:
        if memory is not None and not isinstance(memory, str):
            memory = str(integer("memory", memory))
        document = document_of("pattern", pattern)
        self._engine = _native.Universe(document, memory, thread_limit(threads))

    @property
    def generation(self) -> int:
        """The generation that the cells are at."""
        return self._engine.generation

    @property
    def population(self) -> int:
        """The number of cells whose state is not 0."""
        return self._engine.population

    @property
    def bounds(self) -> Bounds | None:
        """The bounding box of those cells, or `None` if there are none."""
        bounds = self._engine.bounds
        return bounds and Bounds(*bounds)

    def advance(self, generations: SupportsIndex = 1) -> None:
        """Advance exactly so many generations.

        After Ctrl-C or an error the universe is at the last generation reached, and can go on.

        Raises:
            TooLargeError: The next generation does not fit in the memory limit.
        """
        self._engine.advance(integer("generations", generations, least=0))

    def pattern(self) -> Pattern:
        """Return a copy of the cells as they are now."""
        return Pattern(self._engine.snapshot())

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Universe cannot be copied or pickled; its pattern() can")

    def __repr__(self) -> str:
        return f"<Universe at generation {self.generation:,}: population {self.population:,}>"
