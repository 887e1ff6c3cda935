"""Runs jobs: the sandbox, the steps, and the ways a runner gets its work."""
