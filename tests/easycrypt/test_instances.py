"""An abstract theory's axioms count against its own file until a clone shows that they can hold."""

import pytest

from tests.easycrypt.projects import audit_of

T = "abstract theory T. op n : int. axiom A : 0 < n. end T. "


@pytest.mark.parametrize(
    ("text", "without_instance"),
    [
        (T, ["T"]),
        ("abstract theory T. op n : int. lemma L : n = n by done. end T.", []),
        ("abstract theory T. op n : {int | false} as h. end T.", ["T"]),
        ("abstract theory T. clone Library. end T.", ["T"]),
        ("theory I. abstract theory T. theory J. axiom A : false. end J. end T. end I.", ["I.T"]),
        (T + "clone T as U with op n <- 1 proof *.", []),
        (T + "clone Other proof *.", ["T"]),
        (T + "clone [abstract] T as U proof *.", ["T"]),
        (T + "clone T as U proof *. clone [abstract] T as Zero with op n <- 0.", ["Zero"]),
        (T + "clone [abstract] T as U. clone U as V with op n <- 1 proof *.", []),
        (T + "section. declare axiom H : false. local clone T as U proof *. end section.", ["T"]),
        (T + "abstract theory V. clone T as U. end V.", ["T", "V"]),
        (T + "abstract theory V. clone include T. end V. clone V as W proof *.", []),
        (f"abstract theory V. {T} end V. clone V as W proof *.", ["V.T"]),
        (f"theory I. {T} end I. clone I.T proof *.", []),
        (f"theory I. {T} end I. import I. clone T as U proof *.", []),
        (f"theory I. {T} end I. clone T as U proof *.", ["I.T"]),
        (T + "theory I. abstract theory T. end T. clone T as U proof *. end I.", ["T"]),
    ],
)
def test_which_abstract_theories_have_no_instance(text, without_instance):
    assert [found.name for found in audit_of(text).uninstantiated] == without_instance


def test_a_clone_is_an_instance_of_a_theory_in_another_file():
    others = {"Whole.eca": "axiom A : p.", "Part.ec": T}
    assert audit_of("require Whole Part.", **others).instantiates == set()
    found = audit_of("require Whole Part. clone Whole as W proof *. clone Part.T proof *.", **others)
    assert found.instantiates == {("Whole.eca", ""), ("Part.ec", "T")}
