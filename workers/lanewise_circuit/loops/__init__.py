"""Proofs by induction on the rounds of a loop. All but `search/` is trusted."""
