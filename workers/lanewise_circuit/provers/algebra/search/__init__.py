"""The untrusted part: it finds proofs for `exact` to check, and inputs for the ladder to try."""
