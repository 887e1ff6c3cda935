"""The symbols of one back end: which source defines each, and what it refers to."""

import io
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import Any

from elftools.common.exceptions import DWARFError, ELFError
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.relocation import RelocationSection

from lanewise.manifest.compilers import FEATURES
from lanewise.manifest.fields import Arch
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.architectures import isa_of
from lanewise_circuit.machine.instruction import LONGEST, sleigh
from lanewise_circuit.machine.isa import Platform
from lanewise_cli.starter.back_ends import BackEnd
from lanewise_cli.starter.debug_info import Entry, functions_in, uses_vectors
from lanewise_worker.steps.build.symbols import symbol_table


@dataclass(eq=False)
class Symbol:
    name: str
    unit: "Unit"
    section: int
    start: int
    size: int
    """0 where the object does not say."""
    is_code: bool
    is_public: bool
    is_writable: bool = False
    is_weak: bool = False

    @property
    def definition(self) -> Entry | None:
        return self.unit.functions.get(self.name)

    @cached_property
    def is_native(self) -> bool:
        """Whether it is written in assembly or with vectors. Code without debug information is taken to be."""
        return self.is_code and (uses_vectors(self.definition) if self.definition else not self.unit.functions)


class Unit:
    """One object file."""

    def __init__(self, source: Path, content: bytes, assembler: str = "clang") -> None:
        self.source, self.assembler = source, assembler
        self._elf = ELFFile(io.BytesIO(content))
        self._table = list(symbol_table(content))
        self._by_section: dict[int, list[Symbol]] = defaultdict(list)
        self.symbols: dict[str, Symbol] = {}
        sections = list(self._elf.iter_sections())
        flags = [section["sh_flags"] for section in sections]
        for entry in self._table:
            index, kind, is_public = (
                entry["st_shndx"],
                entry["st_info"]["type"],
                entry["st_info"]["bind"] != "STB_LOCAL",
            )
            if isinstance(index, int) and (is_public or kind in ("STT_FUNC", "STT_OBJECT")):
                is_code = bool(flags[index] & SH_FLAGS.SHF_EXECINSTR) and kind != "STT_OBJECT"
                start = entry["st_value"] & ~1 if is_code and self._elf["e_machine"] == "EM_ARM" else entry["st_value"]
                is_writable = bool(flags[index] & SH_FLAGS.SHF_WRITE) and ".rel.ro" not in sections[index].name
                size, is_weak = entry["st_size"], entry["st_info"]["bind"] == "STB_WEAK"
                self.symbols[entry.name] = Symbol(
                    entry.name, self, index, start, size, is_code, is_public, is_writable, is_weak
                )
                self._by_section[index].append(self.symbols[entry.name])

    @cached_property
    def functions(self) -> dict[str, Entry]:
        try:
            has_types = self._elf.get_section_by_name(".debug_info")
            return dict(functions_in(self._elf.get_dwarf_info())) if has_types else {}
        except (DWARFError, ELFError):
            return {}

    @cached_property
    def _relocations(self) -> dict[int, list[tuple[int, Any]]]:
        """For each section that holds a symbol: where it names which."""
        return {
            section["sh_info"]: sorted(
                ((each["r_offset"], self._table[each["r_info_sym"]]) for each in section.iter_relocations()),
                key=lambda pair: pair[0],
            )
            for section in self._elf.iter_sections()
            if isinstance(section, RelocationSection) and section["sh_info"] in self._by_section
        }

    def features_of(self, function: Symbol, arch: Arch) -> set[str]:
        """Those that its instructions need, up to the first bytes that are none."""
        isa, features = isa_of(arch), set[str]()
        code, platform = self._elf.get_section(function.section).data(), Platform(frozenset(FEATURES[arch]))
        at, end = function.start, function.start + function.size if function.size else len(code)
        with suppress(Unsupported):
            while at < end:
                instruction = isa.decode(sleigh(isa.language), code[at : at + LONGEST], at)
                with suppress(Unsupported):
                    features |= isa.features_of(instruction, platform)
                at = instruction.next
        return features

    def named_by(self, symbol: Symbol) -> Iterator[Symbol | str]:
        """Its own symbols, and the names of others."""
        listed = self._relocations.get(symbol.section, [])
        if symbol.size and self.functions:  # assembly may run on into the next symbol
            ends = (
                bisect_left(listed, at, key=lambda pair: pair[0]) for at in (symbol.start, symbol.start + symbol.size)
            )
            listed = listed[slice(*ends)]
        for _, entry in listed:
            if entry["st_shndx"] == "SHN_UNDEF":
                yield entry.name
            elif entry.name in self.symbols:
                yield self.symbols[entry.name]
            else:
                yield from self._by_section.get(entry["st_shndx"], ())


class Library:
    def __init__(self, back_end: BackEnd, units: Iterable[Unit]) -> None:
        self.back_end = back_end
        self.symbols = [symbol for unit in units for symbol in unit.symbols.values()]
        strong_first = sorted(self.symbols, key=attrgetter("is_weak"))
        self.public = {symbol.name: symbol for symbol in strong_first[::-1] if symbol.is_public}
        self.declared: dict[str, Entry] = {}
        """The types that headers give to functions."""

    def reached(self, starts: Iterable[Symbol], stops_at: Callable[[Symbol], bool] = lambda _: False) -> list[Symbol]:
        """The starts first. What `stops_at` is left out, with all that only it leads to."""
        found = dict.fromkeys(starts)
        pending = list(found)
        while pending:
            symbol = pending.pop()
            for named in symbol.unit.named_by(symbol):
                target = self._linked(named)
                if target and target not in found and not stops_at(target):
                    found[target] = None
                    pending.append(target)
        return list(found)

    def _linked(self, named: Symbol | str) -> Symbol | None:
        """A weak symbol gives way to a strong one, also for callers in its own object."""
        if isinstance(named, str):
            return self.public.get(named)
        return self.public[named.name] if named.is_weak and not self.public[named.name].is_weak else named

    def rivals_of(self, symbol: Symbol) -> list[Symbol]:
        """Those of its name that a build may link in its place."""
        strong = (each for each in self.symbols if each.name == symbol.name and each.is_public and not each.is_weak)
        return [each for each in strong if each is not symbol] if symbol.is_public else []
