"""What an EasyCrypt installation brings to a verdict besides the program: its solvers and its library."""

import hashlib
import io
import re
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from lanewise.easycrypt.closure import THEORY_SUFFIXES
from lanewise.store import digest_of
from lanewise.tree import is_within
from lanewise_worker.sandbox.interface import Command, Program, Sandbox


@dataclass(frozen=True)
class Toolchain:
    provers: dict[str, str]
    library: dict[str, bytes]
    """Each installed theory, by the digest under which EasyCrypt reports it."""

    def describe(self) -> str:
        solvers = ", ".join(f"{name} {version}" for name, version in self.provers.items()) or "no solver"
        return f"with {solvers}; library {digest_of(''.join(sorted(self.library)).encode())[:12]}"


def theory_digest(content: bytes) -> str:
    return hashlib.md5(content, usedforsecurity=False).hexdigest()


def survey(sandbox: Sandbox, easycrypt: Program, configuration: str) -> Toolchain:
    """`configuration` is what `easycrypt config` prints."""
    provers: dict[str, str] = {}
    for listed in re.findall(r"^known provers: (.*)", configuration, re.MULTILINE):
        for name, version in re.findall(r"(?:^|, )([\w-]+)@([^ ,]+)(?=,|$)", listed):
            provers[name] = f"{provers[name]}+{version}" if name in provers else version
    folders = {folder.lstrip("/") for folder in re.findall(r"^  \S+?@(/.*)", configuration, re.MULTILINE)}
    tops = [folder for folder in sorted(folders) if not any(is_within(folder, other) for other in folders - {folder})]
    # The library may exist only inside an image.
    pack = ["tar", "--create", "--file=-", "--dereference", "--exclude=*.eco", "--directory=/", "--", *tops]
    with tempfile.TemporaryDirectory(prefix="lanewise-") as folder:
        packed = sandbox.run(Command(pack, Path(folder), easycrypt.mounts), Event()).stdout
    library = {}
    if packed:
        with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
            for member in archive:
                if member.name.endswith(THEORY_SUFFIXES) and (file := archive.extractfile(member)):
                    content = file.read()
                    library[theory_digest(content)] = content
    return Toolchain(provers, library)
