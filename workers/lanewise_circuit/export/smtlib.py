"""A lane's miter in SMT-LIB, for others to check: `unsat` means that the lane's goals hold."""

from lanewise_circuit import terms as t
from lanewise_circuit.terms import Op, Term

_BINARY = {
    Op.AND: "bvand",
    Op.OR: "bvor",
    Op.XOR: "bvxor",
    Op.ADD: "bvadd",
    Op.SUB: "bvsub",
    Op.MUL: "bvmul",
    Op.UDIV: "bvudiv",
    Op.UREM: "bvurem",
    Op.SHL: "bvshl",
    Op.LSHR: "bvlshr",
    Op.ASHR: "bvashr",
}
_COMPARISONS = {Op.EQ: "=", Op.ULT: "bvult", Op.SLT: "bvslt"}


def as_smtlib(miter: Term) -> str:
    """`miter` is one bit, set on the counterexamples."""
    lines = ["(set-logic QF_BV)"]
    names: dict[Term, str] = {}
    for term in t.topological([miter]):
        sort = f"(_ BitVec {term.bits})"
        if term.op is Op.CONST:
            names[term] = _number(term.value, term.bits)
        elif term.op is Op.VAR:
            name = names[term] = f"|${term.name}|"
            lines.append(f"(declare-const {name} {sort})")
            lo, span, zeros = (_number(n, term.bits) for n in (term.lo, term.hi - term.lo, ~term.ones))
            lines.append(
                f"(assert (and (bvule (bvsub {name} {lo}) {span}) (= (bvand {name} {zeros}) {_number(0, term.bits)})))"
            )
        else:
            names[term] = f"t{len(names)}"
            lines.append(f"(define-fun {names[term]} () {sort} {_expression(term, [names[arg] for arg in term.args])})")
    return "\n".join([*lines, f"(assert (= {names[miter]} #b1))", "(check-sat)", ""])


def _number(value: int, bits: int) -> str:
    return f"(_ bv{value % (1 << bits)} {bits})"


def _expression(term: Term, args: list[str]) -> str:
    first = args[0]
    match term.op:
        case Op.EXTRACT:
            return f"((_ extract {term.low + term.bits - 1} {term.low}) {first})"
        case Op.CONCAT:
            return "".join(f"(concat {arg} " for arg in args[:0:-1]) + first + ")" * len(args[1:])
        case Op.SEXT:
            return f"((_ sign_extend {term.bits - term.args[0].bits}) {first})"
        case Op.ITE:
            return f"(ite (= {first} #b1) {args[1]} {args[2]})"
        case Op.POPCOUNT:
            bits = (f"((_ zero_extend {term.bits - 1}) ((_ extract {n} {n}) {first}))" for n in range(term.bits))
            return f"(bvadd {' '.join(bits)})"
        case Op.LOOKUP:
            cases = (
                f"(ite (= {first} {_number(n, term.args[0].bits)}) {_number(entry, term.bits)} "
                for n, entry in enumerate(term.table)
            )
            return "".join(cases) + _number(0, term.bits) + ")" * len(term.table)
        case op if op in _COMPARISONS:
            return f"(ite ({_COMPARISONS[op]} {first} {args[1]}) #b1 #b0)"
    return f"({_BINARY[term.op]} {first} {args[1]})"
