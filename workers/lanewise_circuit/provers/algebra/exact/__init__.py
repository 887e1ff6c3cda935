"""The trusted part: what a word is as an integer, and whether a given proof holds. Nothing here searches."""
