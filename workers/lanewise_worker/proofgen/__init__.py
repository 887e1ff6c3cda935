"""EasyCrypt proofs that a Jasmin variant equals its reference, from both extractions. See docs/proof-repo.md."""

from lanewise_worker.proofgen.extraction import Extraction
from lanewise_worker.proofgen.refusal import Obstacle, Refusal
from lanewise_worker.proofgen.script import EXTRACTION_FLAGS, GeneratedProof, generate, library
from lanewise_worker.proofgen.statement import Statement, state

__all__ = [
    "EXTRACTION_FLAGS",
    "Extraction",
    "GeneratedProof",
    "Obstacle",
    "Refusal",
    "Statement",
    "generate",
    "library",
    "state",
]
