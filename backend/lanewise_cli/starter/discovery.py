"""From pairs of functions to drafts of their manifests."""

import re
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from lanewise_cli.starter import source_doubts
from lanewise_cli.starter.bypassed import calls_made
from lanewise_cli.starter.calls import Caller
from lanewise_cli.starter.debug_info import NoSignature, Parameter
from lanewise_cli.starter.draft import Draft, DraftArgument, DraftLayout, DraftVariant, GaveUp
from lanewise_cli.starter.pairs import Function, Pairing
from lanewise_cli.starter.relations import Comparison, Learned
from lanewise_cli.starter.shapes import measure_reference, measure_variant, survives
from lanewise_cli.starter.workshop import Workshop
from lanewise_worker.steps.build.prebuilt import PREBUILT_SUFFIXES

LENGTHS = [16, 64]
MOST_TABLES = 24
_LENGTH = re.compile(r"n|num|\w*(len|length|size|count|blocks|bytes)", re.IGNORECASE)
UNEXPLAINED = "it differed from the reference, and no order, modulus or range explains that. Expect `refuted`"


class Discovery:
    def __init__(self, workshop: Workshop, values: Mapping[str, int], say: Callable[[str], None]) -> None:
        self._workshop, self._values, self._say = workshop, values, say
        self.learned = Learned()
        self.remarks: list[str] = []
        self.used_values: set[str] = set()

    def drafts(self, pairings: Sequence[Pairing]) -> list[Draft]:
        with ThreadPoolExecutor(self._workshop.slots) as pool:
            comparisons = list(filter(None, pool.map(self._measured, pairings)))
            shown = (
                modulus for moduli in pool.map(lambda each: list(each.moduli()), comparisons) for modulus in moduli
            )
            self.learned.moduli = list(dict.fromkeys([*shown, *self.learned.moduli]))
            self._say("comparing the variants")
            # An order that one kernel puts out is the clue to another's input, so they take turns until none gains.
            while self._explain(comparisons, trace=False) or self._explain(comparisons, trace=True):
                pass
            list(pool.map(Comparison.settle_ranges, comparisons))
            self._doubt_wrappers(comparisons, pool)
        for variant in (variant for each in comparisons for variant in each.draft.variants):
            _add_features(variant)
        for caller in (caller for each in comparisons for caller in each.callers):
            self._keep_tables_passed(caller.variant)
            if not caller.variant.is_explained:
                caller.variant.doubts["symbol"] = UNEXPLAINED
        for comparison in comparisons:
            self._doubt_sources(comparison.draft)
        for comparison in (each for each in comparisons if each.draft.returns_pointer):
            self._doubt_pointers(comparison)
        return [each.draft for each in comparisons]

    def _doubt_sources(self, draft: Draft) -> None:
        for variant in draft.variants:
            of_build = list(source_doubts.of_build(variant))
            self.remarks += [f"{draft.name}: {variant.name} may be OTHER CODE: {each}" for each in of_build]
            if doubts := [*source_doubts.of_variables(variant), *of_build]:
                variant.doubts["source"] = "; ".join(doubts)

    def _doubt_wrappers(self, comparisons: Sequence[Comparison], pool: ThreadPoolExecutor) -> None:
        """What another kernel calls is covered there, as when a 4-way function could fall back on a 1-way one."""
        made = list(pool.map(partial(calls_made, self._workshop), comparisons))
        called = {callee for calls in made for _, callee, is_called in calls if is_called}
        for comparison, calls in zip(comparisons, made, strict=True):
            for variant in comparison.draft.variants:
                passed_by = (callee for own, callee, _ in calls if own is variant and callee not in called)
                if names := ", ".join(dict.fromkeys(f"`{each.name}`" for each in passed_by)):
                    variant.doubts["symbol"] = f"it never called {names}. That may need other `values`, or `globals`"
                    self.remarks.append(f"{comparison.draft.name}: {variant.name} NEVER CALLED {names}; try --value")

    def _doubt_pointers(self, comparison: Comparison) -> None:
        for caller in (each for each in comparison.callers if each.variant.is_explained):
            variant = caller.variant
            if elsewhere := comparison.other_pointer(caller):
                variant.is_explained = False
                variant.doubts["symbol"] = f"its result pointed to {elsewhere}. No verdict will show that"
                self.remarks.append(f"{comparison.draft.name}: the result of {variant.name} pointed to {elsewhere}")

    def _explain(self, comparisons: Sequence[Comparison], *, trace: bool) -> bool:
        """Whether it explained any variant."""
        gained = False
        # Bytes have one order only, so a kernel that reads nothing else shows that of its output beyond doubt.
        for comparison in sorted(comparisons, key=lambda each: sum(one.word.bits > 8 for one in each.draft.inputs)):
            for caller in (each for each in comparison.callers if not each.variant.is_explained):
                gained |= self._explain_with_each_table(comparison, caller, trace)
                if gained and trace:
                    return True
        return gained

    def _explain_with_each_table(self, comparison: Comparison, caller: Caller, trace: bool) -> bool:
        variant = caller.variant
        plain = [entry for entry in variant.call if not entry.startswith("&")]
        for call in [[*plain, f"&{table.name}"] for table in variant.tables] or [plain]:
            variant.call = call
            if comparison.explain(caller, trace=trace):
                return True
        return False

    def _keep_tables_passed(self, variant: DraftVariant) -> None:
        variant.tables = [table for table in variant.tables if f"&{table.name}" in variant.call]

    def _measured(self, pairing: Pairing) -> Comparison | None:
        try:
            draft = self._draft(pairing)
            draft.variants[0].program = self._workshop.build(draft.variants[0])
            callers = [Caller(self._workshop.context, draft, draft.variants[0])]
            measure_reference(callers[0], draft)
        except (GaveUp, NoSignature) as reason:
            self.remarks.append(f"no manifest for {pairing.name}: {reason}")
            return None
        for name, function in list(pairing.variants.items())[1:]:
            try:
                callers.append(self._variant(draft, name, function))
            except GaveUp as reason:
                self.remarks.append(f"{pairing.name} lacks a variant: {reason}")
        draft.variants = [caller.variant for caller in callers]
        self._say(f"measured {pairing.name}")
        return Comparison(draft, callers, self.learned)

    def _draft(self, pairing: Pairing) -> Draft:
        name, reference = next(iter(pairing.variants.items()))
        if not (prototype := reference.prototype):
            raise GaveUp("nothing gives its signature; name a header too, or build it with -g")
        arguments = [self._argument(pairing.name, parameter) for parameter in prototype.parameters]
        return Draft(
            pairing.name,
            arguments,
            prototype.returns,
            [DraftVariant(name, reference, [each.name for each in arguments])],
            prototype.returns_pointer,
        )

    def _argument(self, kernel: str, parameter: Parameter) -> DraftArgument:
        if parameter.is_pointer:
            return DraftArgument(parameter)
        words = kernel.split("_")  # as with --function, a name may lack its namespace
        for key in (*(f"{'_'.join(words[at:])}.{parameter.name}" for at in range(len(words))), parameter.name):
            if key in self._values:
                self.used_values.add(key)
                return DraftArgument(parameter, values=[self._values[key]])
        if parameter.is_size or _LENGTH.fullmatch(parameter.name):
            doubt = "taken for a length. Verdicts cover these values and no others"
            return DraftArgument(parameter, values=list(LENGTHS), doubts={"values": doubt})
        return DraftArgument(parameter)

    def _variant(self, draft: Draft, name: str, function: Function) -> Caller:
        variant = DraftVariant(name, function, _passed(draft, function))
        variant.layouts = {each.name: DraftLayout() for each in draft.arrays}
        variant.program = self._workshop.build(variant)
        caller = Caller(self._workshop.context, draft, variant)
        if _may_take_more(draft, function) and survives(caller, draft, [variant.call]) == [False]:
            caller = self._with_tables(draft, variant) or caller
        measure_variant(caller, draft)
        if variant.call != [each.name for each in draft.arguments]:
            variant.doubts["call"] = "its parameters are not the reference's"
        return caller

    def _with_tables(self, draft: Draft, variant: DraftVariant) -> Caller | None:
        """Assembly often takes its constants as one more argument. Keeps each table with which it returns."""
        public = variant.function.library.public.values()
        variant.tables = [symbol for symbol in public if not symbol.is_code][:MOST_TABLES]
        variant.program = self._workshop.build(variant)
        caller = Caller(self._workshop.context, draft, variant)
        returned = survives(caller, draft, [[*variant.call, f"&{table.name}"] for table in variant.tables])
        variant.tables = [table for table, is_good in zip(variant.tables, returned, strict=True) if is_good]
        variant.call += [f"&{table.name}" for table in variant.tables[:1]]
        return caller if variant.tables else None


