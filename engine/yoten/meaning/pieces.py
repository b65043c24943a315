"""Text as the numbered pieces that both models read."""

import re
from collections.abc import Sequence

UNKNOWN, START, END = 0, 1, 2

# Left by a wrapped line or a scan, and read by the models as the start of a word.
_STRAY_SPACE = re.compile(r"(?<=[\u3001-\u9fff\uff01-\uff9f])\s+(?=[\u3001-\u9fff\uff01-\uff9f])")


class Splitter:
    def __init__(self, piece_list: bytes) -> None:
        from sentencepiece import SentencePieceProcessor

        self._processor = SentencePieceProcessor(model_proto=piece_list)

    def split(self, texts: Sequence[str]) -> list[list[int]]:
        # As bytes, since a lone surrogate would be refused. Never is text read as <s> or </s>.
        encoded = [_STRAY_SPACE.sub("", text).encode(errors="replace") for text in texts]
        pieces: list[list[int]] = self._processor.encode(encoded, num_threads=1)
        return pieces
