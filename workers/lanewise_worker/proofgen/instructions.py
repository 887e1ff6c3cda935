"""The operators that `circuit` translates with our theories. On any other it may search for minutes, then fail."""

import re
from collections.abc import Container

from lanewise_worker.proofgen.counters import evaluate
from lanewise_worker.proofgen.execution import ACCESS
from lanewise_worker.proofgen.terms import CHOICE, LIST, Term

_OPERATORS = r"""
    \+ - \* `&` `\|` `\^` invw ! = <> /\\ \\/ \\[us]l[te] \\v(add|sub|mul)\d+u\d+ (zeroextu|sigextu|truncateu)\d+
    W\d+\.of_int BArray\d+\.of_list\d+
"""
_X86 = r"""
    MOV_\d+ MOV[SZ]X_u\d+[su]\d+ CMOVcc_\d+ NOT_\d+ LEA_\d+ VMOV_\d+ MOV[DV]_\d+ VMOVDQ[AU]_\d+
    VMOV[LH]PD VMOVS[LH]DUP_\d+
    VP(AND|ANDN|OR|XOR)_\d+ VP(ADD|SUB|MULL|CMPGT|CMPEQ|MIN[US]|MAX[US]|BROADCAST|INSR|S[LR]LV)_\d+u\d+
    VPMULH(U|RS)?_\d+u16 VPMULU?_\d+ VPMADDWD_\d+ VPMOV[SZ]X_\w+ VPACK[US]S_\w+ VPUNPCK[LH]_\w+ VPBLEND_\w+ BLENDV_\w+
    VPSHUF[BD]_\d+ VPERM(D|Q|2I128) V(EXTRACT|INSERT)I128 VPEXTR_\d+ VPALIGNR_\d+ VPS[LR]LDQ_\d+
"""
_ARM_AND_RISCV = r"""
    MOV MOVT ADD SUB MUL AND ORR EOR BIC MVN MLA MLS SMMUL SMUL[BT][BT] SMLA[BT][BT] [US]BFX BF[CI] UXT[BH] MULHU?
"""
_SHIFTS = r"""
    `<<` `>>` `\|>>` `\|<<\|` `\|>>\|` \\v(shl|shr|sar)\d+u\d+ VPS(LL|RL|RA)_\d+u\d+ LS[LR] ASR ROR
"""
_SHIFT = re.compile("|".join(_SHIFTS.split()))
_KNOWN = re.compile("|".join([*(_OPERATORS + _X86 + _ARM_AND_RISCV).split(), re.escape(CHOICE), LIST, ACCESS.pattern]))


def obstacle(term: Term, data: Container[str]) -> str | None:
    """What keeps `term` from being a circuit. `data` holds the names that inputs reach."""
    if not term.args or evaluate(term, 0):
        return None
    if _SHIFT.fullmatch(term.head):
        if not evaluate(term.args[1], 0):
            varies = any(leaf in data for leaf in term.args[1].leaves())
            return f"shifts by an amount that {'depends on its inputs' if varies else 'is not a plain number'}"
    elif not _KNOWN.fullmatch(term.head):
        return f"uses `{term.head.strip('`')}`, for which there is no circuit"
    return next((found for arg in term.args if (found := obstacle(arg, data))), None)
