from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from lanewise_server.submissions.push_order import insert
from lanewise_server.tables import Push


def heard_in_order(pushes):
    known = []
    for minute, push in enumerate(pushes):
        push.pushed_at = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=minute)
        insert(known, push)
        known = sorted([*known, push], key=lambda each: each.pushed_at)
    return [int(each.commit) for each in known]


@given(st.permutations(range(7)), st.sampled_from(["base", "ancestors", "sequence"]))
def test_pushes_end_up_in_their_own_order_in_whatever_order_they_arrive(arrivals, told):
    def push(number):
        facts = {"base": str(number - 1), "ancestors": list(map(str, range(number))), "sequence": number}
        return Push(**{"commit": str(number), "ancestors": [], told: facts[told]})

    assert heard_in_order(list(map(push, arrivals))) == sorted(arrivals)


def test_a_new_ci_that_counts_from_one_again_moves_the_head():
    old = [Push(commit=str(number), sequence=900 + number, ancestors=[]) for number in range(3)]
    new = [Push(commit="3", sequence=1, base="2", ancestors=[]), Push(commit="4", sequence=2, base="3", ancestors=[])]
    assert heard_in_order([*old, *new]) == [0, 1, 2, 3, 4]
