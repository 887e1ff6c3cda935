"""The array theories that jasmin2ec writes. Their clones leave open only what holds of any array of that size."""

import posixpath
import re
from collections.abc import Iterator

from lanewise.easycrypt.closure import Sources, Theory
from lanewise.easycrypt.lexer import split

_SIZE = r"([1-9][0-9]{0,8})"
_WORD = r"W(8|16|32|64|128|256)"


def is_array_theory(theory: Theory, sources: Sources) -> bool:
    """Whether it is what jasmin2ec writes under its name, and loads only its like and the installed library."""
    script = sources.script(theory.path)
    written = [command.tokens for command in script.commands]
    expected = (split(text.encode()).commands for text in _texts(posixpath.basename(theory.path).removesuffix(".ec")))
    is_template = script.whole and any(written == [command.tokens for command in commands] for commands in expected)
    return is_template and all(is_array_theory(required, sources) for required in theory.requires)


def _texts(name: str) -> Iterator[str]:
    def clone(library: str, required: str, base: str, overrides: str) -> str:
        siblings = f"require import {required}. " if required else ""
        return f"from Jasmin require import {library}. {siblings}clone {base} with {overrides}."

    def sizes(pattern: str) -> list[int]:
        found = re.fullmatch(pattern, name)
        return [int(number) for number in found.groups()] if found else []

    words = "JWord JWord_array"
    match sizes(f"Array{_SIZE}"):
        case [size]:
            yield clone("JArray", "", f"export PolyArray as {name}", f"op size <- {size}")
    match sizes(f"WArray{_SIZE}"):
        case [size]:
            yield clone("JWord_array", "", f"export WArray as {name}", f"op size <- {size}")
    match sizes(f"BArray{_SIZE}"):
        case [size]:
            yield clone("JByte_array", "", "include ByteArray", f"op size <= {size}")
    match sizes(f"SBArray{_SIZE}_{_SIZE}"):
        case [big, small]:
            overrides = f"theory Asmall <= BArray{small}, theory Abig <= BArray{big}"
            yield clone("JByte_array", f"BArray{small} BArray{big}", f"SubByteArray as {name}", overrides)
    match sizes(f"SubArray{_SIZE}_{_SIZE}"):
        case [small, big]:
            overrides = (
                f"op sizeS <- {small}, op sizeB <- {big}, theory ArrayS <= Array{small}, theory ArrayB <= Array{big}"
            )
            yield clone("JArray", f"Array{small} Array{big}", f"export SubArray as {name}", overrides)
    match sizes(f"ArrayWords{_SIZE}{_WORD}"):
        case [count, bits]:
            elements, as_bytes = f"Array{count}", f"WArray{count * bits // 8}"
            overrides = (
                f"op sizeW <- {bits // 8}, op sizeA <- {count}, "
                f"theory Word <= W{bits}, theory ArrayN <= {elements}, theory WArrayN <= {as_bytes}"
            )
            yield clone(words, f"{elements} {as_bytes}", f"export ArrayWords as {name}", overrides)
    match sizes(f"SubArrayDirect{_SIZE}_{_SIZE}{_WORD}"):
        case [small, big, bits]:
            part, whole = f"ArrayWords{small}W{bits}", f"ArrayWords{big}W{bits}"
            overrides = (
                f"op sizeW <- {bits // 8}, op sizeS <- {small}, op sizeB <- {big}, "
                f"theory Word <- W{bits}, theory ArrayWordsS <= {part}, theory ArrayWordsB <= {whole}"
            )
            yield clone(words, f"{part} {whole}", f"export SubArrayDirect as {name}", overrides)
    match sizes(f"SubArrayDirect{_SIZE}{_WORD}_{_SIZE}{_WORD}"):
        case [small, small_bits, big, big_bits]:
            part, whole = f"ArrayWords{small}W{small_bits}", f"ArrayWords{big}W{big_bits}"
            overrides = (
                f"op sizeWS <- {small_bits // 8}, op sizeWB <- {big_bits // 8}, "
                f"op sizeS <- {small}, op sizeB <- {big}, theory WordS <- W{small_bits}, theory WordB <- W{big_bits}, "
                f"theory ArrayWordsS <= {part}, theory ArrayWordsB <= {whole}"
            )
            yield clone(words, f"{part} {whole}", f"export SubArrayCast as {name}", overrides)
    match sizes(f"ArrayAccessCast{_WORD}_{_SIZE}{_WORD}"):
        case [small_bits, big, big_bits]:
            whole = f"ArrayWords{big}W{big_bits}"
            overrides = (
                f"op sizeWS <- {small_bits // 8}, op sizeWB <- {big_bits // 8}, op sizeB <- {big}, "
                f"theory WordS <- W{small_bits}, theory WordB <- W{big_bits}, theory ArrayWordsB <= {whole}"
            )
            yield clone(words, whole, f"export ArrayAccessCast as {name}", overrides)
