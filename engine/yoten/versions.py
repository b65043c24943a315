"""The versions of the libraries that a result depends on."""

from functools import cache
from importlib import metadata


@cache
def versions_of(*packages: str) -> dict[str, str]:
    """An installer may leave out a package's metadata, and then it is not listed."""
    return {name: found.version for name in packages for found in metadata.distributions(name=name)}
