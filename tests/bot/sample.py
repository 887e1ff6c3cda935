"""`python -m tests.bot.sample`: puts the bot's real comment on a wrong pull request into docs/pull-requests.md."""

import re
import tempfile
from pathlib import Path

from tests.bot.conftest import Scene
from tests.bot.github import GitHub
from tests.bot.standins import serving
from tests.support.kernels import REPOSITORY
from tests.support.service import api_in_process, eventually, lanewise_worker

EXAMPLE = REPOSITORY / "examples/wrong-rounding"
ADDRESS = "https://lanewise.example"
PAGE = REPOSITORY / "docs/pull-requests.md"


def comment(data):
    forge = GitHub()
    with (
        serving(forge),
        api_in_process(f"sqlite:///{data}/db", data, forges={forge.url: "github"}, public_url=ADDRESS) as api,
        lanewise_worker(data / "worker", api.url, "", runner_name="bench-1"),
    ):
        wrong = {f"kernels/compress/{file.name}": file.read_text() for file in EXAMPLE.iterdir()}
        scene = Scene(api, forge, None)
        forge.webhook["webhook_url"] = forge.webhook["webhook_url"].replace(ADDRESS, api.url)  # ADDRESS is only shown.
        scene.main = forge.commit({path: text.replace("1290167", "1290168") for path, text in wrong.items()})
        scene.push(wrong)
        eventually(lambda: all(each["finished_at"] for each in scene.submissions()))
        scene.settle()
        return re.sub(r"\n<!--.*-->$", "", scene.comment)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        quoted = "".join(f"> {line}".rstrip() + "\n" for line in comment(Path(folder)).strip().splitlines())
    PAGE.write_text(re.sub(r"(?m)(^>.*\n)+", lambda _: quoted, PAGE.read_text(), count=1))
