"""Samplers and searches of fixed size: right pairs are proved, and a pair that differs on any input is not."""

import pytest

from lanewise.contract import Property
from lanewise_circuit import terms as t
from lanewise_circuit.goals import Goal
from lanewise_circuit.loops.sampler.folded import Shapes
from lanewise_circuit.loops.sampler.guess import Loop
from lanewise_circuit.loops.sampler.guide import StreamGuide
from lanewise_circuit.loops.sampler.memory import Coding
from lanewise_circuit.loops.sampler.proof import Counters
from lanewise_circuit.loops.sampler.stream import Chunk, Stream, count_of
from tests.engine.assembly import argument, assemble
from tests.loops.programs import from_x86

pytestmark = pytest.mark.xdist_group("loops-samplers")


def head(room, size):
    output = argument("r", f"u16[{room}]", "out", 'length = "return"')
    return 'returns = "u32"\n' + output + argument("a", f"u8[{size}]", "in", "secret = false")


# The first `room` bytes below 200, of `size`. rdi = r, rsi = a, rax counts those kept and rcx those read.
def branching(room=6, size=8, each=""):
    keep = f"movzbl (%rsi,%rcx), %edx; cmp $200, %edx; jae 2f; {each}; mov %dx, (%rdi,%rax,2); inc %eax;"
    goes_on = f"inc %ecx; cmp ${room}, %eax; jae 3f; cmp ${size}, %ecx; jb 1b;"
    return f"xor %eax, %eax; xor %ecx, %ecx; 1: {keep} 2: {goes_on} 3: ret"


def put(at):
    return f"movzbl {at}(%rsi,%rcx), %edx; mov %dx, -100(%rsp,%rax,2); cmp $200, %edx; adc $0, %eax;"


def buffered(each="", before_copy="", stop=6, copied=(0, 4, 8), last="mov $6, %edx; cmp %edx, %eax; cmova %edx, %eax"):
    """Two bytes a round, with no branch, into the red zone."""
    goes_on = f"add $2, %ecx; cmp ${stop}, %eax; jae 3f; cmp $8, %ecx; jb 1b;"
    copy = "".join(f"mov {at - 100}(%rsp), %edx; mov %edx, {at}(%rdi);" for at in copied)
    return (
        f"xor %eax, %eax; xor %ecx, %ecx; 1: {put(0)} {put(1)} {each}; {goes_on} 3: {before_copy}; {copy} {last}; ret"
    )


def counting_on(room=6):
    """Two bytes a round. The second is counted even where the list has no room for it."""
    load, store = "movzbl {}(%rsi,%rcx), %edx;".format, "mov %dx, (%rdi,%rax,2);"
    count = "cmp $200, %edx; adc $0, %eax;"
    body = f"{load(0)} {store} {count} {load(1)} cmp ${room}, %eax; jae 2f; {store} 2: {count} add $2, %ecx;"
    loop = f"jmp 4f; 1: cmp $6, %eax; jb 3f; mov $8, %ecx; jmp 4f; 3: {body} 4: cmp $8, %ecx; jb 1b;"
    return f"xor %eax, %eax; xor %ecx, %ecx; {loop} mov $6, %edx; cmp %edx, %eax; cmova %edx, %eax; ret"


