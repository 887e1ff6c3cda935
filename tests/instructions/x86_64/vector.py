"""Cases for MMX, SSE, AVX and the cryptographic extensions."""

from functools import partial
from itertools import product

import numpy as np

from tests.instructions.harness.target import WINDOW
from tests.instructions.x86_64.templates import POINTERS, group

WIDTHS = {"b": 8, "w": 16, "d": 32, "q": 64}


def _spelled(stems, endings):
    return " ".join(stem + ending for stem, ending in product(stems.split(), endings.split()))


PLAIN = f"pand pandn por pxor {_spelled('padd psub', 'b w d q')}"
BINARY = " ".join(
    (
        PLAIN,
        _spelled("and andn or xor unpckl unpckh", "ps pd"),
        _spelled("padds paddus psubs psubus pavg", "b w"),
        _spelled("pmins pminu pmaxs pmaxu psign", "b w d"),
        _spelled("pcmpeq pcmpgt", "b w d q"),
        _spelled("phadd phsub", "w d sw"),
        _spelled("punpckl punpckh", "bw wd dq qdq"),
        "pmullw pmulld pmulhw pmulhuw pmulhrsw pmuldq pmuludq pmaddwd pmaddubsw psadbw",
        "packsswb packssdw packuswb packusdw",
    )
)
SHIFTS = {"psllw psrlw psraw": 16, "pslld psrld psrad": 32, "psllq psrlq": 64}


class Encoding:
    """Writes each line once for SSE, AVX and AVX2. X is a vector, W a vector or memory, and V is VEX's extra source."""

    def __init__(self, lines, bits, *, vex):
        self._lines, self.bits, self.vex = lines, bits, vex

    def add(self, mnemonics, shapes, **traits):
        shapes = shapes.replace("V,", "X," * self.vex).replace("W", f"X/m{self.bits}")
        names = " ".join("v" * self.vex + name for name in mnemonics.split())
        self._lines.add(names, shapes.replace("X", "y" if self.bits == 256 else "x"), **traits)


