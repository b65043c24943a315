"""Getting ready for the first comparison while the user is still choosing files."""

from yoten.work import Work


def warm_up() -> Work[None]:
    """Compile the models' kernels, or load them from disk. It reads no project."""
    from yoten.models import warm

    return warm.warm_up()
