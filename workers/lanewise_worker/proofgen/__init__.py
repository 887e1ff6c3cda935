"""EasyCrypt proofs that a Jasmin variant equals its reference, from both extractions. See docs/proof-repo.md."""

from lanewise_worker.proofgen.extraction import ExtractedTheory
from lanewise_worker.proofgen.library import library
from lanewise_worker.proofgen.refusal import Obstacle, Refusal
from lanewise_worker.proofgen.script import EXTRACTION_FLAGS, GeneratedProof, generate
from lanewise_worker.proofgen.statement import Statement, state

__all__ = [
    "EXTRACTION_FLAGS",
    "ExtractedTheory",
    "GeneratedProof",
    "Obstacle",
    "Refusal",
    "Statement",
    "generate",
    "library",
    "state",
]
