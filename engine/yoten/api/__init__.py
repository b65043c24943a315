"""The Python face of the workspace. Import these names from `yoten`."""

from yoten.api.collection import Collection
from yoten.api.evaluation import evaluate
from yoten.api.opening import open_project, read
from yoten.api.topic_model import fit_lda
from yoten.messages import InputError

__all__ = ["Collection", "InputError", "evaluate", "fit_lda", "open_project", "read"]
