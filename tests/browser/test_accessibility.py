"""The views that need a runner's made-up results, or a sign-in, are audited by their own tests."""

import pytest

from tests.browser.audit import audit


@pytest.mark.parametrize(
    "view",
    [
        "",
        "/jobs?job=increment/broken/build",
        "/kernels/compress10",
        "/kernels/compress10/cycles",
        "/kernels/compress10/paste",
        "/kernels/compress10/variants/m4-off",
        "/kernels/compress10/variants/m4-off/lanes",
        "/kernels/mix/variants/riscv/lanes",
    ],
)
def test_a_view_of_a_submission(page, showcase, view):
    page.goto(showcase + view)
    audit(page)


@pytest.mark.parametrize("view", ["/submissions", "/runners", "/sign-in"])
def test_a_view_of_the_service(page, service, showcase, view):
    page.goto(service.url + view)
    audit(page)
