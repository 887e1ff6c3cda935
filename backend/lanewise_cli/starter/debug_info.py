"""Signatures as the compiler has resolved them, read from the debug information of an object."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from lanewise.manifest.signature import Word

Entry = Any
"""One of DWARF's."""

BYTE = Word(bits=8, signed=False)
DECLARED = "__lanewise_declared_"
"""Starts the name of a variable that points to the function with the rest of the name."""
_TRANSPARENT = {f"DW_TAG_{kind}" for kind in ("typedef", "const_type", "volatile_type", "restrict_type", "atomic_type")}
_POINTERS = ("DW_TAG_pointer_type", "DW_TAG_reference_type")
_SIGNED_ENCODINGS, _INTEGER_ENCODINGS = (5, 6), (2, 5, 6, 7, 8)


class NoSignature(Exception):
    """A manifest cannot say what the function takes."""


class Piece(NamedTuple):
    """Words that lie one after another in a struct."""

    name: str
    offset: int
    word: Word
    length: int


@dataclass(frozen=True)
class Parameter:
    name: str
    word: Word
    is_pointer: bool = False
    is_const: bool = False
    is_size: bool = False
    unit: int = 1
    """The bytes of what it points to. The array is a whole number of those."""
    members: tuple[Piece, ...] = ()
    """Of a struct that is no plain array. Its `word` is then a byte."""


@dataclass(frozen=True)
class Prototype:
    parameters: list[Parameter]
    returns: Word | None
    returns_pointer: bool = False


def functions_in(dwarf: Any) -> Iterator[tuple[str, Entry]]:
    """Each that the object defines in C or C++, or declares through DECLARED, by its symbol."""
    for unit in dwarf.iter_CUs():
        pending = [unit.get_top_DIE()]
        while pending:
            for entry in pending.pop().iter_children():
                name = _text(entry, "DW_AT_linkage_name") or _text(entry, "DW_AT_name")
                if entry.tag == "DW_TAG_namespace":
                    pending.append(entry)
                elif entry.tag == "DW_TAG_subprogram" and {"DW_AT_low_pc", "DW_AT_ranges"} & entry.attributes.keys():
                    if not _is_assembly(unit):
                        yield name, entry
                elif entry.tag == "DW_TAG_variable" and name.startswith(DECLARED):
                    yield name.removeprefix(DECLARED), _bare(_type_of(_type_of(entry)))


def uses_vectors(function: Entry) -> bool:
    """Whether it, or what was inlined into it, has a variable of a vector type."""
    for entry in function.iter_children():
        kind = _bare(_type_of(entry))
        while kind and kind.tag == "DW_TAG_array_type":
            if "DW_AT_GNU_vector" in kind.attributes:
                return True
            kind = _bare(_type_of(kind))
        if entry.has_children and uses_vectors(entry):
            return True
    return False


def prototype_of(function: Entry) -> Prototype:
    """Raises NoSignature."""
    function = _origin(function) if "DW_AT_abstract_origin" in function.attributes else function
    listed = [entry for entry in function.iter_children() if entry.tag == "DW_TAG_formal_parameter"]
    parameters = [
        _parameter(_text(entry, "DW_AT_name") or f"arg{index + 1}", _type_of(entry))
        for index, entry in enumerate(listed)
    ]
    result = _bare(_type_of(function))
    if result and result.tag in _POINTERS:
        return Prototype(parameters, None, returns_pointer=True)
    return Prototype(parameters, _word(result, "its result") if result else None)


def _is_assembly(unit: Any) -> bool:
    language = unit.get_top_DIE().attributes.get("DW_AT_language")
    return bool(language and language.value == 0x8001)


def _origin(entry: Entry) -> Entry | None:
    keys = [key for key in ("DW_AT_abstract_origin", "DW_AT_specification") if key in entry.attributes]
    return entry.get_DIE_from_attribute(keys[0]) if keys else None


def _text(entry: Entry, key: str) -> str:
    if key in entry.attributes:
        return str(entry.attributes[key].value.decode(errors="replace"))
    return _text(origin, key) if (origin := _origin(entry)) else ""


