"""The witness objects to nothing in kernels/. So it agrees with every `proved` there, and none need be proved again."""

from functools import cache

import pytest

from tests.catalogue.workbench import KERNELS, Workbench
from tests.witness.manifest import read_kernel
from tests.witness.product import witness_to

pytestmark = pytest.mark.xdist_group("witness-catalogue")
FOLDERS = sorted(manifest.parent for manifest in KERNELS.glob("*/kernel.toml"))
VARIANTS = [(folder.name, name) for folder in FOLDERS for name in read_kernel(folder).variants]


@pytest.fixture(scope="module")
def witnesses():
    workbench = Workbench()
    return cache(lambda folder: witness_to(KERNELS / folder, workbench))


@pytest.mark.parametrize(("folder", "name"), VARIANTS)
def test_a_c_caller_finds_no_fault(witnesses, folder, name):
    witness = witnesses(folder)
    if not witness.can_run(name):
        pytest.skip(f"neither QEMU nor this CPU has {' and '.join(witness.kernel.variants[name].features)}")
    assert witness.objections(name) == {}
    assert all(run.outputs for run in witness.runs[name].values())
