"""Nobody should need Python's table of precedence to audit a line, least of all a reader who thinks in C's."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
SHIFTS = (ast.LShift, ast.RShift)
BITWISE = (ast.BitAnd, ast.BitOr, ast.BitXor)


def operands_that_need_parentheses(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.BinOp) and isinstance(node.op, SHIFTS + BITWISE):
            for operand in (node.left, node.right):
                if isinstance(operand, ast.BinOp):
                    is_chain = type(operand.op) is type(node.op) and isinstance(node.op, BITWISE)
                    if not is_chain:
                        yield operand
        elif isinstance(node, ast.Compare):
            for operand in (node.left, *node.comparators):
                if isinstance(operand, ast.BinOp) and isinstance(operand.op, SHIFTS + BITWISE):
                    yield operand


def bare_operands(source):
    lines = source.splitlines(keepends=True)
    for operand in operands_that_need_parentheses(ast.parse(source)):
        start = sum(map(len, lines[: operand.lineno - 1])) + operand.col_offset
        end = sum(map(len, lines[: operand.end_lineno - 1])) + operand.end_col_offset
        if not (source[:start].rstrip().endswith(b"(") and source[end:].lstrip().startswith(b")")):
            yield start, end


def test_the_rule_tells_bare_operands_from_enclosed_ones():
    assert list(bare_operands(b"x = v >> bits - 1")) == [(9, 17)]
    assert list(bare_operands(b"x = a & b != 0")) == [(4, 9)]
    assert not list(bare_operands(b"x = (v >> (bits - 1)) | a | b"))


def test_shifts_and_masks_have_their_operands_in_parentheses():
    bare = [
        f"{path.relative_to(ROOT)}: {source[start:end].decode()}"
        for folder in ("workers/lanewise_circuit", "workers/lanewise_worker/steps/lanes", "backend/lanewise/manifest")
        for path in sorted((ROOT / folder).rglob("*.py"))
        for source in [path.read_bytes()]
        for start, end in bare_operands(source)
    ]
    assert not bare