AT_FIVE = "cmp $5, %eax; jne 4f; {}; 4:".format
RIGHT = {
    "buffered": buffered(),
    "counting_on": counting_on(),
    "string_copy": buffered(
        before_copy="mov $6, %edx; cmp %edx, %eax; cmova %edx, %eax; lea -100(%rsp), %rsi; lea (%rax,%rax), %ecx",
        copied=(),
        last="rep movsb",
    ),
}
WRONG = {
    "keeps_200": branching().replace("$200", "$201"),
    "stops_at_five": buffered(stop=5),
    "misses_the_last_byte": branching(size=7),
    "wrong_at_one_count": branching(each=AT_FIVE("xor $1, %edx")),
    "wrong_at_one_value": branching(each="cmp $77, %edx; jne 4f; cmp $6, %ecx; jne 4f; inc %edx; 4:"),
    "goes_back": buffered(each=AT_FIVE("movw $0, -102(%rsp,%rax,2)")),
    "spoils_the_first": buffered(each=AT_FIVE("movw $0, -100(%rsp)")),
    "spoils_a_byte": buffered(each=AT_FIVE("movb $1, -99(%rsp)")),
    "straddles": buffered(each=AT_FIVE("movw $1, -101(%rsp,%rax,2)")),
    "skips_a_place": buffered(each=AT_FIVE("inc %eax")),
    "counts_the_last_unstored": counting_on(room=5),
    "returns_seven": buffered(last=""),
    "copies_too_little": buffered(copied=(0, 4)),
    "never_copies": buffered(copied=()),
    "spoils_before_the_copy": buffered(before_copy="xorw $1, -98(%rsp)"),
    "spoils_the_copy": buffered().replace("; ret", f"; {AT_FIVE('incw 8(%rdi)')} ret"),
    "lets_the_list_lapse": "sub $64, %rsp;"
    + buffered(each="add $64, %rsp; sub $64, %rsp").replace("ret", "add $64, %rsp; ret"),
}
QUICK = ("stops_at_five", "wrong_at_one_count", "goes_back", "straddles", "returns_seven", "copies_too_little")


@pytest.fixture(scope="module")
def x86(tmp_path_factory):
    return from_x86(tmp_path_factory.mktemp("samplers"), head(6, 8), {"branching": branching(), **RIGHT, **WRONG})


@pytest.mark.parametrize("name", ["buffered", "counting_on", pytest.param("string_copy", marks=pytest.mark.long)])
def test_a_right_sampler_is_proved(x86, name):
    assert x86.doubt(name, "equivalence", reference="branching") is None


@pytest.mark.parametrize(
    "name", [name if name in QUICK else pytest.param(name, marks=pytest.mark.long) for name in WRONG]
)
def test_a_wrong_sampler_is_not(x86, name):
    doubt = x86.doubt(name, "equivalence", reference="branching")
    assert doubt and not doubt.cause.is_transient and "memory safety" not in doubt.reason


@pytest.mark.long
@pytest.mark.parametrize("name", WRONG)
def test_nor_is_it_as_the_reference(x86, name):
    assert x86.doubt("buffered", "equivalence", reference=name)


@pytest.mark.long
@pytest.mark.parametrize("lie", ["bound", "counters", "position", "stream"])
def test_a_guide_that_lies_proves_nothing(x86, monkeypatch, lie):
    stream = Loop.stream
    lies = {
        "bound": (StreamGuide, lambda *_, **__: 4),
        "counters": (StreamGuide, lambda *_: Counters(True, {})),
        "position": (StreamGuide, lambda *_: 8),
        "stream": (Loop, lambda self: Stream(stream(self).chunks[:4])),
    }
    monkeypatch.setattr(lies[lie][0], lie, lies[lie][1])
    assert x86.doubt("wrong_at_one_count", "equivalence", reference="branching")


def test_questions_have_one_shape_only_if_their_operands_commute():
    a, b, c, d = (t.var(f"shaped{index}", 8) for index in range(4))
    first = t.mul(a, a), t.udiv(b, a)
    second = (t.udiv(d, c), t.mul(c, c))[::-1]  # the same terms, made in the other order

    def shape(term):
        return Shapes().of([Goal(term, t.const(1, 8))])

    assert shape(t.add(*first))[0] == shape(t.add(*second))[0]
    assert dict(zip(shape(t.add(*first))[1], shape(t.add(*second))[1], strict=True)) == {a: c, b: d}
    assert shape(t.sub(*first))[0] != shape(t.sub(*second[::-1]))[0]


