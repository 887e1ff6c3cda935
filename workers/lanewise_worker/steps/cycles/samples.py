"""What a harness emits, with the timer's own cost taken off."""

import json
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lanewise_worker.steps.cycles.programs import BATCHES

Times = NDArray[np.float64]


@dataclass(frozen=True)
class Samples:
    overhead: float
    batches: Times
    """The head alone, by batch and run."""
    head: Times
    base: Times
    """One time for each interleaved round; empty with no base."""

    @classmethod
    def parse(cls, emitted: bytes) -> "Samples":
        """Three words (runs a batch, runs a block, rounds), then two for each run. Raises ValueError."""
        words = np.frombuffer(emitted, "<u4")
        runs, block, rounds = map(int, words[:3])
        pairs = words[3:].reshape(BATCHES * runs + 2 * rounds * block, 2).astype(np.float64)
        if not (runs and block):
            raise ValueError("no runs")
        alone, turns = pairs[: BATCHES * runs], pairs[BATCHES * runs :].reshape(rounds, 2, block, 2)
        overhead = float(np.median(alone[:, 0]))
        blocks = _middle_mean(turns[..., 1]) - _middle_mean(turns[..., 0]).mean(axis=1, keepdims=True)
        blocks[1::2] = blocks[1::2, ::-1]
        return cls(overhead, np.maximum(alone[:, 1] - overhead, 0).reshape(BATCHES, runs), blocks[:, 0], blocks[:, 1])

    @property
    def batch_medians(self) -> Times:
        medians: Times = np.median(self.batches, axis=1)
        return medians

    def as_json(self, unit: str) -> bytes:
        """Every sample: each batch as its distinct values, with how often each occurred."""
        batches = [np.column_stack(np.unique(batch, return_counts=True)).tolist() for batch in self.batches]
        rounds = {"head": self.head.tolist(), "base": self.base.tolist()}
        return json.dumps({"unit": unit, "overhead": self.overhead, "batches": batches, "rounds": rounds}).encode()


def _middle_mean(times: Times) -> Times:
    """As robust as the median, but it can fall between the counter's steps."""
    cut = (times.shape[-1] + 1) // 4
    means: Times = np.sort(times, axis=-1)[..., cut : times.shape[-1] - cut].mean(axis=-1)
    return means