def _passed(draft: Draft, function: Function) -> list[str]:
    """A variant with fewer parameters than the reference takes its pointers in order, and its scalars by name."""
    own = None
    with suppress(NoSignature):
        own = function.prototype
    names = [each.name for each in draft.arguments]
    if not own or len(own.parameters) >= len(names):
        return names
    pointers = (each.name for each in draft.arrays)
    passed = [next(pointers, "") if each.is_pointer else each.name for each in own.parameters]
    if not set(passed) <= set(names):
        raise GaveUp(f"the parameters of `{function.symbol.name}` do not fit the reference's")
    if free := [each.name for each in draft.arguments if each.name not in passed and len(each.values or ()) != 1]:
        options = " ".join(f"--value {draft.name}.{name}=N" for name in free)
        raise GaveUp(
            f"`{function.symbol.name}` takes no {' or '.join(free)}; say what it is written for, with {options}"
        )
    return passed


def _may_take_more(draft: Draft, function: Function) -> bool:
    with suppress(NoSignature):
        if own := function.prototype:
            return len(own.parameters) > len(draft.arguments)
    return True


def _add_features(variant: DraftVariant) -> None:
    arch = variant.function.library.back_end.arch
    prebuilt = (each for each in variant.reached if each.is_code and each.unit.source.suffix in PREBUILT_SUFFIXES)
    variant.features = sorted({feature for each in prebuilt for feature in each.unit.features_of(each, arch)})
