"""What Lifeloom raises and warns of. A file that cannot be opened or written is an `OSError`."""


class Error(Exception):
    """The base of Lifeloom's own exceptions."""


class PatternError(Error, ValueError):
    """Text or an array is no pattern, cells lie outside their grid, or a suffix is no format."""


class RuleError(Error, ValueError):
    """A rule is unknown, or two patterns that are combined have different rules."""


class PatternRuleError(PatternError, RuleError):
    """A file names a rule that is unknown. Catch it as either of its bases."""


class CensusError(Error, ValueError):
    """A census cannot use these settings, or its file is damaged, in use or of other soups."""


class TooLargeError(Error, MemoryError):
    """A result would not fit in the memory limit, in a file format, or within reach."""


class FormatWarning(UserWarning):
    """A file was read or written, but something in it was doubtful or was left out."""
