"""`kernel.toml`: `model` is what users write, `signature` what the steps get once every number is known."""
