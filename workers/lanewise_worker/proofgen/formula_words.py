"""A formula as `circuit` can take it: on words of 128 bits, with the proof that these hold its integers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lanewise_worker.proofgen.refusal import Obstacle, Refusal
from lanewise_worker.proofgen.terms import CHOICE, Term, apply

MAX_SIZE = 2000
_LIMIT = 1 << 127
Bounds = tuple[int, int]


@dataclass(frozen=True)
class Held:
    """The hypothesis that says so, of `LanewiseFormulas.held`."""

    name: str
    word: Term
    low: int
    high: int


@dataclass
class Derivation:
    bounds: Mapping[str, Bounds]
    """Of the formula's variables. In a `word`, the same name stands for the word that holds one."""
    lines: list[str] = field(default_factory=list)
    known: dict[Term, Held] = field(default_factory=dict)

    def held(self, term: Term) -> Held:
        if term not in self.known:
            self.known[term] = self._derive(term)
        return self.known[term]

    def _derive(self, term: Term) -> Held:
        if term.head in self.bounds:
            return self._by("given", [term], [], term, self.bounds[term.head])
        if not term.args:
            return self._by("given", [term], [], apply("W128.of_int", term), (int(term.head), int(term.head)))
        if term.head == CHOICE:
            test, otherwise, value = map(self.held, (term.args[0].args[0], *term.args[1:]))
            bounds = min(value.low, otherwise.low), max(value.high, otherwise.high)
            word = apply("unless_zero", test.word, value.word, otherwise.word)
            return self._by("chosen", [], [test, value, otherwise], word, bounds)
        if term.head == "b2i":
            x, y = map(self.held, term.args[0].args)
            lemma, operator = ("ordered", "is_less") if term.args[0].head == "<" else ("matched", "is_equal")
            return self._by(lemma, [], [x, y], apply(operator, x.word, y.word), (0, 1))
        if term.head in ("%/", "%%"):
            return self._divide(term.head, self.held(term.args[0]), int(term.args[1].head))
        x, y = map(self.held, term.args)
        corners = [one * other for one in (x.low, x.high) for other in (y.low, y.high)]
        lemma, bounds = {
            "+": ("added", (x.low + y.low, x.high + y.high)),
            "-": ("subtracted", (x.low - y.high, x.high - y.low)),
            "*": ("multiplied", (min(corners), max(corners))),
        }[term.head]
        if term.head == "*" and y.low == y.high:
            return self._by("multiplied_by", [], [x, y], apply("*", y.word, x.word), bounds)
        return self._by(lemma, [], [x, y], apply(term.head, x.word, y.word), bounds)

    def _divide(self, head: str, x: Held, divisor: int) -> Held:
        lift = max(0, -(x.low // divisor))
        highest, shift = x.high + lift * divisor, 0
        while (-(1 << shift) % divisor) * highest >= (1 << shift):
            shift += 1
        factor = -(-(1 << shift) // divisor)
        _require_small(highest * factor)
        given = [Term(str(number)) for number in (divisor, lift, factor, shift)]
        if head == "%%":
            return self._by("reduced", given, [x], apply("remainder", *given, x.word), (0, divisor - 1))
        bounds = x.low // divisor, x.high // divisor
        return self._by("divided", given, [x], apply("quotient", *given, x.word), bounds)

    def _by(self, lemma: str, given: list[Term], operands: list[Held], word: Term, bounds: Bounds) -> Held:
        _require_small(*bounds)
        if sum(1 for _ in word.walk()) > MAX_SIZE:
            raise Refusal(Obstacle.SIZE, f"the formula has more than {MAX_SIZE} terms, once it is written out")
        name = f"held'{len(self.lines)}"
        step = apply(
            lemma, *bounds, *given, *[Term("_")] * (4 * len(operands)), *(Term(one.name) for one in operands), Term("_")
        )
        self.lines.append(
            f"have {name} := {step}; first by {'assumption' if word.head in self.bounds else 'cbv delta'}."
        )
        return Held(name, word, *bounds)


def _require_small(*numbers: int) -> None:
    if any(not -_LIMIT <= number < _LIMIT for number in numbers):
        raise Refusal(Obstacle.SIZE, "the formula needs words of more than 128 bits")
