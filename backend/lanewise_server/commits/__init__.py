"""The result of a commit, and which commit is the head of a branch or a pull request."""
