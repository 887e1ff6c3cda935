"""SARIF 2.1.0, for code scanning and editors."""

import json
from importlib import metadata
from urllib.parse import quote

from lanewise.formats.account import PROOF, Account, Annotation
from lanewise.report import CheckName, Status

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_WEAKENED = "weakened"
_RULES: dict[str, str] = {
    CheckName.BUILD: "The variant must compile and link.",
    CheckName.EQUIVALENCE: "The variant must give the reference's outputs, for every input that the manifest allows.",
    CheckName.SPEC: "Each output field must equal its formula in the manifest.",
    CheckName.KNOWN_ANSWERS: "The code must give the known answers that the manifest lists.",
    CheckName.OUTPUT_RANGE: "Each output element must lie in its declared range.",
    CheckName.MEMORY_SAFETY: "The code must return, and keep to its arguments, its stack and its static data.",
    CheckName.CONSTANT_TIME: "No branch, address or variable-time operand may depend on a secret.",
    CheckName.SPECULATIVE_CONSTANT_TIME: "The code must be constant-time even when a branch is mispredicted.",
    CheckName.DOIT: "Only instructions with data-independent timing may see a secret.",
    CheckName.JASMIN_SAFETY: "Jasmin's safety checker must find every access within the manifest's arrays.",
    CheckName.EXTRACTION: "The committed EasyCrypt extraction must be that of the Jasmin source.",
    CheckName.STACK_RESIDUE: "No value that depends on a secret may be left on the stack at return.",
    CheckName.REGISTER_RESIDUE: "No value that depends on a secret may be left in a register at return.",
    CheckName.CYCLES: "The variant's running time must be measured.",
    PROOF: "The proof must check, and assume nothing that is not declared.",
    _WEAKENED: "A pull request may claim less than its target only with a maintainer's approval.",
}
_HOW_TO_CHECK = (
    "An error means that this does not hold, and a warning that it was not decided. "
    "`lanewise check FOLDER` repeats a kernel's checks on your own machine, and prints any counterexample."
)
_HOW_TO_APPROVE = "Restore the claim, or ask a maintainer to comment `/lanewise approve SHA` on the pull request."


def as_sarif(account: Account) -> str:
    annotations = list(account.annotations())
    rules = list(map(_rule, sorted({each.rule for each in annotations})))
    run = {
        "tool": {"driver": {"name": "Lanewise", "version": metadata.version("lanewise"), "rules": rules}},
        "invocations": [{"executionSuccessful": account.report.status not in (Status.ERROR, Status.PENDING)}],
        "results": list(map(_result, annotations)),
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1) + "\n"


def _rule(name: str) -> dict[str, object]:
    """GitHub requires all three texts."""
    title = name.replace("_", " ").capitalize()
    demand = _RULES.get(name, f"The check `{name}` must hold.")
    return {
        "id": name,
        "shortDescription": {"text": title},
        "fullDescription": {"text": demand},
        "help": {"text": f"{demand} {_HOW_TO_APPROVE if name == _WEAKENED else _HOW_TO_CHECK}"},
    }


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
