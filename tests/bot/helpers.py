"""What the tests of the bot share."""

import pytest

DIFFERENCE = {"output": "r", "index": 2, "expected": 0, "actual": 1, "depends_on": {"a": [2]}}
WITNESS = {"inputs": {"a": [0, 0, 255, 0]}, "difference": DIFFERENCE, "replayed": True}
REFUTED = {"equivalence": {"status": "refuted", "reason": "r[2] differs", "counterexample": WITNESS}}


def on(*forges):
    return pytest.mark.parametrize("stage", forges, indirect=True)


def first_line(scene):
    return scene.comment.partition("\n")[0]


def is_comment(request):
    return request.method != "GET" and ("/comments" in request.path or "/notes" in request.path)


def failing(times, fault, when=is_comment):
    left = [fault] * times

    def obstacle(request):
        if left and when(request):
            raise left.pop()

    return obstacle
