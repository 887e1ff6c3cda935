"""Sums modulo 2^width as multiples of words, so that their order and grouping do not matter."""

from collections.abc import Iterable

from lanewise_circuit.provers.normal_form.bits import Bits, Word

UNIT = 0
"""The number that stands for the word 1 in a sum."""


class Sums:
    def __init__(self, bits: Bits) -> None:
        self._bits = bits
        self._words: list[Word] = [()]
        self._as_sum: dict[Word, dict[int, int]] = {}
        """A word as a multiple of each of some numbered words."""
        self._results: dict[tuple[int, frozenset[tuple[int, int]]], Word] = {}

    def combine(self, multiples: Iterable[tuple[int, Word]], width: int) -> Word:
        total: dict[int, int] = {}
        for factor, word in multiples:
            for number, count in self._expand(word).items():
                total[number] = total.get(number, 0) + factor * count
        mask = (1 << width) - 1
        total = {number: count & mask for number, count in total.items() if count & mask}
        key = (width, frozenset(total.items()))
        if key not in self._results:
            word = self._without_carries(total, width) or tuple(self._bits.fresh() for _ in range(width))
            self._results[key] = word
            self._as_sum.setdefault(word, total)
        return self._results[key]

    def _expand(self, word: Word) -> dict[int, int]:
        """`word` as a sum of multiples of numbered words."""
        if word not in self._as_sum:
            self._as_sum[word] = self._new_expansion(word)
        return self._as_sum[word]

    def _new_expansion(self, word: Word) -> dict[int, int]:
        """A word gets a number only if none of its bits is the constant 1, and its lowest other bit is not negated."""
        zero, one = self._bits.zero, self._bits.one
        constant = sum(1 << position for position, bit in enumerate(word) if bit == one)
        varying = [position for position, bit in enumerate(word) if bit and bit != one]
        if not varying:
            return {UNIT: constant}
        is_negated = bool(word[varying[0]] & one)
        if not is_negated and not constant:
            self._words.append(word)
            return {len(self._words) - 1: 1}
        flip = one if is_negated else zero
        plain = self._expand(tuple((bit ^ flip) if bit and bit != one else zero for bit in word))
        if is_negated:  # word = constant + (the mask of the varying bits) - plain
            constant += sum(1 << position for position in varying)
            total = {number: -count for number, count in plain.items()}
        else:  # word = constant + plain
            total = dict(plain)
        total[UNIT] = total.get(UNIT, 0) + constant
        return total

    def _without_carries(self, total: dict[int, int], width: int) -> Word | None:
        """The sum's bits, if at most one of its words can be set at each position."""
        result = list(self._bits.constant(total.get(UNIT, 0), width))
        for number, count in total.items():
            if number == UNIT:
                continue
            if count.bit_count() != 1:
                return None
            shift = count.bit_length() - 1
            for position, bit in zip(range(shift, width), self._words[number], strict=False):
                if bit:
                    if result[position]:
                        return None
                    result[position] = bit
        return tuple(result)
