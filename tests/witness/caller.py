"""The C that calls one variant through its true prototype, so that gcc relies on the ABI as for any caller."""

import numpy as np

from tests.witness.manifest import element_type
from tests.witness.targets import TARGETS, saved_registers

CANARY_WORDS = 8

# A global register variable is where gcc says it is, at every call. The values of our own caller are put back.
_SOURCE = """
#include <stddef.h>
#include <stdint.h>

{declarations}

typedef union {{ uint64_t integer; double real; }} word;

/* Hides where a word came from, so that the bits above a narrow argument are not cleared by its load. */
static inline uintptr_t opaque(uintptr_t bits) {{
  __asm__("" : "+r"(bits));
  return bits;
}}

void witness_call(unsigned char *memory, const uint64_t *passed, word *before, word *after, int64_t *result) {{
  static volatile word held[{held}];
  volatile uint64_t frame[{canary_words}];
  {prepare}
  {call};
  {inspect}
}}
"""


def watched(variant):
    """What `before` and `after` hold, in order."""
    target = TARGETS[variant.arch]
    frame = ["the caller's stack frame"] * CANARY_WORDS
    return [*saved_registers(variant), *target.saved_floats, *target.untouched, *frame]


def caller_source(kernel, variant):
    """`passed` has a word for each entry of `call`: a scalar, or an array's offset in `memory`."""
    target = TARGETS[variant.arch]
    declarations, prepare, inspect = [], [], []
    for index, (symbol, setting) in enumerate(variant.globals.items()):
        declarations.append(f'extern volatile unsigned char global{index}[] __asm__("{symbol}");')
        prepare += [f"global{index}[{at}] = {byte};" for at, byte in enumerate(_content(setting))]

    registers = [(name, "uintptr_t", "integer") for name in saved_registers(variant)]
    registers += [(name, "double", "real") for name in target.saved_floats]
    for index, (name, c_type, member) in enumerate(registers):
        declarations.append(f'register {c_type} live_{name} __asm__("{name}");')
        prepare.append(f"held[{index}].{member} = live_{name}, live_{name} = before[{index}].{member};")
        prepare.append(f"before[{index}].{member} = live_{name};")
        inspect.append(f"after[{index}].{member} = live_{name}, live_{name} = held[{index}].{member};")
    for index, reading in enumerate(target.untouched.values(), len(registers)):
        prepare.append(f"before[{index}].integer = {reading};")
        inspect.append(f"after[{index}].integer = {reading};")
    for word, index in enumerate(range(len(watched(variant)))[-CANARY_WORDS:]):
        prepare.append(f"frame[{word}] = before[{index}].integer;")
        inspect.append(f"after[{index}].integer = frame[{word}];")

    parameters = [_parameter(kernel, variant, index) for index in range(len(variant.call))]
    for index, entry in enumerate(variant.call):
        if str(entry).startswith("&"):
            declarations.append(f'extern char address{index}[] __asm__("{entry[1:]}");')
    returns, types = _c_type(kernel.returns) if kernel.returns else "void", [c_type for c_type, _ in parameters]
    declarations.append(f'{returns} kernel({", ".join(types) or "void"}) __asm__("{variant.symbol}");')
    call = f"kernel({', '.join(f'({c_type})({value})' for c_type, value in parameters)})"
    return _SOURCE.format(
        declarations="\n".join(declarations),
        held=len(registers),
        canary_words=CANARY_WORDS,
        prepare="\n  ".join(prepare),
        # Where the ABI has the callee extend a narrow result, gcc widens it without looking.
        call=f"*result = {call}" if kernel.returns else call,
        inspect="\n  ".join(inspect),
    )


def _c_type(written):
    dtype = element_type(written)
    return "size_t" if written == "usize" else f"{'u' if dtype.kind == 'u' else ''}int{8 * dtype.itemsize}_t"


def _parameter(kernel, variant, index):
    """Its type, and its value."""
    entry, word = variant.call[index], f"passed[{index}]"
    if isinstance(entry, int):
        return "uintptr_t", f"{entry % (1 << 64)}u"
    if entry.startswith("&"):
        return "void *", f"address{index}"
    argument = variant.stored(kernel.args[entry])
    c_type = _c_type(argument.type)
    if argument.is_array:
        is_const = argument.role == "in" and not variant.args[entry].scratch
        return f"{'const ' if is_const else ''}{c_type} *", f"memory + {word}"
    return c_type, word if argument.dtype.itemsize == 8 else f"opaque({word})"


def _content(setting):
    value = setting["value"]
    return bytes.fromhex(value) if isinstance(value, str) else np.array(value, element_type(setting["type"])).tobytes()
