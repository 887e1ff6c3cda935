"""A linked kernel as the bytes that it puts in memory."""

from elftools.elf.elffile import ELFFile

HARNESS_ADDRESS = 0x10000000
"""Far above every kernel."""
EMULATED_COUNTER = 0x18000000
LARGEST_IMAGE = 32 << 20
_PAGE = 1 << 16


def symbols_of(elf: ELFFile) -> dict[str, int]:
    """A global symbol wins over a local one of its name, since it comes later in the table."""
    return {
        symbol.name: symbol["st_value"]
        for table in elf.iter_sections("SHT_SYMTAB")
        for symbol in table.iter_symbols()  # type: ignore[attr-defined]
    }


def extent(elves: list[ELFFile]) -> range:
    segments = [segment for elf in elves for segment in elf.iter_segments("PT_LOAD")]
    start = min(segment["p_vaddr"] for segment in segments) // _PAGE * _PAGE
    return range(start, max(segment["p_vaddr"] + segment["p_memsz"] for segment in segments))


def image_of(elf: ELFFile, addresses: range) -> bytes:
    image = bytearray(len(addresses))
    for segment in elf.iter_segments("PT_LOAD"):
        offset = segment["p_vaddr"] - addresses.start
        image[offset : offset + segment["p_filesz"]] = segment.data()
    return bytes(image)
