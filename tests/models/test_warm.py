import subprocess
import sys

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
