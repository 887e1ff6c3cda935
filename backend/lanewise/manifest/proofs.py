"""A `[[proofs]]` table: an EasyCrypt file that must check."""

from typing import Annotated

from lanewise.manifest.fields import RelativePath, Table, matching


class Proof(Table):
    file: Annotated[RelativePath, matching(r"(?s).+\.eca?", "name an EasyCrypt file, ending in .ec or .eca")]
