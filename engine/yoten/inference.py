"""The only place that starts ONNX Runtime, so that it never starts with its telemetry on."""

import os
from pathlib import Path
from typing import Any, Protocol

import numpy.typing as npt

_ONLY_ERRORS = 3


class Session(Protocol):
    """A loaded network. `run` releases the GIL, and several threads may call it at once."""

    def run(
        self, output_names: None, input_feed: dict[str, npt.NDArray[Any]], /
    ) -> list[npt.NDArray[Any]]: ...

    def get_modelmeta(self) -> Any: ...


def open_session(model: Path | bytes, threads: int = 1) -> Session:
    """Load an ONNX model to run on the processor, each call on `threads` threads (0 for all)."""
    # On Linux and macOS this is read during the import, so the call below would come too late.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # for Windows

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = _ONLY_ERRORS
    # Idle threads would otherwise spin, and take a core from the window.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session: Session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    return session
