"""An exported function that gives an internal one the calling convention of the manifest."""

from dataclasses import dataclass, field

from lanewise.manifest.fields import Arch, Role
from lanewise.plan.params import JasminParams, Operand
from lanewise_worker.compiling.diagnostics import BuildFailure
from lanewise_worker.jasmin.header import Header, Variable

NAMESPACE = "Wrapped"
"""Holds the submitted program, so that the wrapper can take the name of the function that it wraps."""


def require(path: str) -> str:
    """For a file in a folder at the top of the workspace."""
    escaped = path.replace("\\", "\\\\").replace('"', '\\"')
    return f'require "../{escaped}"\n'


def preamble(sources: list[str]) -> str:
    required = "".join(f"  {require(path)}" for path in sources)
    return f"namespace {NAMESPACE} {{\n{required}}}\n"


def wrap(header: Header, params: JasminParams) -> str:
    """Operands go to the parameters in order. Outputs that are left over take the results returned by value."""
    spare = len(params.call) - len(header.parameters)
    left_over = [index for index, operand in enumerate(params.call) if operand.role is Role.OUT][: max(spare, 0)]
    if len(left_over) != spare:
        counts = f"has {len(header.parameters)} parameters, and the manifest passes {len(params.call)}"
        raise BuildFailure(f"`{params.wrapped}` {counts}; list what it takes under `call`")
    wrapper = _Wrapper(params)
    passed = [index for index in range(len(params.call)) if index not in left_over]
    arguments = [wrapper.argument(*pair) for pair in zip(passed, header.parameters, strict=True)]

    homes = {
        parameter.name: index
        for index, parameter in zip(passed, header.parameters, strict=True)
        if params.call[index].is_array and (parameter.is_pointer or params.call[index].role is not Role.IN)
    }
    homeless = [result for result in header.results if result.name not in homes]
    returned = next((r for r in reversed(homeless) if r.count is None and r.bits == params.returns), None)
    others = [result for result in homeless if result is not returned]
    if params.returns and not returned:
        raise BuildFailure(f"`{params.wrapped}` returns no word of {params.returns} bits; correct `returns`")
    if len(others) < len(left_over):
        name = params.call[left_over[len(others)]].name
        raise BuildFailure(f"`{params.wrapped}` neither takes nor returns `{name}`; list what it takes under `call`")
    homes |= {result.name: index for result, index in zip(others, left_over, strict=False)}
    targets = [
        wrapper.return_value(result) if result is returned else wrapper.result(homes.get(result.name), result)
        for result in header.results
    ]
    call = f"{', '.join(targets)}{' = ' if targets else ''}{header.name}({', '.join(arguments)});"
    return preamble(params.sources) + wrapper.text(call)


@dataclass
class _Wrapper:
    """Operand i is the wrapper's parameter `p{i}`; a copy of it is `in{i}`, and a result for it `out{i}`."""

    params: JasminParams
    types: dict[int, str] = field(default_factory=dict)
    pointers: set[int] = field(default_factory=set)
    written: set[int] = field(default_factory=set)
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    scalar_result: str | None = None

    @property
    def register_bits(self) -> int:
        return 64 if self.params.arch is Arch.X86_64 else 32

    def argument(self, index: int, parameter: Variable) -> str:
        operand, name = self.params.call[index], f"p{index}"
        self.types[index] = f"u{self.register_bits}"
        if parameter.storage == "inline" and parameter.count is None and operand.constant is not None:
            return str(bool(operand.constant)).lower() if parameter.element == "bool" else str(operand.constant)
        if parameter.storage == "inline" or not parameter.bits or (parameter.count and not operand.is_array):
            wanted = "a number in `call`" if parameter.storage == "inline" else "an argument of its type"
            raise BuildFailure(f"a wrapper cannot pass `{operand.name}` as `{parameter}`; pass {wanted}")
        if parameter.is_pointer:
            self._point(index, parameter, writable=parameter.is_writable)
            return name
        self.before.append(f"{parameter.storage} {parameter.type} in{index};")
        if not operand.is_array:
            self.types[index] = parameter.element
        if operand.is_array and (parameter.count or parameter.bits > self.register_bits):
            self._point(index, parameter, writable=False)
            if operand.role is not Role.OUT:
                self.before.append(self._copy(f"in{index}", name, parameter, operand, loading=True))
        else:
            # A scalar, or an address that the function itself reads through.
            self.before.append(f"in{index} = {name};")
        return f"in{index}"

    def result(self, index: int | None, result: Variable) -> str:
        if result.is_pointer and index is not None and index in self.written:
            return f"p{index}"
        if index is None or result.is_pointer or (index in self.types and index not in self.pointers):
            return "_"
        self._point(index, result, writable=True)
        self.before.append(f"{result.storage} {result.type} out{index};")
        self.after.append(self._copy(f"p{index}", f"out{index}", result, self.params.call[index], loading=False))
        return f"out{index}"

    def return_value(self, result: Variable) -> str:
        self.scalar_result = f"reg {result.element}"
        self.before.append(f"{result.storage} {result.element} result;")
        self.after += [f"reg {result.element} returned;", "returned = result;"]
        return "result"

    def text(self, call: str) -> str:
        kinds = [
            f"reg {('mut ptr ' if index in self.written else 'const ptr ') * (index in self.pointers)}{type_}"
            for index, type_ in sorted(self.types.items())
        ]
        results = {f"p{index}": kinds[index] for index in sorted(self.written)}
        results |= {"returned": self.scalar_result} if self.scalar_result else {}
        parameters = ", ".join(f"{kind} p{index}" for index, kind in enumerate(kinds))
        body = ["inline int i;", f"reg u{self.register_bits} word;", *self.before, call, *self.after]
        return (
            f"\nexport fn {self.params.symbol}({parameters}) -> ({', '.join(results.values())}) {{\n"
            + "".join(f"  {line}\n" for line in body)
            + f"  return ({', '.join(results)});\n}}\n"
        )

    def _point(self, index: int, variable: Variable, *, writable: bool) -> None:
        self.types[index] = f"u{variable.bits}[{variable.count or 1}]"
        self.pointers.add(index)
        if writable:
            self.written.add(index)

    def _copy(self, to: str, source: str, variable: Variable, operand: Operand, *, loading: bool) -> str:
        if variable.count is None:
            return f"{to} = {source}[#unaligned 0];" if loading else f"{to}[#unaligned 0] = {source};"
        if variable.storage == "reg":
            to_index, source_index = ("i", "#unaligned i") if loading else ("#unaligned i", "i")
            return f"for i = 0 to {variable.count} {{ {to}[{to_index}] = {source}[{source_index}]; }}"
        # Only x86-64 may use words wider than the alignment that the manifest promises.
        widest = 8 if self.params.arch is Arch.X86_64 else min(operand.align, 4)
        step = next(size for size in (8, 4, 2, 1) if size <= widest and variable.size % size == 0)
        piece = f"[#unaligned :u{8 * step} i]"
        widen = f"({self.register_bits}u) " * (8 * step < self.register_bits)
        return f"for i = 0 to {variable.size // step} {{ word = {widen}{source}{piece}; {to}{piece} = word; }}"
