"""What the Jasmin tools are told of a variant."""

from lanewise.manifest.fields import Role
from lanewise.manifest.jasmin import VariantJasmin
from lanewise.manifest.load import Kernel
from lanewise.manifest.signature import Case, Passed
from lanewise.plan.params import JasminParams, Operand


def settings_of(kernel: Kernel, name: str) -> VariantJasmin:
    return kernel.manifest.variants[name].jasmin.over(kernel.manifest.jasmin)


def jasmin_params(kernel: Kernel, name: str) -> JasminParams:
    variant, settings, cases = kernel.manifest.variants[name], settings_of(kernel, name), kernel.cases[name]
    returns = cases[0].signature.returns
    return JasminParams(
        arch=variant.arch,
        sources=[kernel.locate(path) for path in variant.jasmin_sources],
        include={root: kernel.locate(folder) for root, folder in settings.include.items()},
        flags=settings.flags,
        seconds=settings.seconds,
        symbol=variant.symbol,
        wrapped=variant.wrapped_function,
        call=[_operand(passed, cases) for passed in cases[0].variant.call],
        returns=returns.bits if returns else None,
    )


def _operand(passed: Passed, cases: list[Case]) -> Operand:
    if passed.address_of:
        return Operand(name=f"&{passed.address_of}", is_array=True, secret=True)
    if not (name := passed.argument):
        return Operand(name=str(passed.constant), constant=passed.constant)
    in_each_case = [argument for case in cases for argument in case.signature.arguments if argument.name == name]
    argument = min(in_each_case, key=lambda argument: argument.count or 0)
    if argument.count is None:
        return Operand(name=name, secret=argument.secret)
    layout = cases[0].variant.layouts[name]
    size = argument.count * argument.word.size * layout.copies
    overwritten = any(name in case.variant.shared.values() for case in cases)
    return Operand(
        name=name,
        role=argument.role,
        is_array=True,
        # Nothing is known of what an output held before, nor of the bytes past an array's end.
        secret=argument.secret or argument.role is Role.OUT or overwritten or layout.read_slack > 0,
        size=size + layout.read_slack,
        writable_size=size + layout.write_slack if argument.role is not Role.IN or layout.scratch else 0,
        align=layout.align,
    )
