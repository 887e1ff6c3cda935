"""Guesses where the loops are and what they keep. A wrong guess can only lose a proof."""