def test_chunks_join_as_lists_do():
    counts = [t.var(f"kept{index}", 32, within=(0, 3)) for index in range(3)]
    lists = [[1, 2], [3], [4, 5, 6]]
    chunks = [Chunk(count, list(map(count_of, each))) for count, each in zip(counts, lists, strict=True)]
    whole = Stream(chunks).between(0, 3)
    for number in range(64):
        kept = [(number >> shift) & 3 for shift in (0, 2, 4)]
        count, *elements = t.values_of([whole.kept, *whole.elements], dict(zip(counts, kept, strict=True)))
        assert elements[:count] == [element for each, own in zip(lists, kept, strict=True) for element in each[:own]]


@pytest.mark.long
def test_the_report_replays_a_fault_that_needs_one_count(tmp_path):
    rare = "cmp $77, %edx; jne 4f; cmp $3, %eax; jne 4f; cmp $150, %ecx; jne 4f; inc %edx; 4:"
    bodies = {"ref": branching(130, 160), "right": branching(130, 160, "nop"), "wrong": branching(130, 160, rare)}
    built = assemble(tmp_path, head(130, 160), bodies)
    right, wrong = (built[name].judged()["equivalence"] for name in ("right", "wrong"))
    assert (right.status, right.method) == ("proved", "induction")
    assert (wrong.status, wrong.counterexample.difference.index) == ("refuted", 3)


@pytest.mark.long
def test_a_search_of_fixed_length_is_compared_with_a_fold(tmp_path):
    search = "xor %ecx, %ecx; mov $1, %eax; 1: cmpw $999, (%rdi,%rcx,2); ja 2f; inc %ecx; cmp $60, %ecx; jb 1b;"
    fold = "xor %eax, %eax; xor %ecx, %ecx; 1: cmpw $1000, (%rdi,%rcx,2); setae %dl; or %dl, %al; inc %ecx;"
    bodies = {
        "search": search + "xor %eax, %eax; 2: ret",
        "fold": fold + "cmp $60, %ecx; jb 1b; ret",
        "short": fold + "cmp $59, %ecx; jb 1b; ret",
    }
    built = assemble(tmp_path, 'returns = "u32"\n' + argument("a", "u16[60]", "in", "secret = false"), bodies)
    verdicts = [built[name].checker().verdict(Property.EQUIVALENCE, with_artifacts=False) for name in ("fold", "short")]
    assert [verdict.status for verdict in verdicts] == ["proved", "refuted"]


def test_what_a_round_stores_in_the_slack_is_not_forgotten(tmp_path):
    overshoots = branching().replace("inc %eax;", "movw $0x1234, 2(%rdi,%rax,2); inc %eax;")
    if_changed = "cmp 12(%rdi), %r8w; je 5f; cmpl $0x04030201, (%rsi); jne 5f; incw (%rdi); 5: ret"
    bodies = {"ref": branching(), "right": overshoots}
    bodies["wrong"] = "movzwl 12(%rdi), %r8d;" + overshoots.replace("ret", if_changed)
    program = from_x86(tmp_path, head(6, 8), bodies, **{"args.r.write_slack": 2})
    assert program.doubt("right", "equivalence", reference="ref") is None
    assert "may not copy its list" in program.doubt("wrong", "equivalence", reference="ref").reason


def in_bytes(each="", widen="movzbl -100(%rsp,%rcx), %edx", then="neg %edx; add $4, %edx"):
    """Keeps the bytes as they are, and makes 4 - x of each as it copies them out."""
    put = "movzbl {}(%rsi,%rcx), %edx; mov %dl, -100(%rsp,%rax); cmp $200, %edx; adc $0, %eax;".format
    loop = f"1: {put(0)} {put(1)} {each}; add $2, %ecx; cmp $6, %eax; jae 3f; cmp $8, %ecx; jb 1b; 3:"
    copy = f"xor %ecx, %ecx; 5: {widen}; {then}; mov %dx, (%rdi,%rcx,2); inc %ecx; cmp $6, %ecx; jb 5b;"
    return f"xor %eax, %eax; xor %ecx, %ecx; {loop} {copy} cmp %ecx, %eax; cmova %ecx, %eax; ret"


