import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import yoten

ONE_KERNEL = "import numpy, yoten.models.c99_kernels as kernels; kernels.rank(numpy.eye(2))"
CHECK = """
import sys
from yoten.models import similarity, warm
from yoten.work import finish

assert "numba" not in sys.modules, "importing the models loaded numba"
finish(warm.warm_up())
kernels = [
    kernel
    for name, module in sys.modules.items()
    if name.startswith("yoten.models.") and name.endswith("_kernels")
    for kernel in vars(module).values()
    if getattr(kernel, "targetoptions", None) and not kernel.__name__.startswith("_")
]
cold = [kernel.__name__ for kernel in kernels if not kernel.signatures]
assert kernels and not cold, cold
"""


def test_warming_up_readies_every_kernel_and_importing_readies_none():
    done = subprocess.run([sys.executable, "-c", CHECK], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the user's cache cannot be moved")
def test_kernels_are_cached_for_the_user_when_the_installation_is_read_only(tmp_path):
    installed, home = tmp_path / "installed", tmp_path / "山田 花子"
    caches = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(yoten.__file__).parent, installed / "yoten", ignore=caches)
    (installed / "yoten/models/__pycache__").touch()  # unlike permissions, this stops root too
    environment = {"PYTHONPATH": str(installed), "XDG_CACHE_HOME": str(home), "LC_ALL": "C.UTF-8"}
    subprocess.run([sys.executable, "-c", ONE_KERNEL], env=environment, check=True)
    assert list(home.rglob("c99_kernels.rank*"))
