"""The comparison of deep code: one circuit a round, each from the relation at one cut to that at the next.

Rounds that differ only in their constants share a circuit, in which the constants are variables.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from lanewise_worker.proofgen.arrays import width
from lanewise_worker.proofgen.circuits import CIRCUIT_SUFFIX, RESULT, CircuitLemma
from lanewise_worker.proofgen.comparison import Comparison, Inputs, of_instance
from lanewise_worker.proofgen.cuts import Bit, Cuts, Signatures
from lanewise_worker.proofgen.program_proof import Side
from lanewise_worker.proofgen.statement import Statement
from lanewise_worker.proofgen.steps import Definitions
from lanewise_worker.proofgen.terms import Term, applied, conjunction, part, product, tupled
from lanewise_worker.proofgen.wiring import Slot, wired

_STATE, _WORDS = Term("s'"), Term("w'")


def in_rounds(statement: Statement, sides: tuple[Side, Side], cuts: Cuts) -> Comparison:
    rounds = _Rounds(statement, sides, cuts)
    lemmas = [lemma for copy in statement.copies for lemma in rounds.lemmas(copy)]
    return Comparison("\n\n".join([str(rounds.definitions), *lemmas]), rounds.circuits, rounds.definitions)


@dataclass
class _Rounds:
    statement: Statement
    sides: tuple[Side, Side]
    cuts: Cuts
    definitions: Definitions = field(default_factory=Definitions)
    circuits: dict[str, str] = field(default_factory=dict)

    @property
    def _kind(self) -> str:
        return " * ".join(side.machine.data_type for side in self.sides)

    def lemmas(self, copy: int) -> Iterator[str]:
        inputs, instance = Inputs(self.statement, self.sides), of_instance(self.statement, copy)
        relations = [self._relation(at, copy) for at in range(len(self.cuts.times))]
        last = len(relations)
        start = CircuitLemma(
            f"start{copy}",
            inputs.variables,
            inputs.pre(copy),
            self._with_fixed(relations[0], self._both(0, self._own_words(0), inputs.entries)),
            f"({self._kind}) * ({self._kind})",
            [f"{RESULT}.`1 = {RESULT}.`2"],
        )
        ending = self._both(last, self._own_words(last), _halves("s''"))
        finish = CircuitLemma(
            f"finish{copy}",
            {_STATE.head: self._kind},
            [],
            f"(let s'' = {relations[-1]} s' in {ending})",
            self._kind,
            inputs.post(copy, _halves(RESULT)),
        )
        yield from map(str, (start, finish))
        self.circuits[start.name + CIRCUIT_SUFFIX] = f"the inputs{instance}"
        uses: dict[int, str] = {}
        for number, group in enumerate(self._groups(relations)):
            name = f"round{copy}_{number}"
            yield from self._round(name, group, relations[group[0] - 1], relations[group[0]])
            uses |= {at: f"{name}_{at}" for at in group}
            self.circuits[name + CIRCUIT_SUFFIX] = (
                f"round{'s' * (len(group) > 1)} {', '.join(map(str, group))}{instance}"
            )
        self.circuits[finish.name + CIRCUIT_SUFFIX] = f"the outputs{instance}"
        left, right = (side.title for side in self.sides)
        begin = applied(f"{start.name} &m", [*inputs.variables, "allowed'"])
        facts = [
            f"move=> allowed'; have := {begin}.",
            f"rewrite /{start.name}_holds; beta iota zeta.",
            *(f"move/({uses[at]} &m)." for at in range(1, last)),
            f"move=> related'; have := {finish.name}_related &m _ _ related'.",
            f"by rewrite /{left}.run' /{right}.run' => holds'; exact holds'.",
        ]
        yield f"""\
lemma {finish.name}_related &m l' r' : {relations[-1]} (l', r') = (l', r') =>
  {finish.name}_holds {self._both(last, self._own_words(last), ["l'", "r'"])}.
