"""What the dashboard shows of Jasmin and EasyCrypt, with the real ones."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.pages import badge, cell, region
from tests.jasmin.kernels import HEAD, LOOP, increment, jasmin
from tests.support.kernels import INCREMENT_C, variant
from tests.support.service import archive_of, finished_report

pytestmark = pytest.mark.tools("jasminc", "jasmin-ct", "jasmin2ec", "easycrypt", "z3")

GENERATE = "generate_proof = true"
MANIFEST = (
    HEAD
    + jasmin("ref")
    + jasmin("m4", "ref.jazz", GENERATE, arch="arm-m4")
    + jasmin("divides", table=GENERATE)
    + jasmin("branches")
    + variant("in-c", "riscv32", "increment.c")
)
FILES = {
    "kernel.toml": MANIFEST,
    "ref.jazz": increment(),
    "divides.jazz": increment(LOOP.replace("t += 1", "reg u32 d; d = 1; t = t / d; t += 1")),
    "branches.jazz": increment(LOOP.replace("t += 1;", "\n  if (t == 255) { t = 0; } else { t += 1; }\n")),
    "increment.c": INCREMENT_C,
}


@pytest.fixture(scope="module")
def submission(service):
    submitted = service.client.submit(archive_of(FILES), project="easycrypt", commit="0123abc")
    finished_report(service.client, submitted.id)
    return f"{service.url}/submissions/{submitted.id}"


def test_the_matrix_tells_a_proof_in_easycrypt_from_one_that_is_missing(page, submission):
    page.goto(submission)
    expect(cell(page, "increment", "m4")).to_contain_text("engine + EasyCrypt")
    expect(cell(page, "increment", "divides")).to_contain_text("EasyCrypt proof: unknown")
    expect(cell(page, "increment", "in-c")).not_to_contain_text("EasyCrypt")


def test_edges_name_their_routes_and_a_chain_of_both_holds(page, submission):
    page.goto(f"{submission}/kernels/increment?from=m4")
    expect(page.get_by_role("figure", name="m4 to ref", exact=True)).to_contain_text("engine, EasyCrypt")
    for name in ("in-c", "divides"):
        expect(page.get_by_role("figure", name=f"{name} to ref", exact=True)).not_to_contain_text("EasyCrypt")
    row = region(page, "Guarantees").get_by_role("row").filter(has=page.get_by_text("in-c", exact=True))
    expect(badge(row)).to_have_text("proved")
    expect(row).to_contain_text("by transitivity through ref")


def test_the_lane_view_lists_the_circuits_with_their_times(page, submission):
    page.goto(f"{submission}/kernels/increment/variants/m4/lanes")
    proof = region(page, "EasyCrypt's proof")
    expect(badge(proof)).to_have_text("proved")
    expect(proof.get_by_role("row").last).to_have_text(re.compile(r"all lanes\s*lanes0_circuit\s*[\d.]+\sm?s"))
    audit(page)


def test_a_leak_is_shown_at_its_line_of_jasmin(page, submission):
    page.goto(f"{submission}/kernels/increment/variants/branches")
    expect(badge(region(page, "constant time"))).to_have_text("refuted")
    expect(region(page, "constant time")).to_contain_text("branches.jazz:5")
