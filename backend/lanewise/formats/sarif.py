"""SARIF 2.1.0, for code scanning and editors."""

import json
from importlib import metadata
from urllib.parse import quote

from lanewise.formats.account import Account, Annotation
from lanewise.report import Status


def as_sarif(account: Account) -> str:
    annotations = list(account.annotations())
    rules = [
        {"id": rule, "shortDescription": {"text": rule.replace("_", " ").capitalize()}}
        for rule in sorted({each.rule for each in annotations})
    ]
    run = {
        "tool": {"driver": {"name": "Lanewise", "version": metadata.version("lanewise"), "rules": rules}},
        "invocations": [{"executionSuccessful": account.report.status not in (Status.ERROR, Status.PENDING)}],
        "results": list(map(_result, annotations)),
    }
    return json.dumps({"version": "2.1.0", "runs": [run]}, indent=1) + "\n"


def _result(annotation: Annotation) -> dict[str, object]:
    # In a message, braces mark a placeholder and brackets a link.
    text = f"{annotation.title}\n{annotation.message}".translate(
        str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]", "\\": "\\\\"})
    )
    place = {"artifactLocation": {"uri": quote(annotation.file)}, "region": {"startLine": annotation.line}}
    return {
        "ruleId": annotation.rule,
        "level": annotation.level,
        "message": {"text": text},
        "locations": [{"physicalLocation": place}],
    }
