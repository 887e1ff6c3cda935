"""The ladder of provers. `interface.py` says what a prover is, and `ladder.py` lists them, cheapest first."""
