"""Lanes: groups of output bits that share no input bit with another group."""
