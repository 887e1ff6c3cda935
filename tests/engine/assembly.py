"""Kernels whose variants are a few lines of assembly each, in one source file."""

from tests.engine.drive import build
from tests.support.kernels import variant, write_files

_PROLOGUES = {"arm-m4": ".syntax unified\n.thumb\n"}


def argument(name, type, role, *lines):
    return "\n".join(["[[args]]", f'name = "{name}"', f'type = "{type}"', f'role = "{role}"', *lines, ""])


def assemble(folder, head, bodies, arch="x86-64", features=("avx2",), settings=None, data=""):
    """`head` is the manifest up to the variants, and the first body is the reference. `settings` adds to a variant."""
    manifest, source = f'name = "k"\nreference = "{next(iter(bodies))}"\n{head}', _PROLOGUES.get(arch, "")
    aligned = "" if arch == "x86-64" else ".balign 4\n"
    for name, body in bodies.items():
        declared = {"features": features} if features and arch == "x86-64" else {}
        manifest += variant(name, arch, "k.s", name, **declared) + (settings or {}).get(name, "") + "\n"
        source += f'.section .text.{name}, "ax"\n{aligned}.globl {name}\n.type {name}, %function\n{name}:\n{body}\n'
    return build(write_files(folder, {"kernel.toml": manifest, "k.s": source + data + "\n"}))


def statuses(checks, *names):
    """Our own fault in any check fails the test."""
    assert all(check.status != "error" for check in checks.values()), checks
    return tuple(checks[name].status.value for name in names)


def outcomes(checks, *names):
    """Each status, followed by its cause if it has one. Every check that is undecided must, and no other."""
    assert all((check.status in ("unknown", "tested")) == bool(check.cause) for check in checks.values()), checks
    causes = (f" {checks[name].cause.kind}" if checks[name].cause else "" for name in names)
    return tuple(status + cause for status, cause in zip(statuses(checks, *names), causes, strict=True))
