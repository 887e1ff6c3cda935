"""The history of proofs: times of files, lemmas and commands, and which files are flaky."""
