"""What batches return. None of it passes an `if` unless it is valid."""

import enum
from collections.abc import Iterator
from typing import Generic, NoReturn, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._checks import Array, integer

T = TypeVar("T")


class Verdict(enum.Enum):
    """True only if it is VALID."""

    VALID = _native.VALID
    INVALID = _native.INVALID  #: well formed, and wrong
    MALFORMED = _native.MALFORMED  #: a wrong length or encoding, a number out of range, a point off the curve

    def __bool__(self) -> bool:
        return self is Verdict.VALID


class BadItemError(ValueError):
    """A batch has an item that is not valid."""


class Verdicts:
    """A verdict for each item of a batch."""

    def __init__(self, codes: Array) -> None:
        self._codes = codes

    def __len__(self) -> int:
        return len(self._codes)

    def __getitem__(self, index: int) -> Verdict:
        return Verdict(self._codes[integer("index", index)])

    def __iter__(self) -> Iterator[Verdict]:
        return map(Verdict, self._codes.tolist())

    def __bool__(self) -> NoReturn:
        raise TypeError("a batch of verdicts is neither true nor false: use all_valid")

    def __repr__(self) -> str:
        return f"<Verdicts: {self.valid.sum()} valid, {self.invalid.sum()} invalid, {self.malformed.sum()} malformed>"

    @property
    def valid(self) -> NDArray[np.bool_]:
        return self._mask(Verdict.VALID)

    @property
    def invalid(self) -> NDArray[np.bool_]:
        return self._mask(Verdict.INVALID)

    @property
    def malformed(self) -> NDArray[np.bool_]:
        return self._mask(Verdict.MALFORMED)

    # A method would be true if its brackets were forgotten.
    @property
    def all_valid(self) -> bool:
        """True for an empty batch too."""
        return bool(self.valid.all())

    def require_valid(self) -> None:
        """Raises BadItemError, which names the first item that is not valid."""
        bad = np.flatnonzero(~self.valid)
        if len(bad):
            first = int(bad[0])
            raise BadItemError(f"item {first} is {self[first].name.lower()} ({len(bad)} of {len(self)} are not valid)")

    def _mask(self, verdict: Verdict) -> NDArray[np.bool_]:
        mask: NDArray[np.bool_] = self._codes == verdict.value
        return mask


class Results(Generic[T]):
    """The outputs of a batch whose items can fail alone."""

    def __init__(self, partial: T, verdicts: Verdicts) -> None:
        #: The outputs, with zeros for each item that is not valid.
        self.partial = partial
        self.verdicts = verdicts

    @property
    def values(self) -> T:
        """The outputs. Raises BadItemError unless every item is valid."""
        self.verdicts.require_valid()
        return self.partial

    def __bool__(self) -> NoReturn:
        raise TypeError("results are neither true nor false: use verdicts.all_valid")

    def __repr__(self) -> str:
        return f"<Results with {self.verdicts!r}>"
