"""A linked program: its memory, its symbols and its line table."""

import io
import posixpath
from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property

from elftools.common.exceptions import DWARFError, ELFError
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from lanewise_circuit.errors import Unsupported

LARGEST_SECTION = 64 << 20


@dataclass(frozen=True)
class Section:
    name: str
    start: int
    content: bytes
    executable: bool
    writable: bool
    initialised: bool

    @property
    def end(self) -> int:
        return self.start + len(self.content)


class Image:
    def __init__(self, elf: bytes) -> None:
        self._elf = ELFFile(io.BytesIO(elf))
        self._code_mask = ~1 if self._elf["e_machine"] == "EM_ARM" else -1
        self.sections: list[Section] = []
        self.fixed: set[int] = set()
        """Addresses whose contents the caller has vouched for."""
        self._addresses: dict[str, int] = {}
        ranks: dict[str, tuple[bool, ...]] = {}
        places = []
        for section in self._elf.iter_sections():
            flags = section["sh_flags"]
            if flags & SH_FLAGS.SHF_ALLOC and not flags & SH_FLAGS.SHF_TLS and section["sh_size"]:
                if section["sh_size"] > LARGEST_SECTION:
                    raise Unsupported(f"section {section.name} is larger than {LARGEST_SECTION >> 20} MiB")
                executable, writable = bool(flags & SH_FLAGS.SHF_EXECINSTR), bool(flags & SH_FLAGS.SHF_WRITE)
                initialised = section["sh_type"] != "SHT_NOBITS"
                start, content = section["sh_addr"], section.data()
                self.sections.append(Section(section.name, start, content, executable, writable, initialised))
            if isinstance(section, SymbolTableSection):
                for symbol in section.iter_symbols():
                    kind, is_global = symbol["st_info"]["type"], symbol["st_info"]["bind"] != "STB_LOCAL"
                    if symbol["st_shndx"] == "SHN_UNDEF" or kind == "STT_FILE" or symbol.name[:1] in ("", "$"):
                        continue
                    # A static function may share its name with the kernel, which the linker made local if hidden.
                    hidden = symbol["st_other"]["visibility"] != "STV_DEFAULT"
                    rank = (symbol["st_value"] == self._elf["e_entry"], is_global, hidden)
                    if rank > ranks.get(symbol.name, ()):
                        ranks[symbol.name], self._addresses[symbol.name] = rank, symbol["st_value"]
                    if is_global or kind in ("STT_FUNC", "STT_OBJECT"):
                        mask = self._code_mask if kind == "STT_FUNC" else -1
                        places.append((symbol["st_value"] & mask, symbol.name))
        self._places = sorted(places)

    def address_of(self, symbol: str) -> int:
        if symbol not in self._addresses:
            raise Unsupported(f"the program has no symbol `{symbol}`")
        return self._addresses[symbol]

    def entry_of(self, symbol: str) -> int:
        return self.address_of(symbol) & self._code_mask

    def section_at(self, address: int) -> Section | None:
        return next((section for section in self.sections if 0 <= address - section.start < len(section.content)), None)

    def fix(self, symbol: str, content: bytes) -> None:
        """Sets what a global variable holds on entry."""
        address = self.address_of(symbol)
        section = self.section_at(address)
        if not section or not section.writable or address + len(content) > section.end:
            raise Unsupported(f"`{symbol}` is not a writable variable of {len(content)} bytes")
        at = address - section.start
        patched = section.content[:at] + content + section.content[at + len(content) :]
        self.sections[self.sections.index(section)] = replace(section, content=patched)
        self.fixed.update(range(address, address + len(content)))

    def place(self, address: int) -> str:
        """Such as `compress10+0x1c`."""
        index = bisect_right(self._places, address, key=lambda place: place[0])
        section = self.section_at(address)
        if not index or not section or self._places[index - 1][0] < section.start:
            return f"{address:#x}"
        start, name = self._places[index - 1]
        return f"{name}+{address - start:#x}"

    def source_line(self, address: int) -> tuple[str, int] | None:
        index = bisect_right(self._lines, address, key=lambda row: row[0])
        return self._lines[index - 1][1] if index else None

    @cached_property
    def _lines(self) -> list[tuple[int, tuple[str, int] | None]]:
        rows: list[tuple[int, tuple[str, int] | None]] = []
        try:
            dwarf = self._elf.get_dwarf_info()
            for unit in dwarf.iter_CUs() if dwarf.has_debug_info else ():
                if not (program := dwarf.line_program_for_CU(unit)):
                    continue
                first = 0 if program["version"] >= 5 else 1
                # Folder 0 is the one that the compiler ran in, which is the root of the tree.
                folders = [b"", *program["include_directory"][1 - first :]]
                paths = (posixpath.join(folders[entry.dir_index], entry.name) for entry in program["file_entry"])
                names = [posixpath.normpath(path).decode(errors="replace") for path in paths]
                for state in (entry.state for entry in program.get_entries() if entry.state):
                    known = state.line and not state.end_sequence
                    rows.append((state.address, (names[state.file - first], state.line) if known else None))
        except (DWARFError, ELFError, IndexError):
            return []  # line numbers are a courtesy; a broken table must not cost the verdict
        return sorted(rows, key=lambda row: (row[0], row[1] is not None))
