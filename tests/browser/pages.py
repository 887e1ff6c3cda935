"""Finding things on a page as a reader would."""

import re


def cell(page, kernel, variant):
    row = page.get_by_role("row").filter(has=page.get_by_role("rowheader", name=re.compile(rf"^{kernel}\b")))
    return row.get_by_role("link").filter(has=page.get_by_text(variant, exact=True))


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def badge(within):
    return within.locator(".badge").first


def give_token(page, token):
    page.get_by_label("Token").fill(token)
    page.get_by_role("button", name="Use token").click()
