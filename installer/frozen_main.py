"""The entry point of both frozen programs, `yoten` and `yoten-gui`."""

import multiprocessing
import os
import sys
from pathlib import Path

import platformdirs


def main() -> None:
    program = Path(sys.executable).stem.lower()
    # The install folder may be read-only. Frozen, numba stamps its cache with the executable's
    # time and size, so two programs that shared a folder would keep recompiling for each other.
    kernels = platformdirs.user_cache_path("Yoten", appauthor=False) / "kernels" / program
    os.environ.setdefault("NUMBA_CACHE_DIR", str(kernels))
    multiprocessing.freeze_support()
    if program == "yoten":
        import yoten.cli

        yoten.cli.main()
    else:
        import yoten_gui.app

        sys.exit(yoten_gui.app.main())


if __name__ == "__main__":
    main()
