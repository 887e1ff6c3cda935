"""Lets a function that its object does not export be linked by itself. No instruction is changed."""

import io
import re

from elftools.elf.elffile import ELFFile

from lanewise_worker.steps.build.symbols import symbol_table

ENTRY = "$part"
"""No C or Jasmin name, and the engine takes it for no label."""

_EXPORT = re.compile(rb"^[ \t]*\.globa?l[ \t]+(\w+)", re.MULTILINE)
_LABEL = re.compile(rb"^(?:L(\w+)\$1|(\w+)):", re.MULTILINE)
_NAME = re.compile(rb'"[^"\n]*"|([\w.$]+)')
_END_OF_CODE = re.compile(rb"^[ \t]*\.(?:data|bss|(?:push)?section)\b|\Z", re.MULTILINE)


def defined_names(elf: bytes) -> list[str]:
    return [symbol.name for symbol in symbol_table(elf) if symbol["st_shndx"] != "SHN_UNDEF"]


def local_names(elf: bytes) -> set[str]:
    """In a program, those of hidden symbols too."""
    return {symbol.name for symbol in symbol_table(elf) if symbol["st_info"]["bind"] == "STB_LOCAL"}


def local_functions(elf: bytes) -> set[str]:
    local = (symbol for symbol in symbol_table(elf) if symbol["st_info"]["bind"] == "STB_LOCAL")
    return {each.name for each in local if each["st_info"]["type"] == "STT_FUNC" and isinstance(each["st_shndx"], int)}


def with_entry_at(name: str, content: bytes) -> bytes:
    """The object with one more symbol, a global ENTRY. Its two tables are written anew at its end."""
    elf = ELFFile(io.BytesIO(content))
    [(index, table)] = (each for each in enumerate(elf.iter_sections()) if each[1]["sh_type"] == "SHT_SYMTAB")
    names = elf.get_section(table["sh_link"]).data()
    entry = next(symbol.entry for symbol in symbol_table(content) if symbol.name == name)
    entry.st_name, entry.st_info.bind = len(names), "STB_GLOBAL"
    longer = {index: table.data() + elf.structs.Elf_Sym.build(entry), table["sh_link"]: names + ENTRY.encode() + b"\0"}
    changed = bytearray(content)
    for number, data in longer.items():
        changed += bytes(-len(changed) % 8)
        header, at = elf.get_section(number).header, elf["e_shoff"] + number * elf["e_shentsize"]
        header.sh_offset, header.sh_size = len(changed), len(data)
        changed[at : at + elf["e_shentsize"]] = elf.structs.Elf_Shdr.build(header)
        changed += data
    return bytes(changed)


def one_function_a_section(assembly: bytes) -> bytes:
    """Of jasminc's for x86-64. Each internal function also gets a symbol, with the name that it would be exported by.

    Its entry is the label `Lname$1`. In an exported function, that is a place to return to.
    Committed assembly may be any text, so data stays where it is, and a name that it uses keeps its meaning.
    """
    exported, used = set(_EXPORT.findall(assembly)), set(_NAME.findall(assembly))
    end = next(_END_OF_CODE.finditer(assembly)).start()

    def opened(label: re.Match[bytes]) -> bytes:
        internal, other = label.groups()
        if other in exported:
            return b'.section .text.%s,"ax"; %s' % (other, label[0])
        if internal and internal not in used:
            return b'.section .text.%s,"ax"; .type "%s",@function; "%s": %s' % (internal, internal, internal, label[0])
        return label[0]

    return _LABEL.sub(opened, assembly[:end]) + assembly[end:]
