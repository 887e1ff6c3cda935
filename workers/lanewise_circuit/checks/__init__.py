"""The checks: each turns a symbolic execution into goals, and their decision into a verdict."""
