"""What a proof has to say about two extractions for a variant to count as equal to its reference.

Only these formulas decide what is proved. The rest of the package merely looks for a proof, which EasyCrypt checks.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lanewise.manifest.fields import Role
from lanewise.manifest.signature import Argument, Binding, Case, Signature, Word
from lanewise_worker.proofgen.extraction import ExtractedTheory, ProcedureHeader
from lanewise_worker.proofgen.refusal import Obstacle, Refusal
from lanewise_worker.proofgen.terms import Term, apply, component, conjunction

RESULT = "return"


@dataclass(frozen=True)
class Callee:
    """One side's procedure, matched with the manifest's arguments."""

    extraction: ExtractedTheory
    header: ProcedureHeader
    positions: dict[str, int]
    constants: dict[int, Term]
    """By position: parameters that are fixed in this case."""
    outputs: dict[str, int]
    """Positions among the results."""

    @property
    def path(self) -> str:
        return f"{self.extraction.theory}.M.{self.header.name}"

    def type_of(self, name: str) -> str:
        return list(self.header.parameters.values())[self.positions[name]]

    def parameter(self, position: int, whole: str) -> str:
        return component(whole, position, len(self.header.parameters))

    def argument(self, name: str, whole: str) -> str:
        return self.parameter(self.positions[name], whole)

    def output(self, name: str, whole: str) -> str:
        return component(whole, self.outputs[name], len(self.header.results))

    def fixed(self, whole: str) -> list[str]:
        return [f"{self.parameter(position, whole)} = {value}" for position, value in self.constants.items()]


@dataclass(frozen=True)
class Statement:
    signature: Signature
    reference: Callee
    variant: Callee

    @property
    def requires(self) -> str:
        kinds = (self.reference.type_of(argument.name) for argument in self.signature.arguments if argument.count)
        arrays = sorted({kind.split()[-1].removesuffix(".t") for kind in kinds})
        theories = " ".join([*arrays, self.reference.extraction.theory, self.variant.extraction.theory])
        return f"require import AllCore IntDiv List.\nfrom Jasmin require import JUtils JWord.\nrequire {theories}."

    @property
    def terminates(self) -> str:
        """With `equal`, this shows that the variant terminates too."""
        pre = conjunction([*self.reference.fixed("arg"), *self._ranges("arg")], "\n    ")
        return f"phoare [{self.reference.path} :\n    {pre}\n    ==> true] = 1%r"

    @property
    def equal(self) -> str:
        """Nothing is assumed about what the `out` arrays hold on entry."""
        left, right = self.reference, self.variant
        inputs = [argument.name for argument in self.signature.arguments if argument.role is not Role.OUT]
        same = [f"{left.argument(name, 'arg{1}')} = {right.argument(name, 'arg{2}')}" for name in inputs]
        pre = conjunction([*left.fixed("arg{1}"), *right.fixed("arg{2}"), *same, *self._ranges("arg{1}")], "\n    ")
        post = conjunction(map(self._same_output, left.outputs), "\n    ")
        return f"equiv [{left.path} ~ {right.path} :\n    {pre}\n    ==> {post}]"

    def implied_by(self, theory: str, *, equal: str, terminates: str) -> str:
        """A file that checks only if these two lemmas of `theory` imply the statement."""
        for name in (theory, equal, terminates):
            if not re.fullmatch(r"[A-Za-z_][\w']*(\.[A-Za-z_][\w']*)*", name, re.ASCII):
                raise Refusal(Obstacle.SIGNATURE, f"`{name[:80]}` is not an EasyCrypt name")
        claims = (("terminates", self.terminates, terminates), ("equal", self.equal, equal))
        lemmas = (
            f"lemma {name} :\n  {claim}.\nproof. by conseq {theory}.{given} => //; smt(). qed."
            for name, claim, given in claims
        )
        return "\n\n".join([f"{self.requires}\nrequire {theory}.", *lemmas]) + "\n"

    def range_of(self, argument: Argument, value: str) -> str:
        if argument.count is None:
            return in_range(argument, value)
        inside = in_range(argument, element(self.reference.type_of(argument.name), argument.word, value))
        return f"(forall i', 0 <= i' < {argument.count} => {inside})"

    def _ranges(self, whole: str) -> list[str]:
        ranged = (argument for argument in self.signature.arguments if argument.range)
        return [self.range_of(argument, self.reference.argument(argument.name, whole)) for argument in ranged]

    def _same_output(self, name: str) -> str:
        left, right = self.reference.output(name, "res{1}"), self.variant.output(name, "res{2}")
        argument = next((argument for argument in self.signature.arguments if argument.name == name), None)
        if not argument or not (argument.modulo or argument.length_is_returned):
            return f"{left} = {right}"
        counted = f"0 <= i' < {argument.count}"
        if argument.length_is_returned:
            # Read as unsigned, a negative length compares every element rather than none.
            assert self.signature.returns
            counted += f" => i' < W{self.signature.returns.bits}.to_uint {self.reference.output(RESULT, 'res{1}')}"
        left, right = (element(self.reference.type_of(name), argument.word, array) for array in (left, right))
        if argument.modulo:
            left, right = (f"{_integer(argument.word, word)} %% {argument.modulo}" for word in (left, right))
        return f"(forall i', {counted} => {left} = {right})"


def state(case: Case, reference: ExtractedTheory, variant: ExtractedTheory) -> Statement:
    for extraction in (reference, variant):
        if not re.fullmatch(r"[A-Z]\w*", extraction.theory, re.ASCII):
            raise ValueError(f"{extraction.theory!r} cannot name a theory")
    if reference.theory == variant.theory and reference != variant:
        raise ValueError(f"two extractions are named {reference.theory}")
    left = _callee(case.signature, case.reference, reference)
    right = _callee(case.signature, case.variant, variant)
    for name in left.positions:
        if left.type_of(name) != right.type_of(name):
            raise Refusal(Obstacle.SIGNATURE, f"`{name}` has two types; extract both sides with one array model")
    return Statement(case.signature, left, right)


def element(kind: str, word: Word, array: str) -> str:
    """Element `i'`."""
    theory = kind.split()[-1].removesuffix(".t")
    return f"({theory}.get{word.bits} {array} i')" if kind.startswith("BArray") else f'({theory}."_.[_]" {array} i\')'


def in_range(argument: Argument, word: str) -> str:
    assert argument.range
    return f"{argument.range[0]} <= {_integer(argument.word, word)} <= {argument.range[1]}"


def _integer(kind: Word, word: str) -> str:
    return f"W{kind.bits}.to_{'s' if kind.signed else 'u'}int {word}"


def _callee(signature: Signature, binding: Binding, extraction: ExtractedTheory) -> Callee:
    def refusal(problem: str) -> Refusal:
        return Refusal(Obstacle.SIGNATURE, f"`{binding.symbol}` in `{extraction.theory}` {problem}")

    if feature := next(_unmodelled(signature, binding), None):
        raise refusal(f"is called with {feature}, which the statement cannot express")
    header = extraction.header(binding.symbol)
    kinds = list(header.parameters.values())
    if len(kinds) != len(binding.call):
        raise refusal(f"takes {len(kinds)} arguments, and the manifest passes {len(binding.call)}")
    positions = {passed.argument: position for position, passed in enumerate(binding.call) if passed.argument}
    if sorted(passed.argument for passed in binding.call if passed.argument) != sorted(
        a.name for a in signature.arguments
    ):
        raise refusal("is not passed each of the manifest's arguments once")

    numbers = {position: passed.constant for position, passed in enumerate(binding.call) if passed.constant is not None}
    outputs = {}
    for argument in signature.arguments:
        position = positions[argument.name]
        if kinds[position] not in _types(argument):
            raise refusal(f"takes `{argument.name}` as {kinds[position]}, and the manifest needs {_types(argument)[0]}")
        if argument.value is not None:
            numbers[position] = argument.value
        if argument.role is not Role.IN:
            # jasminc makes an exported function return its writable arrays first, each in its parameter's place.
            if header.results[position : position + 1] != [kinds[position]]:
                raise refusal(f"does not return its output `{argument.name}` in that parameter's place")
            outputs[argument.name] = position
    if signature.returns:
        scalars = [position for position, kind in enumerate(header.results) if "Array" not in kind]
        if not scalars or header.results[scalars[0]] != f"W{signature.returns.bits}.t":
            raise refusal(f"does not return a {signature.returns}")
        outputs[RESULT] = scalars[0]
    if any(not re.fullmatch(r"W\d+\.t", kinds[position]) for position in numbers):
        raise refusal("is passed a constant in place of an array")
    constants = {at: apply(f"{kinds[at].removesuffix('.t')}.of_int", number) for at, number in numbers.items()}
    return Callee(extraction, header, positions, constants, outputs)


def _types(argument: Argument) -> list[str]:
    """In each of jasmin2ec's array models."""
    word = f"W{argument.word.bits}.t"
    if argument.count is None:
        return [word]
    return [f"BArray{argument.count * argument.word.size}.t", f"{word} Array{argument.count}.t"]


def _unmodelled(signature: Signature, binding: Binding) -> Iterator[str]:
    for name in signature.lengths:
        yield f"every `{name}` in a range"
    if signature.assume_returns:
        yield "`assume_returns`"
    if binding.shared:
        yield "arrays that overlap"
    if binding.globals or any(passed.address_of for passed in binding.call):
        yield "the value or the address of a global"
    for name, layout in binding.layouts.items():
        if layout.input_order or layout.output_order or layout.bit_order or layout.copies != 1 or layout.factor != 1:
            yield f"a layout of its own for `{name}`"
