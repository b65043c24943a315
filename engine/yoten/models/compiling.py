"""How every kernel is compiled. Only kernel modules import this, since it loads numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])

# Division follows IEEE, since a check for zero would stop loops from being vectorised.
_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_HELPER_OPTIONS = _OPTIONS | {"no_cpython_wrapper": True, "forceinline": True, "_nrt": False}


def kernel(function: F) -> F:
    """Compile a function that Python calls: serial, free of the GIL, and cached on disk."""
    return cast(F, numba.njit(cache=True, **_OPTIONS)(function))


def lean_kernel(function: F) -> F:
    """Compile a kernel that makes no arrays, and so need not count references to its slices."""
    return cast(F, numba.njit(cache=True, _nrt=False, **_OPTIONS)(function))


def helper(function: F) -> F:
    """Compile a lean function that only kernels call. It is cached as part of them."""
    return cast(F, numba.njit(**_HELPER_OPTIONS)(function))


def summing_helper(function: F) -> F:
    """Compile a helper that may add in any order, so that its sums are vectorised."""
    return cast(F, numba.njit(fastmath={"reassoc"}, **_HELPER_OPTIONS)(function))
