"""Uploads, their plans and their reports."""
