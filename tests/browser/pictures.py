"""`python -m tests.browser.pictures [--data DIR]`: retakes docs/pictures/ from real results of the catalogue."""

import argparse
import shutil
import tempfile
from pathlib import Path

from tests.browser.chromium import chromium
from tests.browser.pages import region, settled
from tests.support.kernels import REPOSITORY, lanewise
from tests.support.service import lanewise_up

PICTURES = REPOSITORY / "docs/pictures"
KERNELS = ["compress10", "keccak-f1600", "ntt"]


def submit(service, scratch):
    """Some of the catalogue, and an example that is wrong."""
    folders = [REPOSITORY / "kernels" / name for name in ("common", *KERNELS)]
    for folder in (*folders, REPOSITORY / "examples/wrong-rounding"):
        shutil.copytree(folder, scratch / folder.name)
    done = lanewise("submit", scratch, "--project", "catalogue", "--branch", "main", "--wait", env=service.env)
    assert done.returncode == 1, done.stdout + done.stderr
    return done.stderr.partition("accepted ")[2].split()[0]


def take(page, name, address, last):
    """From the top of the page to the foot of `last`."""
    page.goto(address)
    settled(page)
    box = last.bounding_box()
    page.evaluate("document.fonts.ready")
    clip = {"x": 0, "y": 0, "width": page.viewport_size["width"], "height": box["y"] + box["height"] + 10}
    page.screenshot(path=PICTURES / f"{name}.png", full_page=True, clip=clip)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="keep the service's data here, so that a second run reuses results")
    kept = parser.parse_args().data
    with tempfile.TemporaryDirectory() as scratch, lanewise_up(kept or Path(scratch, "data")) as service:
        kernels = f"{service.url}/submissions/{submit(service, Path(scratch, 'kernels'))}/kernels"
        with chromium() as browser:
            page = browser.new_page(viewport={"width": 1280, "height": 800}, device_scale_factor=1.5)
            take(page, "matrix", service.url, page.get_by_role("table").first)
            lanes = region(page, "Lane decomposition").locator("..")
            take(page, "lanes", f"{kernels}/compress10/variants/avx2/lanes?lane=5", lanes)


if __name__ == "__main__":
    main()
