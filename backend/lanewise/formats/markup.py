"""Users' text goes into Markdown only as code, where no forge finds markup, HTML, mentions or quick actions."""

from collections.abc import Iterable, Sequence

_LONGEST_LINE = 400
_MOST_LINES = 14


def _line(text: object) -> str:
    """One printable line, with nothing that could end a code span or block."""
    line = str(text) if len(str(text)) <= _LONGEST_LINE else f"{str(text)[:_LONGEST_LINE]}…"
    return "".join(each if each.isprintable() else " " for each in line).replace("`", "'")


def code(text: object) -> str:
    # A table is cut at `|` before its code spans are read, and forges differ on how to escape it.
    return f"`{_line(text).strip().replace('|', '¦') or '?'}`"


def block(lines: Iterable[str], language: str = "text") -> str:
    """Empty if there are no lines."""
    split = [part for line in lines for part in line.splitlines() if part.strip()]
    shown = [*map(_line, split[:_MOST_LINES]), *(["…"] if split[_MOST_LINES:] else [])]
    # GitLab reads a line that starts with `/` as a command, and its own idea of a fence has been wrong before.
    guarded = [f" {line}" if line.startswith("/") else line for line in shown]
    return "\n".join([f"```{language}", *guarded, "```"]) if shown else ""


def command(line: str) -> str:
    """Empty unless it can be shown exactly: readers paste it into a shell, where a change could undo its quoting."""
    return block([line], "sh") if _line(line) == line else ""


def link(label: str, url: str | None) -> str:
    """`label` is Markdown already, and `url` is ours."""
    return f"[{label}]({url})" if url else label


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def table_head(*titles: str) -> str:
    return f"{row(*titles)}\n{row(*['---'] * len(titles))}"


def section(head: str, items: Sequence[str], room: int, between: str = "\n") -> str:
    """As many of `items` as fit in `room` bytes, and a count of the rest. Empty if there are none."""
    shown = []
    for item in items:
        if (room := room - len((item + between).encode())) < 0:
            break
        shown.append(item)
    rest = f"\n\nAnd {len(items) - len(shown)} more, in the full report." if len(shown) < len(items) else ""
    return f"{head}\n{between.join(shown)}{rest}" if items else ""
