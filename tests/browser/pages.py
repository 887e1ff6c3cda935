"""Finding things on a page as a reader would."""

import re

from playwright.sync_api import expect


def cell(page, kernel, variant):
    row = page.get_by_role("row").filter(has=page.get_by_role("rowheader", name=re.compile(rf"^{kernel}\b")))
    return row.get_by_role("link").filter(has=page.get_by_text(variant, exact=True))


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def badge(within):
    return within.locator(".badge").first


def sign_in(page, token):
    form = page.get_by_role("form", name="Sign in")
    form.get_by_label("Token").fill(token)
    form.get_by_role("button", name="Sign in").click()


def lane(page, index):
    return region(page, "Lane decomposition").get_by_role("link", name=re.compile(f"^Lane {index}:"))


def settled(page):
    """Waits until the page has its heading and nothing on it is still loading."""
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page.get_by_role("status").filter(has_text="Loading")).to_have_count(0)
