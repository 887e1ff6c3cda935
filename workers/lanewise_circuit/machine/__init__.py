"""Symbolic execution of machine code. `isa.py` says what an architecture must supply."""
