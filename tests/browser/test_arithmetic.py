"""Bounds and whole numbers, on the dashboard and in the lines that the terminal and the bot share."""

import re

import pytest
from playwright.sync_api import expect

from lanewise.formats.wording import details
from tests.browser import samples
from tests.browser.audit import audit
from tests.browser.pages import region
from tests.support.service import archive_of, finished_report


@pytest.fixture(scope="module")
def arithmetic(service):
    """The submission's address, and each kernel's one comparison."""
    submission = service.client.submit(archive_of(samples.arithmetic()), project="arithmetic")
    kernels = finished_report(service.client, submission.id).kernels
    checks = {kernel.name: kernel.variants[1].checks["equivalence"] for kernel in kernels}
    return f"{service.url}/submissions/{submission.id}", checks


def test_the_lanes_mark_where_bounds_pass_what_is_needed(page, arithmetic):
    address, checks = arithmetic
    [finding] = checks["sum"].findings
    derived, needed = re.findall(r"\[-\d+, \d+\]", finding.message)
    assert (checks["sum"].status, needed) == ("tested", f"[{-(2**31)}, {2**31 - 1}]")
    assert finding.instruction.startswith("add ")

    page.goto(f"{address}/kernels/sum/variants/eager/lanes")
    notice = page.get_by_text("The bounds first pass")
    expect(notice).to_contain_text(f"sum.c:{finding.line}")
    expect(notice).to_contain_text(f"known to lie in {derived}, and must lie in {needed}")
    figure = region(page, "Growth of bounds")
    expect(figure.locator(".bound.passes.lit")).to_have_count(1)
    heights = figure.locator(".bound").evaluate_all("bars => bars.map(bar => bar.getBBox().height)")
    room = figure.locator(".plot").evaluate("plot => plot.getBBox().height")
    assert len(heights) == 7
    assert heights == sorted(set(heights))
    assert heights[-2] < room < heights[-1]
    audit(page)

    page.get_by_role("slider", name="Sum").press("Home")
    expect(figure.locator(".bound.passes.lit")).to_have_count(0)
    expect(figure).not_to_contain_text(derived)


def test_a_counterexample_shows_whole_numbers(page, arithmetic):
    address, checks = arithmetic
    low, high = checks["limbs"].counterexample.inputs["a"]
    given, expected, actual = (hex(each % 2**128) for each in (high << 64 | low, (high + 1) << 64, high << 64))
    assert f"with the number a = {given}" in details(checks["limbs"])

    page.goto(f"{address}/kernels/limbs/variants/carryless")
    expect(page.locator(".witness dd")).to_contain_text(["the number r", expected, actual, f"a = {given}"])
    page.goto(f"{address}/kernels/limbs/variants/carryless/lanes")
    expect(region(page, "Failing lane").get_by_role("cell")).to_have_text([given, expected, actual])
    audit(page)
