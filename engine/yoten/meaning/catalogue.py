"""Which pretrained models Yoten uses, and exactly which of their files."""

from dataclasses import dataclass

# Raise it whenever conversion, or the way that a text is fed, would give other numbers.
FORMAT = 1
DIMENSIONS = 384


@dataclass(frozen=True, slots=True)
class SourceFile:
    name: str
    size: int
    sha256: str


@dataclass(frozen=True, slots=True)
class Model:
    role: str  # and the name of its folder
    repository: str  # on the Hugging Face hub
    revision: str
    licence: str
    weights: SourceFile
    layers: int
    epsilon: float  # of its layer normalisation

    @property
    def version(self) -> str:
        """A key that changes whenever the model's numbers might."""
        return f"{self.revision[:12]}.{FORMAT}"


# Both are of the XLM-RoBERTa family, and split text into the same pieces.
PIECES = SourceFile(
    "sentencepiece.bpe.model",
    5_069_051,
    "cfc8146abe2a0488e9e2a0c56de7952f7c11ab059eca145a0a727afce0db2865",
)
ENCODER = Model(
    role="encoder",
    repository="ibm-granite/granite-embedding-107m-multilingual",
    revision="d6cffd338414d6a1c1f5decfad5fec62eebc90d5",
    licence="Apache-2.0",
    weights=SourceFile(
        "model.safetensors",
        214_000_232,
        "ae6f20cc5dc433041118c900b652d87532e1335dade78c37765f0b94d1161283",
    ),
    layers=6,
    epsilon=1e-12,
)
RERANKER = Model(
    role="reranker",
    repository="cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
    revision="1427fd652930e4ba29e8149678df786c240d8825",
    licence="Apache-2.0",
    weights=SourceFile(
        "model.safetensors",
        470_592_698,
        "5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4",
    ),
    layers=12,
    epsilon=1e-5,
)
MODELS = (ENCODER, RERANKER)
