"""The releases that we have run, and what the next one changes."""

import pytest

from lanewise_cli.doctor import NOTE, OK, describe_tool
from lanewise_worker.compiling.diagnostics import BuildFailure
from lanewise_worker.steps.build.jasmin import without_dropped_flags
from lanewise_worker.tools import TESTED_RELEASES
from tests.support.kernels import REPOSITORY

USAGE = "Usage : jasminc [option] filename\n  -o [filename] Name of the output file\n  -wlea  Warn when -lea is used\n"


def test_a_flag_that_a_release_has_dropped_is_left_out_only_if_it_named_the_default():
    assert without_dropped_flags(["-lea", "-nolea"], USAGE + "  -lea  Use\n  -nolea  Try\n") == ["-lea", "-nolea"]
    assert without_dropped_flags(["-nolea", "-intel", "-noset0"], USAGE) == ["-intel"]
    with pytest.raises(BuildFailure, match="has no `-lea`"):
        without_dropped_flags(["-lea"], USAGE)


def test_the_doctor_notes_a_release_that_was_not_tested():
    assert describe_tool("easycrypt", "r2026.07 with Z3 4.13.3; library 0")[0] == OK
    assert describe_tool("easycrypt", "r2026.07-12-gad94f3f with Z3 4.13.3")[0] == NOTE
    level, text = describe_tool("jasminc", "2026.03.21")
    assert (level, "tested with 2026.03.2," in text) == (NOTE, True)


def test_the_image_pins_the_tested_releases():
    recipe = (REPOSITORY / "infra/Dockerfile").read_text()
    assert f"ARG JASMIN_VERSION={TESTED_RELEASES['jasminc']}\n" in recipe
    assert f"ARG EASYCRYPT_VERSION={TESTED_RELEASES['easycrypt'].removeprefix('r')}\n" in recipe
