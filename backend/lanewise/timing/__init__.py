"""Cycle counts and proof times: what measures them, and when a difference is more than noise."""