proof.
move=> related'; have := {finish.name} &m (l', r') _; first by rewrite /{finish.name}_allowed.
by zeta; rewrite related'; iota => holds'; exact holds'.
qed."""
        yield inputs.compared(copy, facts, start.name, finish.name)

    def _relation(self, cut: int, copy: int) -> str:
        """The name of its function."""
        slots: list[Slot] = []
        counts = []
        runs = zip(self.sides, (self.cuts.reference, self.cuts.variant[copy]), self.cuts.times[cut], strict=True)
        for at, (side, signatures, time) in enumerate(runs):
            slots += _slots(side, signatures, time, part(_STATE, at, 2), is_start=not any(side.pieces[: cut + 1]))
            counts.append(len(slots))
        values = wired(slots, self.definitions)
        body = f"({tupled(values[: counts[0]])},\n  {tupled(values[counts[0] :])})"
        return self.definitions.name("related", f" (s' : {self._kind}) =\n  {body}")

    def _own_words(self, piece: int) -> list[str]:
        return [str(side.qualified(word)) for side in self.sides for word, _ in side.segments[piece].words]

    def _both(self, piece: int, words: Sequence[str], data: Sequence[str]) -> str:
        given = iter(words)
        return tupled(
            applied(
                f"{side.title}.{side.segments[piece].name}", [*(next(given) for _ in side.segments[piece].words), one]
            )
            for side, one in zip(self.sides, data, strict=True)
        )

    @staticmethod
    def _with_fixed(relation: str, state: str) -> str:
        return f"(let t' = {state} in ({relation} t', t'))"

    def _groups(self, relations: list[str]) -> Iterator[list[int]]:
        alike = defaultdict(list)
        for at in range(1, len(relations)):
            alike[relations[at - 1], relations[at], *(side.segments[at].name for side in self.sides)].append(at)
        for group in alike.values():
            left, right = (
                {bit[0] for word in self._word_bits(side, group) for bit in word if bit} - {0} for side in (0, 1)
            )
            # Otherwise the constants are related by more than their bits.
            yield from [group] if left == right else ([at] for at in group)

    def _word_bits(self, side: int, group: list[int]) -> Iterator[list[Bit]]:
        """A constant's bit is known by its values in the rounds of the group."""
        flow = (self.cuts.reference, self.cuts.variant[0])[side].flow
        for column in zip(*(self.sides[side].segments[at].words for at in group), strict=True):
            values = [flow.constant(word) for word, _ in column]
            patterns = (
                sum(((value >> bit) & 1) << at for at, value in enumerate(values)) for bit in range(width(column[0][1]))
            )
            yield [
                (pattern ^ ((1 << len(group)) - 1), True) if pattern & 1 else (pattern, False) for pattern in patterns
            ]

    def _round(self, name: str, group: list[int], before: str, after: str) -> Iterator[str]:
        kinds = [kind for side in self.sides for _, kind in side.segments[group[0]].words]
        bits = [word for side in (0, 1) for word in self._word_bits(side, group)]
        slots = [Slot(part(_WORDS, at, len(kinds)), *pair) for at, pair in enumerate(zip(kinds, bits, strict=True))]
        fixed = self.definitions.name("related", f" (w' : {product(kinds)}) = {tupled(wired(slots, self.definitions))}")
        words = [str(part(Term("w''"), at, len(kinds))) for at in range(len(kinds))]
        moved = self._with_fixed(after, self._both(group[0], words, _halves("s''")))
        variables = {_STATE.head: self._kind} | ({_WORDS.head: product(kinds)} if kinds else {})
        constants = f"let w'' = {fixed} w' in " if kinds else ""
        value = f"({constants}let s'' = {before} s' in {moved})"
        yield str(
            CircuitLemma(name, variables, [], value, f"({self._kind}) * ({self._kind})", [f"{RESULT}.`1 = {RESULT}.`2"])
        )
        given = {at: tupled(self._own_words(at)) for at in group}
        if kinds:
            listed = conjunction((f"{fixed} {one} = {one}" for one in given.values()), "\n  ")
            yield f"lemma {name}_constants{CIRCUIT_SUFFIX} :\n  {listed}.\nproof. by circuit. qed."
            self.circuits[f"{name}_constants{CIRCUIT_SUFFIX}"] = "round constants"
        for index, at in enumerate(group):
            state = self._both(at, self._own_words(at), ["l'", "r'"])
            pattern = " ".join("fixed'" if other == index else "_" for other in range(len(group)))
            known = (
                f"have [#] {pattern} := {name}_constants{CIRCUIT_SUFFIX}; "
                if kinds and len(group) > 1
                else f"have fixed' := {name}_constants{CIRCUIT_SUFFIX}; "
                if kinds
                else ""
            )
            yield f"""\
lemma {name}_{at} &m l' r' : {before} (l', r') = (l', r') => {after} {state} = {state}.
proof.
move=> related'; {known}have := {name} &m (l', r'){f" {given[at]}" if kinds else ""} _.
+ by rewrite /{name}_allowed.
by rewrite /{name}_holds; zeta; rewrite related'{" fixed'" if kinds else ""}; iota => holds'; exact holds'.
qed."""


def _halves(state: str) -> list[str]:
    return [f"{state}.`1", f"{state}.`2"]


def _slots(side: Side, signatures: Signatures, time: int, data: Term, *, is_start: bool) -> Iterator[Slot]:
    machine, flow = side.machine, signatures.flow
    point = machine.start if is_start else machine.points[flow.visits[time].place]
    for at, (name, kind) in enumerate(zip(point.data, machine.data_kinds, strict=True)):
        bits = signatures.bits(flow.row_at(name, time), time) if name else [None] * width(kind)
        yield Slot(part(data, at, len(point.data)), kind, bits)
