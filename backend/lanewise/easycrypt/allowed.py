"""The part of EasyCrypt that a claim may use: what deterministic programs need, and no known flaw touches."""

from collections.abc import Iterator
from itertools import chain

from lanewise.easycrypt.bounds import Bound, loosest_bound
from lanewise.easycrypt.lexer import Command, Script
from lanewise.easycrypt.structure import PlacedCommand, walk
from lanewise.easycrypt.tactics import tactic_names, with_proofs

_MODIFIERS = {"local", "time"}
_COMMANDS = {
    *("require", "from", "import", "export", "theory", "abstract", "section", "end", "clone"),
    *("type", "op", "const", "pred", "abbrev", "module", "hint"),
    *("lemma", "equiv", "hoare", "phoare", "realize"),
    # The audit lets through only an abstract theory's axioms, and only harmless pragmas.
    *("axiom", "pragma"),
    *("prover", "timeout", "print", "search", "locate"),
}
_TACTICS = {
    *("proof", "qed", "by", "try", "do", "first", "last", "idtac", "done", "trivial", "solve", "progress", "with"),
    *("move", "clear", "have", "suff", "gen", "wlog", "pose", "case", "elim", "split", "left", "right", "exists"),
    *("apply", "exact", "assumption", "reflexivity", "congr", "rewrite", "rwnormal", "subst", "change", "hint"),
    *("simplify", "cbv", "beta", "iota", "zeta", "eta", "logic", "delta", "modpath"),
    *("smt", "ring", "field", "algebra"),
    *("proc", "inline", "wp", "sp", "skip", "auto", "seq", "if", "rcondt", "rcondf", "while", "call", "ecall"),
    *("exlim", "conseq", "exfalso", "islossless", "sim", "symmetry", "transitivity"),
    *("unroll", "splitwhile", "cfold", "swap", "hoare", "byphoare", "byequiv", "bypr"),
    *("pragma", "prover", "timeout", "print", "search", "locate"),
}
# The other tactics of r2026.07, which a nested script could hide from `tactic_names`; and what only they need.
_REFUSED_ANYWHERE = {
    *("admit", "coq", "alias", "async", "eager", "fission", "fusion", "idassign", "interleave", "kill", "outline"),
    *("replace", "weakmem", "rnd", "rndsem", "fel", "pr_bounded", "byupto", "byehoare", "ehoare", "raise", "<$"),
    *("circuit", "extens"),
}


def first_refused(script: Script) -> tuple[Command, str] | None:
    """A command that a claim may not use, and what about it."""
    steps = list(walk(script))
    refusals = ((step.command, refused) for step in steps for refused in _refused(step))
    loose = (step.command for step, tokens in with_proofs(steps) if loosest_bound(tokens) is Bound.ANY)
    return next(chain(refusals, ((command, "a bound that is no plain number") for command in loose)), None)


def _refused(step: PlacedCommand) -> Iterator[str]:
    command = step.command
    tokens = command.tokens[len(command.modifiers) :]
    words = [word for word in command.modifiers if word not in _MODIFIERS]
    if step.in_proof:
        script = tokens
    else:
        words += {command.keyword} - _COMMANDS
        script = tokens[tokens.index("by") :] if "by" in tokens and "axiomatized" not in tokens else []
    words += (name for name in tactic_names(script) if name not in _TACTICS)
    words += (token for token in tokens if token in _REFUSED_ANYWHERE)
    yield from (f"`{word}`" for word in words)
    if command.keyword == "module" and (tokens[1:2] == ["type"] or " with {" in " ".join(tokens)):
        yield "a module type or a module update"
