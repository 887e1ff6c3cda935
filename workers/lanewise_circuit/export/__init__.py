"""The pictures and miters that are kept with a verdict. No verdict depends on this package."""
