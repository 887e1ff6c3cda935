"""Series of cycle counts and proof times."""
