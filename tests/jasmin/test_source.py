from lanewise_worker.jasmin.source import declassifications, requirements, without_annotations


def test_requirements_are_found_outside_comments_and_strings():
    text = """require "a.jinc" "b.jinc"  // require "no"
/* /* nested */ require "no" */ u8[2] s = "require \\"no\\"";
namespace N { from Keccak
  require /* here */ "c.jinc" }
require "d.jinc"
"""
    found = [(item.root, item.path, item.line) for item in requirements(text)]
    assert found == [(None, "a.jinc", 1), (None, "b.jinc", 1), ("Keccak", "c.jinc", 4), (None, "d.jinc", 5)]


def test_declassifications_are_found_in_each_spelling():
    text = """fn f() { reg u8 declassify; // #declassify(x);
  #declassify(x); }
fn g() { # /* */ declassify(x);
  #[keep, declassify] x = t[declassify];
  #["declassify"] x = y; }
"""
    assert list(declassifications(text)) == [("f", 2), ("g", 3), ("g", 4), ("g", 5)]


def test_only_labels_of_annotations_are_renamed():
    text = '#[safety = { requires = ct[0] }, ct = "public -> ()"] fn f(#[public] reg u8 ct) { x = g(y, ct); }'
    renamed = text.replace("ct = ", "_t = ").replace("#[public", "#[_ublic")
    assert without_annotations(text, {"ct", "public"}) == renamed


def test_an_annotation_can_be_spared_for_its_value():
    text = '#[sct = "msf -> msf"] fn f() {} #[sct = "public -> ()"] fn g() {}'
    assert without_annotations(text, {"sct"}, sparing="msf") == text.replace('sct = "p', '_ct = "p')
