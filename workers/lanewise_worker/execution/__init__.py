"""Runs submitted machine code from a given state, in a sandbox of its own. What comes back is data, never a verdict."""
