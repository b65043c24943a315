"""The `yoten` command."""

import sys
from collections.abc import Sequence

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> None:
    try:
        # Imported here, so that Ctrl+C while the commands load is as quiet as it is later.
        from yoten.cli.app import run_app

        run_app(arguments)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
