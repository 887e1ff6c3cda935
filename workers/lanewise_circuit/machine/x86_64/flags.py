"""The status flags. Each is deferred, so it costs nothing unless it is read."""

from collections.abc import Callable

from lanewise_circuit import terms as t
from lanewise_circuit.machine.effect import Effect
from lanewise_circuit.terms import Term

STATUS = ("CF", "PF", "AF", "ZF", "SF", "OF")

_COMPOUND: dict[str, Callable[[Callable[[str], Term]], Term]] = {
    "BE": lambda flag: t.or_(flag("CF"), flag("ZF")),
    "L": lambda flag: t.xor(flag("SF"), flag("OF")),
    "LE": lambda flag: t.or_(t.xor(flag("SF"), flag("OF")), flag("ZF")),
}
_OPPOSITES = {f"N{letter}": letter for letter in "OCZSP"} | {"A": "BE", "GE": "L", "G": "LE"}
CONDITIONS = (*_OPPOSITES.values(), *_OPPOSITES)
"""As SLEIGH spells them."""


def holds(effect: Effect, condition: str) -> Term:
    if condition in _OPPOSITES:
        return t.not_(holds(effect, _OPPOSITES[condition]))
    return _COMPOUND[condition](effect.before) if condition in _COMPOUND else effect.before(f"{condition}F")


def is_zero(value: Term) -> Term:
    return t.eq(value, t.const(0, value.bits))


def _even_parity(value: Term) -> Term:
    return t.not_(t.extract(t.popcount(t.extract(value, 0, 8)), 0, 1))


def half_carry(a: Term, b: Term, result: Term) -> Term:
    return t.xor(t.xor(t.extract(a, 4, 1), t.extract(b, 4, 1)), t.extract(result, 4, 1))


def derive(effect: Effect, flag: str, function: Callable[..., Term], *args: Term) -> None:
    effect.write(flag, effect.defer(function, 1, *args))


def describe_result(effect: Effect, result: Term) -> None:
    derive(effect, "ZF", is_zero, result)
    derive(effect, "SF", t.msb, result)
    derive(effect, "PF", _even_parity, result)


def clear(effect: Effect, names: str) -> None:
    for name in names.split():
        effect.write(name, t.FALSE)


def leave_undefined(effect: Effect, names: str) -> None:
    for name in names.split():
        effect.write(name, effect.undefined_flag())
