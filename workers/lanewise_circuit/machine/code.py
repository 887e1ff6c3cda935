"""A program's instructions, each decoded and lifted when it is first met, and where its branches meet again."""

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.addresses import MovableAddresses
from lanewise_circuit.machine.effect import Effect, FixedAddresses
from lanewise_circuit.machine.forms import admit
from lanewise_circuit.machine.image import IFUNC_STUBS, Image, Section, Symbol
from lanewise_circuit.machine.instruction import LONGEST, Instruction, sleigh
from lanewise_circuit.machine.isa import Isa, Platform
from lanewise_circuit.machine.placement import Field, Placement, depends_on_link
from lanewise_circuit.machine.relocations import Fills
from lanewise_circuit.machine.routine import Routine
from lanewise_circuit.statement.build import STAND_IN_SECTION
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.terms.ops import CONST

LEAVES = -1
"""Stands for the function's return, and for any jump whose target is not written in the instruction."""

_ROUTINES: dict[tuple[object, ...], Routine] = {}
_LAST_TO_DECODE: dict[str, "Code"] = {}


def lift(isa: Isa, instruction: Instruction) -> Routine:
    """What one CPU does, at the addresses of one link: the meaning that the differential tests vouch for."""
    key = _key(isa, instruction, None)
    if key in _ROUTINES:
        return _ROUTINES[key]
    return _compile(_describe(isa, instruction, FixedAddresses(isa.word)), key)


def _key(isa: Isa, instruction: Instruction, platform: Platform | None) -> tuple[object, ...]:
    names_next = any(node.offset == instruction.next for op in instruction.ops for node in op.inputs[:1])
    return isa, platform, instruction.code, instruction.mnemonic, instruction.operands, instruction.ops, names_next


def _describe(isa: Isa, instruction: Instruction, addresses: FixedAddresses) -> Effect:
    effect = Effect(isa.registers, lambda size: isa.required_alignment(instruction, size), addresses)
    try:
        isa.lift(instruction, effect)
    except ValueError as mismatch:  # SLEIGH does not always keep to p-code's rules on sizes
        raise Unsupported(f"ill-formed semantics: {mismatch}") from mismatch
    return effect


def _compile(effect: Effect, key: tuple[object, ...]) -> Routine:
    routine = Routine(effect)
    if effect.reusable:
        _ROUTINES[key] = routine
    return routine


