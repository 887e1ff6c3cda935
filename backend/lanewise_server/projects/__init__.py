"""Projects, and the files that belong to each."""
