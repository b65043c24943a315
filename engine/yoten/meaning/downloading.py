"""One file from the Hugging Face hub, a little at a time, so that it can be shown and stopped."""

import os
from collections.abc import Iterator
from pathlib import Path

from yoten.meaning.catalogue import Model, SourceFile
from yoten.messages import InputError, tr
from yoten.work import Progress, Work

# Of silence, not of the whole download, which may rightly take an hour.
_TIMEOUT_SECONDS = 30
_CHUNK_BYTES = 1 << 17


def download(model: Model, wanted: SourceFile, destination: Path) -> Work[None]:
    """The caller checks what came. Anything past the expected size is left unread."""
    stage = tr("Downloading {name}", name=model.repository)
    yield Progress(stage, 0, wanted.size)
    with destination.open("wb") as file:
        for chunk in _chunks(model, wanted):
            file.write(chunk)
            if file.tell() > wanted.size:
                return
            yield Progress(stage, file.tell(), wanted.size)


def _chunks(model: Model, wanted: SourceFile) -> Iterator[bytes]:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # read during the import
    from huggingface_hub import get_session, hf_hub_url

    # The client's session follows the user's proxy, mirror (HF_ENDPOINT) and offline settings.
    url = hf_hub_url(model.repository, wanted.name, revision=model.revision)
    try:
        timeout = float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT") or _TIMEOUT_SECONDS)
        with get_session().stream("GET", url, timeout=timeout, follow_redirects=True) as response:
            response.raise_for_status()
            yield from response.iter_bytes(_CHUNK_BYTES)
    except Exception as error:  # the client's HTTP library, and so its errors, vary by release
        raise InputError(
            "{name} could not be downloaded. Check the network connection. ({cause})",
            name=model.repository,
            cause=str(error).partition("\n")[0] or type(error).__name__,
        ) from error
