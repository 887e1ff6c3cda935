"""Proofs by induction on the rounds of a loop. All but `search/`, `alignment/` and `real_runs.py` is trusted."""
