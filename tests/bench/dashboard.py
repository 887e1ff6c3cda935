"""`python -m tests.bench.dashboard`: how soon the largest views are usable, with real results from `lanewise up`.

A time runs from the start of navigation, with an empty browser cache, until the view is drawn and has answered one
action. It is wall time, the median of five loads, so it wants an idle machine. The page's CPU time is beside it.
"""

import gzip
import statistics
import sys
import tempfile
from pathlib import Path

from tests.bench.lanes import assembly_only
from tests.browser.chromium import chromium
from tests.support.kernels import INCREMENT, INCREMENT_C, variant
from tests.support.service import archive_of, eventually, lanewise_up

KERNELS, LANES, LOADS = 200, 7680, 5
MOST_SECONDS, MOST_KILOBYTES = 1, 250
OTHER_ARCHITECTURES = ["aarch64", "arm-m4", "riscv32"]

# In the page, so that Playwright's own round trips are not counted.
_STOPWATCH = """
const frame = () => new Promise(requestAnimationFrame);
const until = async (selector) => {
  while (!document.querySelector(selector)) await frame();
  await frame();
  await frame();
  return document.querySelector(selector);
};
window.usable = (async () => { %s; return performance.now() / 1000; })();
"""
_FILTER_THE_MATRIX = f"""
await until("tbody tr:nth-child({KERNELS}) .cell");
document.querySelector(".tally").click();
await until(".tally[aria-pressed=true]")
"""
_LIGHT_THE_LAST_LANE = f"""
(await until('.lane[href$="lane={LANES - 1}"]')).focus();
await until('.lane.lit[href$="lane={LANES - 1}"]')
"""


def many_kernels():
    """They share one source, so that each job runs once."""
    manifest = INCREMENT + "".join(variant(arch, arch) for arch in OTHER_ARCHITECTURES)
    manifest = 'root = ".."' + manifest.replace('"ref.c"', '"../ref.c"')
    named = {
        f"k{n:03}/kernel.toml": manifest.replace('name = "increment"', f'name = "k{n:03}"') for n in range(KERNELS)
    }
    return named | {"ref.c": INCREMENT_C}


def finished(service, files, **options):
    submission = service.client.submit(archive_of(files), **options)
    eventually(lambda: service.client.submission(submission.id).finished_at, seconds=1800)
    assert service.client.submission(submission.id).status == "passed"
    return f"{service.url}/submissions/{submission.id}"


def load(browser, address, action):
    """Seconds until usable, the CPU seconds of the page's main thread, and kilobytes of gzipped script."""
    scripts = []
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page = context.new_page()
        page.on("response", lambda response: response.request.resource_type == "script" and scripts.append(response))
        session = context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.add_init_script(_STOPWATCH % action)
        page.goto(address)
        seconds = page.evaluate("usable")
        metrics = {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}
        return seconds, metrics["TaskDuration"], sum(len(gzip.compress(each.body())) for each in scripts) / 1000


def main():
    with tempfile.TemporaryDirectory() as scratch, lanewise_up(Path(scratch, "data")) as service:
        tenfold = {path.name: path.read_bytes() for path in assembly_only(Path(scratch, "tenfold"), 10).iterdir()}
        lanes = f"{finished(service, tenfold, variant='avx2')}/kernels/compress10/variants/avx2/lanes?lane={LANES - 2}"
        finished(service, many_kernels())
        views = {
            f"lane view, {LANES:,} lanes": (lanes, _LIGHT_THE_LAST_LANE),
            f"matrix, {KERNELS} kernels of 4 variants": (service.url, _FILTER_THE_MATRIX),
        }
        with chromium() as browser:
            loads = {name: [load(browser, *view) for _ in range(LOADS)] for name, view in views.items()}
    missed = False
    for name, runs in loads.items():
        seconds, cpu_seconds, kilobytes = map(statistics.median, zip(*runs, strict=True))
        print(f"{name:36} {seconds:5.2f} s   target {MOST_SECONDS} s   (the page's CPU time: {cpu_seconds:.2f} s)")
        missed |= seconds > MOST_SECONDS
    print(f"{'gzipped script of the first page':36} {kilobytes:5.0f} kB  target {MOST_KILOBYTES} kB")
    return int(missed or kilobytes >= MOST_KILOBYTES)


if __name__ == "__main__":
    sys.exit(main())