WRONG_CODINGS = {
    "other_offset": in_bytes(then="neg %edx; add $5, %edx"),
    "signed": in_bytes(widen="movsbl -100(%rsp,%rcx), %edx"),
    "all_the_first": in_bytes(widen="movzbl -100(%rsp), %edx"),
    "one_place_unconverted": in_bytes(then="cmp $4, %ecx; je 6f; neg %edx; add $4, %edx; 6:"),
    "spoils_the_last": in_bytes(each=AT_FIVE("incb -101(%rsp,%rax)")),
}


@pytest.fixture(scope="module")
def coded(tmp_path_factory):
    bodies = {"ref": branching(each="neg %edx; add $4, %edx"), "right": in_bytes(), **WRONG_CODINGS}
    return from_x86(tmp_path_factory.mktemp("codings"), head(6, 8), bodies)


def test_a_list_may_be_converted_as_it_is_copied_out(coded):
    assert coded.doubt("right", "equivalence", reference="ref") is None
    assert coded.doubt("right", "equivalence", reference="right") is None


@pytest.mark.parametrize("name", WRONG_CODINGS)
def test_but_not_wrongly(coded, name):
    doubt = coded.doubt(name, "equivalence", reference="ref")
    assert doubt and not doubt.cause.is_transient and "memory safety" not in doubt.reason


@pytest.mark.parametrize("name", ["other_offset", "signed"])
def test_a_coding_that_lies_proves_nothing(coded, monkeypatch, name):
    stored = Coding.plain(8).stored
    monkeypatch.setattr(Loop, "_coding_in_copy", lambda _: Coding(stored, t.sub(t.const(4, 16), t.zext(stored, 16))))
    assert "may not copy its list" in coded.doubt(name, "equivalence", reference="ref").reason


def test_a_coding_follows_from_any_stored_word_and_nothing_else():
    stored, small = Coding.plain(8).stored, t.var("small", 8, within=(0, 8))
    assert Coding(stored, t.zext(stored, 16)).gives(16)
    assert not Coding(stored, t.concat((stored, small))).gives(16)
    assert not Coding(small, t.zext(small, 16)).gives(16)
    assert not Coding.plain(8).gives(16)


@pytest.mark.long
@pytest.mark.parametrize(("most", "is_safe"), [(16, True), (40, False)])
def test_a_pointer_into_the_frame_is_bounded_by_a_count_beside_it(tmp_path, most, is_safe):
    kept = "movzbl (%rsi,%rcx), %edx; mov %dx, (%r8); and $7, %edx; xor $7, %edx;"
    loop = f"1: cmp ${most}, %rax; jae 2f; {kept} add %rdx, %rax; lea (%r8,%rdx,2), %r8; inc %ecx; cmp $8, %ecx; jb 1b;"
    body = f"sub $40, %rsp; mov %rsp, %r8; xor %eax, %eax; xor %ecx, %ecx; {loop} 2: add $40, %rsp; ret"
    program = from_x86(tmp_path, head(6, 8), {"k": body})
    assert (program.doubt("k", "memory_safety") is None) == is_safe


@pytest.mark.parametrize(("most", "is_safe"), [(16, True), (40, False)])
def test_a_count_that_seemed_to_have_a_stride_does_not_cost_the_return_address(tmp_path, most, is_safe):
    kept = "movzbl (%rsi,%rcx), %edx; mov %dx, (%rsp,%rax,2); and $7, %edx; xor $7, %edx; add %rdx, %rax;"
    loop = f"1: {kept} cmp ${most}, %rax; jae 2f; inc %rcx; cmp $32, %rcx; jb 1b;"
    body = f"sub $40, %rsp; xor %eax, %eax; xor %ecx, %ecx; {loop} 2: add $40, %rsp; ret"
    program = from_x86(tmp_path, head(6, 32), {"k": body})
    assert (program.doubt("k", "memory_safety") is None) == is_safe
