"""The meaning of p-code. Branches within an instruction become choices, not jumps."""

from collections.abc import Callable

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.carries import carry, signed_borrow, signed_carry
from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.machine.instruction import Instruction, PcodeOp
from lanewise_circuit.machine.isa import Isa
from lanewise_circuit.machine.riscv32.varnodes import Varnodes, truth
from lanewise_circuit.terms import FALSE, Term

MOST_STEPS = 5000


# The result is zero-extended, or truncated, to the output's size.
_PURE: dict[str, Callable[..., Term]] = {
    "COPY": lambda a: a,
    "INT_ZEXT": lambda a: a,
    "INT_ADD": t.add,
    "INT_SUB": t.sub,
    "INT_MULT": t.mul,
    "INT_2COMP": t.neg,
    "INT_NEGATE": t.not_,
    "INT_AND": t.and_,
    "INT_OR": t.or_,
    "INT_XOR": t.xor,
    "INT_LEFT": t.shl,
    "INT_RIGHT": t.lshr,
    "INT_SRIGHT": t.ashr,
    "INT_EQUAL": t.eq,
    "INT_NOTEQUAL": t.ne,
    "INT_LESS": t.ult,
    "INT_LESSEQUAL": t.ule,
    "INT_SLESS": t.slt,
    "INT_SLESSEQUAL": t.sle,
    "INT_CARRY": carry,
    "INT_SCARRY": signed_carry,
    "INT_SBORROW": signed_borrow,
    "BOOL_NEGATE": lambda a: t.not_(truth(a)),
    "BOOL_AND": lambda a, b: t.and_(truth(a), truth(b)),
    "BOOL_OR": lambda a, b: t.or_(truth(a), truth(b)),
    "BOOL_XOR": lambda a, b: t.xor(truth(a), truth(b)),
    "PIECE": lambda high, low: t.concat((low, high)),
    "SUBPIECE": lambda a, skipped: t.lshr(a, 8 * skipped.value),
    "POPCOUNT": t.popcount,
    "LZCOUNT": t.clz,
}
_DIVISIONS = {"INT_DIV": t.udiv, "INT_REM": t.urem, "INT_SDIV": t.sdiv, "INT_SREM": t.srem}
_JUMPS = {"BRANCH", "CBRANCH", "BRANCHIND", "CALL", "CALLIND", "RETURN"}


def _divide(operation: Callable[[Term, Term], Term], a: Term, b: Term) -> Term:
    """P-code leaves division by zero open, and RISC-V defines it."""
    by_zero = a if operation in (t.urem, t.srem) else t.const(-1, a.bits)
    return t.ite(t.eq(b, t.const(0, b.bits)), by_zero, operation(a, b))


def interpret(isa: Isa, instruction: Instruction, effect: Effect) -> None:
    """Adds what `instruction.ops` do to `effect`."""
    _Interpreter(isa, instruction, effect).run()


class _Interpreter:
    def __init__(self, isa: Isa, instruction: Instruction, effect: Effect) -> None:
        self._isa = isa
        self._instruction = instruction
        self._effect = effect
        self._operands = Varnodes(isa, effect)
        self._arriving: dict[int, list[tuple[Term, dict[str, Term], dict[int, Term]]]] = {}

    def run(self) -> None:
        ops, effect, index = self._instruction.ops, self._effect, 0
        for _ in range(MOST_STEPS):
            for guard, written, temporaries in self._arriving.pop(index, ()):
                if effect.guard is FALSE:
                    self._operands.temporaries = temporaries
                elif index < len(ops):
                    self._operands.join(guard, temporaries)
                effect.join(guard, written)
            if index == len(ops) or effect.guard is FALSE:
                if not self._arriving:
                    return
                index = min(self._arriving)
            elif ops[index].name in _JUMPS:
                index = self._jump(index)
            else:
                self._compute(ops[index])
                index += 1
        raise Unsupported("its p-code loops without a bound")

    def _compute(self, op: PcodeOp) -> None:
        args = [self._operands.read(varnode) for varnode in op.inputs]
        bits = 8 * op.output.size if op.output else 0
        if build := _PURE.get(op.name):
            result = t.resize(build(*args), bits)
        elif op.name == "INT_SEXT":
            result = t.sext(args[0], bits)
        elif op.name == "LOAD":
            result = self._effect.load(t.resize(args[0], self._isa.word), bits // 8)
        elif op.name == "STORE":
            return self._effect.store(t.resize(args[0], self._isa.word), args[1])
        elif op.name in _DIVISIONS:
            self._effect.takes_variable_time(*args)
            result = _divide(_DIVISIONS[op.name], args[0], args[1])
        else:
            raise Unsupported(f"no semantics for {op.name}")
        if op.output:
            self._operands.write(op.output, result)
        return None

    def _jump(self, index: int) -> int:
        """Returns the index of the operation to look at next."""
        ops, effect = self._instruction.ops, self._effect
        name, _, (where, *condition) = ops[index]
        taken = truth(self._operands.read(condition[0])) if name == "CBRANCH" else t.TRUE
        guard, otherwise = t.and_(effect.guard, taken), t.and_(effect.guard, t.not_(taken))
        direct = name in ("BRANCH", "CBRANCH", "CALL")
        # A jump to the next instruction skips the rest of this one, unless there is no rest: then it is a real branch.
        skips = direct and name != "CALL" and where.offset == self._instruction.next and index + 1 < len(ops)
        following = index + 1
        if guard is FALSE:
            return following
        if direct and (where.space == "const" or skips):
            target = index + t.to_signed(where.offset % (1 << 32), 32) if where.space == "const" else len(ops)
            if not 0 <= target <= len(ops):
                raise Unsupported("its p-code branches out of itself")
            if target <= index and otherwise is not FALSE:
                self._set_aside(following, otherwise)
                effect.guard = guard
                return target
            self._set_aside(target, guard)
        else:
            address = t.const(where.offset, self._isa.word) if direct else self._operands.read(where)
            effect.guard = guard
            effect.jump(t.resize(address, self._isa.word), is_call=name.startswith("CALL"))
        effect.guard = otherwise
        return following

    def _set_aside(self, index: int, guard: Term) -> None:
        waiting = (guard, dict(self._effect.written), dict(self._operands.temporaries))
        self._arriving.setdefault(index, []).append(waiting)
