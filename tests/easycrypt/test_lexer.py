import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanewise.easycrypt.lexer import split
from lanewise.easycrypt.structure import walk
from lanewise_worker.steps.easycrypt import timings
from tests.easycrypt.projects import audit_of


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("a. b.\tc.\r\nd.", ["a", "b", "c", "d"]),
        ("A.b x.[1] r.`2 1.5. c.", ["A.b x.[1] r.`2 1.5", "c"]),
        ("t 1.. : u. v... w.", ["t 1.. : u", "v..", "w"]),
        ('a (* b. (* c. *) " *) d. e.', ["a   d", "e"]),
        ('a "b. (* \\". " c. d.', ['a "b. (* \\". " c', "d"]),
        ("f (*) x. g (** ) y. (***) h.", ["f (*) x", "g (** ) y", "h"]),
        ("a.(* not an end *)b.", ["a. b"]),
    ],
)
def test_commands_end_where_easycrypt_ends_them(text, commands):
    script = split(text.encode())
    assert ([command.text for command in script.commands], script.whole) == (commands, True)


@pytest.mark.parametrize("text", ["a. b", "a. (* (* *)", 'a. "b.', "a. (* (*) *)"])
def test_a_file_can_end_inside_something(text):
    script = split(text.encode())
    assert ([command.text for command in script.commands], script.whole) == (["a"], False)


def test_lines_are_the_editors_and_ends_are_easycrypts():
    # As recorded by -tstats, which does not count the line break inside the string.
    text = b'require import AllCore.\n(* c *) (*& doc *)\n  op x = 1.\nlemma a: true. idtac "a\nb". \n + done. \n'
    places = [(command.line, command.end) for command in split(text).commands]
    assert places == [(1, "1:23"), (3, "3:11"), (4, "4:14"), (4, "4:27"), (6, "5:8")]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        *((text, True) for text in ("2admit", "/\\admit", "||admit", "[admit|x]", "'1admit", "(*x*)admit")),
        *((text, False) for text in ("admit'", "_admit", "x2admit", "\\admit", "&admit", "ad(**x*)mit", '"admit"')),
    ],
)
def test_a_keyword_is_found_wherever_easycrypt_finds_it(text, found):
    assert split(f"t {text}.".encode()).commands[0].has("admit") == found


_PIECES = [*'(*)". \n\\[]{},', "(*", "*)", ". ", "as", "by", "from", "fail", "expect", "rename", "with", "T", "<-"]
_PIECES += ["clone", "proof", "require", "theory", "abstract", "section", "end", "op", "axiom", "lemma", "realize"]
_PIECES += ["bind", "circuit", "subtype", "declare", "pragma", "exit", "qed", '"x"', "type"]


@given(st.lists(st.sampled_from(_PIECES), max_size=30))
def test_any_text_can_be_audited(pieces):
    text = " ".join(pieces) + "."
    assert all(1 <= (found.line or 1) <= text.count("\n") + 1 for found in audit_of(text).assumptions)


def test_a_lemmas_keys_survive_edits_above_it():
    def keys(text):
        script = split(text.encode())
        times = timings.of_commands(script, [(command.end, 1.0) for command in script.commands])
        return [time.key for time in times if time.lemma == "T.b"], timings.by_lemma(times, None)["T.b"]

    lemma = "theory T. lemma b : p. proof. move. move. smt(). qed. end T."
    before, seconds = keys(lemma)
    assert (len(set(before)), seconds) == (6, 6)
    assert keys("op x = 1.\nlemma b : q. proof. move. qed.\n" + lemma.replace(" smt", "\n (* c *) smt"))[0] == before


def test_a_tactic_named_like_a_statement_opens_no_lemma():
    steps = walk(split(b"equiv e : p. proof. phoare split. hoare. qed. realize A.x. done. qed. op z."))
    assert [step.lemma for step in steps] == ["e"] * 5 + ["realize A.x"] * 3 + [None]
