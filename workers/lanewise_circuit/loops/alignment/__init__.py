"""Guesses how the loops of two programs keep step. A wrong guess can only lose a proof."""
