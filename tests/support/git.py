"""Real git repositories."""

import subprocess

from tests.support.kernels import write_files


def git(folder, *arguments):
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    return subprocess.check_output(["git", *author, *arguments], cwd=folder, text=True).strip()


def commit(folder, files):
    write_files(folder, files)
    git(folder, "add", ".")
    git(folder, "commit", "--message", "change")
    return git(folder, "rev-parse", "HEAD")
