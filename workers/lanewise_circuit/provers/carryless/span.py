"""Linear algebra over GF(2). A vector is an integer, and addition is XOR."""

from collections.abc import Iterable, Sequence


class Span:
    """A linear map, known from its value on the vectors that were added."""

    def __init__(self, pairs: Iterable[tuple[int, int]] = ()) -> None:
        self._by_length: dict[int, tuple[int, int]] = {}
        for vector, image in pairs:
            self.add(vector, image)

    @staticmethod
    def of(vectors: Iterable[int]) -> "Span":
        """The image of a vector is then a mask of those of `vectors` that sum to it."""
        return Span((vector, 1 << index) for index, vector in enumerate(vectors))

    @property
    def rank(self) -> int:
        return len(self._by_length)

    def add(self, vector: int, image: int) -> None:
        """Does nothing if the vector is a sum of earlier ones."""
        rest, image_so_far = self._reduce(vector)
        if rest:
            self._by_length[rest.bit_length()] = rest, image ^ image_so_far

    def image(self, vector: int) -> int | None:
        """None if the vector is no sum of those that were added."""
        rest, image = self._reduce(vector)
        return None if rest else image

    def _reduce(self, vector: int) -> tuple[int, int]:
        image = 0
        while known := self._by_length.get(vector.bit_length()):
            vector ^= known[0]
            image ^= known[1]
        return vector, image


def combination(mask: int, vectors: Sequence[int]) -> int:
    """The sum of the vectors that `mask` selects."""
    total = 0
    for index, vector in enumerate(vectors):
        if (mask >> index) & 1:
            total ^= vector
    return total