def _small_counts(start, operands):
    """Edge values seldom leave the low 64 bits of a count small."""
    counts = start.random.integers(0, 70, (len(start) // 2, 1))
    start.memory.view(np.uint64)[::2] = counts
    if isinstance(operands[-1], str):
        start[operands[-1]].reshape(len(start), -1)[::2, :1] = counts


def _at_any_width(e):
    e.add(BINARY, "X,V,W")
    e.add("pshufb", "X,V,W", on_constants=True)
    e.add("pabsb pabsw pabsd movsldup movshdup ptest", "X,W")
    e.add("cvttps2dq", "X,W", prepare=_small_floats)
    e.add("pshufd pshuflw pshufhw", "X,W,s")
    e.add("shufps shufpd pblendw blendps blendpd", "X,V,W,s")
    e.add("palignr", "X,V,W,n16 X,V,W,n32")
    e.add("pblendvb blendvps blendvpd", "X,X,W,X" if e.vex else "X,W")
    for mnemonics, width in SHIFTS.items():
        e.add(mnemonics, f"X,V,n{width}")
        e.add(mnemonics, "X,V,x/m128", prepare=_small_counts)
    e.add("pslldq psrldq", "X,V,n16")
    e.add("pmovmskb movmskps movmskpd", "r32,X")
    whole = "movdqa movdqu movaps movapd movups movupd"
    e.add(whole, "X,W", prefix="{load}")
    e.add(whole, "W,X", prefix="{store}")
    e.add("lddqu movntdqa", f"X,m{e.bits}")
    e.add("movntdq movntps movntpd", f"m{e.bits},X")
    e.add("movddup", "X,W" if e.bits == 256 else "x,x/m64")
    for (source, narrow), (target, wide) in product(WIDTHS.items(), repeat=2):
        if narrow < wide:
            e.add(f"pmovzx{source}{target} pmovsx{source}{target}", f"X,x/m{e.bits // wide * narrow}")


def _small_floats(start, operands):
    """Exponents around those of the integers."""
    for words in [start.memory, *(start[operand] for operand in operands if isinstance(operand, str))]:
        floats = words.view(np.uint32)[::2]
        floats[...] = floats & 0x807F_FFFF | start.random.integers(124, 162, floats.shape, np.uint32) << 23


def _at_128_bits(e):
    e.add("phminposuw", "x,W")
    e.add("movd", "x,r32/m32 r32/m32,x")
    e.add("movq", "x,r64/m64 r64/m64,x")
    e.add("movss", "x,m32 m32,x")
    e.add("movsd", "x,m64 m64,x")
    for direction in ("{load}", "{store}"):
        e.add("movq", "x,x", prefix=direction)
        e.add("movss movsd", "x,V,x", prefix=direction)
    e.add("movlps movlpd movhps movhpd", "x,V,m64 m64,x")
    e.add("movlhps movhlps", "x,V,x")
    for letter, width in WIDTHS.items():
        e.add(f"pinsr{letter}", f"x,V,r{max(width, 32)}/m{width},s")
        e.add(f"pextr{letter}", f"r{max(width, 32)}/m{width},x,s")
    e.add("insertps", "x,V,x/m32,s")
    e.add("extractps", "r32/m32,x,s")


def _only_with_vex(e):
    e.add("psllvd psllvq psrlvd psrlvq psravd", "X,X,W")
    e.add("pblendd", "X,X,W,s")
    e.add("permilps permilpd", "X,X,W X,W,s")
    e.add("testps testpd", "X,W")
    e.add("broadcastss", "X,x/m32")
    for letter, width in WIDTHS.items():
        e.add(f"pbroadcast{letter}", f"X,x/m{width}")
    e.add("pmaskmovd pmaskmovq maskmovps maskmovpd", f"X,X,m{e.bits} m{e.bits},X,X", variable_time=True)


@group
def mmx(lines):
    lines.add("movq", "mm,r64/m64 r64/m64,mm")
    lines.add("movq", "mm,mm", prefix="{load}")
    lines.add("movq", "mm,mm", prefix="{store}")
    lines.add("movd", "mm,r32/m32 r32/m32,mm")
    lines.add("movq2dq", "x,mm")
    lines.add(PLAIN, "mm,mm/m64")


@group
def sse(lines):
    _at_any_width(e := Encoding(lines, 128, vex=False))
    _at_128_bits(e)


@group
def vex128(lines):
    _at_any_width(e := Encoding(lines, 128, vex=True))
    _at_128_bits(e)
    _only_with_vex(e)


@group
def vex256(lines):
    _at_any_width(e := Encoding(lines, 256, vex=True))
    _only_with_vex(e)
    e.add("permq permpd", "y,W,s")
    e.add("permd permps", "y,y,W")
    e.add("perm2i128 perm2f128", "y,y,W,s")
    e.add("inserti128 insertf128", "y,y,x/m128,s")
    e.add("extracti128 extractf128", "x/m128,y,s")
    e.add("broadcasti128 broadcastf128", "y,m128")
    e.add("broadcastsd", "y,x/m64")
    lines.exactly("vzeroupper", "vzeroall")


def _aim_gather(vector, width, scale, offset, start):
    start["R9"] = WINDOW + 100 - offset
    indices = start[vector].view(f"i{width // 8}")
    indices[:-2] = start.random.integers(-64 // scale, 64 // scale, indices[:-2].shape)


def _aim_pointers(vector, offset, start):
    pointers = start[vector].view("i8")
    pointers[:-2] = WINDOW + 100 - offset + start.random.integers(-64, 64, pointers[:-2].shape)


@group
def gathers(lines):
    kinds = {"vpgather{}d": 32, "vgather{}ps": 32, "vpgather{}q": 64, "vgather{}pd": 64}
    for (name, width), letter, bits in product(kinds.items(), "dq", (128, 256)):
        count = bits // max(width, WIDTHS[letter])
        data, indices = ("ymm" if count * each == 256 else "xmm" for each in (width, WIDTHS[letter]))
        for scale, offset in product((1, 2, 4, 8), (0, -4, 1 << 20)):
            if lines.deep or name[1] == "p" or scale == 4:
                a, b, c = lines.random.sample(range(16), 3)
                where = f"{POINTERS[width]}[r9+{indices}{b}*{scale}+{offset}]"
                lines.exactly(
                    f"{name.format(letter)} {data}{a}, {where}, {data}{c}",
                    prepare=partial(_aim_gather, f"YMM{b}", WIDTHS[letter], scale, offset),
                    variable_time=True,
                )
        for offset in (0, -4) if letter == "q" else ():  # with no base, each index is a whole pointer
            a, b, c = lines.random.sample(range(16), 3)
            lines.exactly(
                f"{name.format(letter)} {data}{a}, {POINTERS[width]}[{indices}{b}*1+{offset}], {data}{c}",
                prepare=partial(_aim_pointers, f"YMM{b}", offset),
                variable_time=True,
            )


def _aes(vex, lines):
    e = Encoding(lines, 128, vex=vex)
    e.add("aesenc aesenclast aesdec aesdeclast", "x,V,W")
    e.add("aesimc", "x,W")
    e.add("aeskeygenassist", "x,W,s")


def _carryless(vex, lines):
    Encoding(lines, 128, vex=vex).add("pclmulqdq", "x,V,W,s")
    for halves in ("lqlq", "hqlq", "lqhq", "hqhq"):
        lines.exactly(
            f"vpclmul{halves}dq xmm1, xmm9, xmm3" if vex else f"pclmul{halves}dq xmm1, xmm9", on_constants=True
        )


@group
def sha(lines):
    lines.only_aligned = True  # elsewhere Intel's processors fault, as the model does, but AMD's do not
    lines.add("sha1nexte sha1msg1 sha1msg2 sha256msg1 sha256msg2", "x,x/m128")
    lines.add("sha1rnds4", "x,x/m128,s")
    lines.add("sha256rnds2", "x,x/m128,xmm0")


GROUPS = {
    "base:mmx": mmx,
    "sse4.2": sse,
    "avx2:128": vex128,
    "avx2:256": vex256,
    "avx2:gathers": gathers,
    "aes": group(partial(_aes, False)),
    "aes+avx": group(partial(_aes, True)),
    "pclmul": group(partial(_carryless, False)),
    "pclmul+avx": group(partial(_carryless, True)),
    "vaes": group(lambda lines: lines.add("vaesenc vaesenclast vaesdec vaesdeclast", "y,y,y/m256")),
    "vpclmulqdq": group(lambda lines: lines.add("vpclmulqdq", "y,y,y/m256,s")),
    "sha": sha,
}
