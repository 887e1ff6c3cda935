"""Tokens that an admin makes, lists and revokes."""
