"""The cryptographic extensions."""

from collections.abc import Callable

from lanewise_circuit import terms as t
from lanewise_circuit.machine.aarch64.core import A64, Core64
from lanewise_circuit.terms import Term


def _on_halves(core: Core64, operation: Callable[..., Term], d: int, *sources: int) -> None:
    core.set_v(d, t.concat(operation(*(core.v(number, 64, half) for number in sources)) for half in range(2)))


@A64("eor3", "11001110 000 m:5 0 a:5 n:5 d:5")
def _xor_three(core: Core64, m: int, a: int, n: int, d: int) -> None:
    _on_halves(core, lambda x, y, z: t.xor(t.xor(x, y), z), d, n, m, a)


@A64("bcax", "11001110 001 m:5 0 a:5 n:5 d:5")
def _clear_and_xor(core: Core64, m: int, a: int, n: int, d: int) -> None:
    _on_halves(core, lambda x, y, z: t.xor(x, t.and_(y, t.not_(z))), d, n, m, a)


@A64("rax1", "11001110 011 m:5 100011 n:5 d:5")
def _rotate_and_xor(core: Core64, m: int, n: int, d: int) -> None:
    _on_halves(core, lambda x, y: t.xor(x, t.rotl(y, 1)), d, n, m)


@A64("xar", "11001110 100 m:5 amount:6 n:5 d:5")
def _xor_and_rotate(core: Core64, m: int, amount: int, n: int, d: int) -> None:
    _on_halves(core, lambda x, y: t.rotl(t.xor(x, y), -amount), d, n, m)