class Code:
    def __init__(self, name: str, isa: Isa, image: Image, platform: Platform) -> None:
        self.isa, self.image, self.platform = isa, image, platform
        self.placement = Placement(name, image, isa.word, isa.convention.code_alignment)
        self.instructions: dict[int, Instruction] = {}
        self._lifted: dict[int, tuple[Routine, int]] = {}
        self._joins: dict[int, int] = {}
        self._context = sleigh(isa.language)

    def _take_context(self) -> None:
        """It is shared, and must forget another program. Only one specification remembers, and resetting is slow."""
        language = self.isa.language
        if language.startswith("ARM:") and _LAST_TO_DECODE.get(language) is not self:
            self._context.reset()
            _LAST_TO_DECODE[language] = self

    def fetch(self, address: int) -> tuple[Routine, int]:
        """The routine, and the address of the next instruction."""
        if address not in self._lifted:
            section = self.image.section_at(address)
            if not section or not section.executable or address % self.isa.convention.code_alignment:
                raise Unsupported("execution leaves the code")
            if section.name == IFUNC_STUBS:
                raise depends_on_link("it calls an ifunc, whose code the loader picks")
            code = section.content[address - section.start : address - section.start + LONGEST]
            self._take_context()
            instruction = self.instructions[address] = self.isa.decode(self._context, code, address)
            try:
                admit(self.isa, instruction)
                self._lifted[address] = self._lift(instruction, section), instruction.next
            except Unsupported as reason:
                if reason.kind is CauseKind.LINK:
                    raise
                message = f"unsupported instruction `{instruction.text}` ({reason})"
                raise Unsupported(message, CauseKind.INSTRUCTION) from None
        return self._lifted[address]

    def _lift(self, instruction: Instruction, section: Section) -> Routine:
        """What every CPU of the platform does, in every link."""
        fields = self.placement.fields(instruction.address, instruction.next)
        key = _key(self.isa, instruction, self.platform)
        alignment = self.isa.convention.code_alignment
        is_loose = section.align < alignment
        is_special = bool(fields) or is_loose or instruction.next == section.end
        if not is_special and key in _ROUTINES:
            return _ROUTINES[key]
        addresses = MovableAddresses(self.isa.word, self.placement, section, fields)
        effect = _describe(self.isa, instruction, addresses)
        self.isa.generalise(instruction, effect, self.platform)
        self._check_platform(instruction, effect)
        self._check_jumps(instruction.address, effect, section, list(addresses.untaken.values()))
        if is_loose:
            message = f"lies in {section.name}, which a linker need not align; add `.balign {alignment}`"
            effect.doubt_always(CauseKind.LINK, message)
        if instruction.next == section.end:
            effect.doubt(t.TRUE, CauseKind.LINK, "runs off the end of its section, into whatever is linked next")
        effect.reusable &= not is_special
        return _compile(effect, key)

    def _check_platform(self, instruction: Instruction, effect: Effect) -> None:
        if missing := sorted(self.isa.features_of(instruction, self.platform) - self.platform.features):
            names = " and ".join(f"`{feature}`" for feature in missing)
            effect.doubt_always(CauseKind.FEATURE, f"needs {names}; declare that under `features`")
        written = set(effect.written).union(*(jump.written for jump in effect.jumps))
        for register in sorted(written & self.isa.reserved(self.platform).keys()):
            effect.doubt_always(
                CauseKind.CONVENTION, f"writes {register}, {self.isa.reserved(self.platform)[register]}"
            )

    def _check_jumps(self, site: int, effect: Effect, section: Section, untaken: list[Field]) -> None:
        """A direct jump stays in its section, or goes to that of the symbol which the linker is told of."""
        direct = [jump for jump in effect.jumps if jump.target.op is CONST]
        kinds = (Fills.BRANCH, Fills.FAR_BRANCH, Fills.DISTANCE)
        if len(untaken) > len(direct) or any(each.type.fills not in kinds or each.type.through_got for each in untaken):
            raise depends_on_link("the linker fills in part of this instruction in a way that is not modelled")
        for jump in direct:
            effect.reusable = False
            home = untaken[0].relocation.symbol.section if untaken else section
            if home is None or self.image.section_at(jump.target.value) is not home:
                raise depends_on_link("it jumps out of a section, to whatever is linked beside it")
            origin = site
            if untaken:
                self.require_own_state(untaken[0].relocation.symbol)
                origin = untaken[0].relocation.symbol.address
            self.placement.require_fixed_distance(self.placement.code_at(home, origin), jump.target.value)
            is_far = bool(untaken) and untaken[0].type.fills is Fills.FAR_BRANCH
            if is_far and (home is not section or self.isa.convention.has_shared_libraries):
                for name in self.isa.convention.veneer_scratch:
                    before = jump.written.get(name) or effect.before(name)
                    jump.written[name] = effect.undefined(before.bits, before)

    def entry_of(self, name: str) -> int:
        """Where a function starts. It must be the same code in every link."""
        symbol, entry = self.image.symbol(name), self.image.entry_of(name)
        if not symbol.section or symbol.kind == "boundary" or self.image.section_at(entry) is not symbol.section:
            raise depends_on_link(f"`{name}` lies in no section of its own object, but in whatever is linked there")
        self.require_own_state(symbol)
        return entry

    def require_own_state(self, called: Symbol) -> None:
        """A linker makes a call of a function whose address lacks the Thumb bit switch to Arm state, which faults."""
        tag = self.isa.convention.code_tag
        if called.kind == "function" and (called.address & tag) != tag:
            raise depends_on_link(f"`{called.name}` is marked as Arm code, not Thumb; add `.thumb_func` before it")

    def is_stand_in(self, address: int) -> bool:
        section = self.image.section_at(address)
        return section is not None and section.name == STAND_IN_SECTION

    def _successors(self, address: int) -> list[int]:
        try:
            routine, following = self.fetch(address)
        except Unsupported:
            return []
        successors = []
        for way in routine.exits:
            if way.is_call or not way.target:
                successors.append(following)
            elif way.target.op is CONST and self.is_stand_in(way.target.value) == self.is_stand_in(address):
                successors.append(way.target.value)
            else:  # two calls of a stand-in each end by themselves, so they must not meet within it
                successors.append(LEAVES)
        return successors

    def join_of(self, branch: int) -> int:
        """The first address that every way from `branch` out of its function passes: its immediate post-dominator.

        Only speed depends on this. It is sound to merge two states wherever they meet.
        """
        if branch not in self._joins:
            self._joins[branch] = self._first_bottleneck(self._way_out(branch))
        return self._joins[branch]

    def _way_out(self, start: int) -> list[int]:
        came_from = {start: start}
        pending = [start]
        while pending and LEAVES not in came_from:
            address = pending.pop()
            for successor in self._successors(address):
                if successor not in came_from:
                    came_from[successor] = address
                    pending.append(successor)
        way = [LEAVES]
        while way[-1] != start:
            way.append(came_from.get(way[-1], start))
        return way[::-1]

    def _first_bottleneck(self, way: list[int]) -> int:
        places = {address: place for place, address in enumerate(way)}
        seen: set[int] = set()
        farthest = 0
        for place, address in enumerate(way[:-1]):
            if place and place == farthest:
                return address
            pending = [address]
            while pending:
                for successor in self._successors(pending.pop()):
                    if successor in places:
                        farthest = max(farthest, places[successor])
                    elif successor not in seen:
                        seen.add(successor)
                        pending.append(successor)
        return LEAVES