def _type_of(entry: Entry) -> Entry | None:
    if "DW_AT_type" in entry.attributes:
        return entry.get_DIE_from_attribute("DW_AT_type")
    return _type_of(origin) if (origin := _origin(entry)) else None


def _wrappers(kind: Entry | None) -> Iterator[Entry]:
    while kind and kind.tag in _TRANSPARENT:
        yield kind
        kind = _type_of(kind)


def _bare(kind: Entry | None) -> Entry:
    """Without its typedefs and qualifiers. None is void."""
    wrappers = list(_wrappers(kind))
    return _type_of(wrappers[-1]) if wrappers else kind


def _number(entry: Entry, key: str, default: int = 0) -> int:
    value = entry.attributes[key].value if key in entry.attributes else default
    return value if isinstance(value, int) else default


def _word(kind: Entry, what: str) -> Word:
    encoding, bits = _number(kind, "DW_AT_encoding", 7), 8 * _number(kind, "DW_AT_byte_size")
    if kind.tag not in ("DW_TAG_base_type", "DW_TAG_enumeration_type") or encoding not in _INTEGER_ENCODINGS:
        raise NoSignature(f"{what} is no integer, and no pointer to integers")
    if bits > 64:
        raise NoSignature(f"{what} has more than 64 bits")
    return Word(bits=bits, signed=encoding in _SIGNED_ENCODINGS)


def _parameter(name: str, written: Entry) -> Parameter:
    kind = _bare(written)
    if kind.tag not in _POINTERS:
        is_size = any(_text(each, "DW_AT_name") == "size_t" for each in _wrappers(written))
        return Parameter(name, _word(kind, f"`{name}`"), is_size=is_size)
    is_const = any(each.tag == "DW_TAG_const_type" for each in _wrappers(_type_of(kind)))
    if not (target := _bare(_type_of(kind))):
        return Parameter(name, BYTE, is_pointer=True, is_const=is_const)
    pieces, size = _pieces(target, name)
    words = {piece.word for piece in pieces}
    if len(words) == 1 and sum(piece.length for piece in pieces) * pieces[0].word.size == size:
        return Parameter(name, pieces[0].word, is_pointer=True, is_const=is_const, unit=size)
    return Parameter(name, BYTE, is_pointer=True, is_const=is_const, unit=size, members=tuple(pieces))


def _pieces(kind: Entry, name: str) -> tuple[list[Piece], int]:
    """And the bytes of the whole. Only padding may be left out, since that is not compared.

    Of a union, the first member counts if it fills the union.
    """
    size = _number(kind, "DW_AT_byte_size")
    if kind.tag == "DW_TAG_array_type":
        bounds = (each for each in kind.iter_children() if each.tag == "DW_TAG_subrange_type")
        count = math.prod(_number(each, "DW_AT_count", _number(each, "DW_AT_upper_bound", -1) + 1) for each in bounds)
        inner, stride = _pieces(_bare(_type_of(kind)), name)
        word = inner[0].word if len({piece.word for piece in inner}) == 1 else BYTE
        return [Piece(name, 0, word, count * stride // word.size)], count * stride
    if kind.tag not in ("DW_TAG_structure_type", "DW_TAG_class_type", "DW_TAG_union_type"):
        return [Piece(name, 0, _word(kind, f"`{name}`"), 1)], size
    members = [each for each in kind.iter_children() if each.tag == "DW_TAG_member"]
    members = [each for each in members if "DW_AT_declaration" not in each.attributes]
    has_base = any(each.tag == "DW_TAG_inheritance" for each in kind.iter_children())
    if not members or has_base or any("DW_AT_bit_size" in each.attributes for each in members):
        return [Piece(name, 0, BYTE, size or 1)], size or 1
    pieces = []
    for member in members[:1] if kind.tag == "DW_TAG_union_type" else members:
        start = _number(member, "DW_AT_data_member_location")
        inner, _ = _pieces(_bare(_type_of(member)), f"{name}_{_text(member, 'DW_AT_name')}")
        if kind.tag == "DW_TAG_union_type" and sum(each.length * each.word.size for each in inner) < size:
            return [Piece(name, 0, BYTE, size)], size
        pieces += [piece._replace(offset=start + piece.offset) for piece in inner]
    return pieces, size
