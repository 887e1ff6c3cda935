"""Signed return addresses. The instructions are hints, so one program runs on CPUs that sign and on others.

A signed address is taken to be any value at all, which covers both. Only the matching check gives the address back.
"""

from functools import partial

from lanewise_circuit import terms as t
from lanewise_circuit.errors import Unsupported
from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.statement.cause import CauseKind
from lanewise_circuit.terms import Taint, Term

_SIGNS = {"paciasp": "a", "pacibsp": "b"}
_CHECKS = {"autiasp": "a", "autibsp": "b"}

_SIGNED: dict[Term, tuple[Term, str, Term]] = {}
"""Each signed value: the address, the key, and the stack pointer that it was signed with."""


def authenticate(row: str, effect: Effect) -> None:
    if row in _SIGNS or row in _CHECKS:
        operation = partial(_sign, _SIGNS[row]) if row in _SIGNS else partial(_check, _CHECKS[row])
        effect.write("x30", effect.defer(operation, 64, effect.before("x30"), effect.before("sp")))
    elif row == "br":
        effect.jumps[:] = [jump._replace(target=effect.defer(_unsigned, 64, jump.target)) for jump in effect.jumps]


def _sign(key: str, address: Term, modifier: Term) -> Term:
    secrecy = (address.taint | modifier.taint) & Taint.SECRET
    signed = t.var(f"signed{address.id}.{key}.{modifier.id}", 64, Taint.UNDEFINED | secrecy)
    _SIGNED[signed] = (address, key, modifier)
    return signed


def _check(key: str, signed: Term, modifier: Term) -> Term:
    if signed not in _SIGNED or _SIGNED[signed][1:] != (key, modifier):
        reason = "it authenticates an address that was not signed with this key and this stack pointer"
        raise Unsupported(reason, CauseKind.CONVENTION)
    return _SIGNED[signed][0]


def _unsigned(target: Term) -> Term:
    if target in _SIGNED:
        reason = "it returns to a signed address, which crashes on a CPU with pointer authentication"
        raise Unsupported(reason, CauseKind.CONVENTION)
    return target
