"""Which CPU features a compiler's predefined macros say that its flags declare."""

import re

from lanewise.manifest.compilers import FEATURES
from lanewise.manifest.fields import Arch

_ARM_MACROS = {
    "aes": "__ARM_FEATURE_AES",
    "sha2": "__ARM_FEATURE_SHA2",
    "sha3": "__ARM_FEATURE_SHA3",
    "crc": "__ARM_FEATURE_CRC32",
    "rdm": "__ARM_FEATURE_QRDMX",
    "dotprod": "__ARM_FEATURE_DOTPROD",
}


def features_in(arch: Arch, definitions: str) -> list[str]:
    """`definitions` is what `-dM -E` prints."""
    defined = set(re.findall(r"^#define (\w+)", definitions, re.M))
    if arch is Arch.X86_64:
        return [feature for feature in FEATURES[arch] if f"__{feature.upper().replace('.', '_')}__" in defined]
    return [feature for feature, macro in _ARM_MACROS.items() if macro in defined and arch is Arch.AARCH64]
