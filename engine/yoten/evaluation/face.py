"""All that the window may use of this package."""

from yoten.evaluation.every_score import score_table
from yoten.evaluation.experiments import EXPERIMENTS, Experiment
from yoten.evaluation.gold import (
    gold_for,
    keep_gold,
    marked_questions,
    saved_questions,
    sentence_around,
)
from yoten.evaluation.intervals import Estimate
from yoten.evaluation.measures import headline, measure_name, remark
from yoten.evaluation.report import MOST_SEEDS, Evaluation, EvaluationRequest, Gold
from yoten.evaluation.run import evaluate
from yoten.evaluation.sweeps import MOST_FOLDS, USUAL_VALUES, CrossValidation, Sweep
from yoten.evaluation.tables import (
    basis,
    fold_table,
    full_table,
    measure_table,
    overlap_table,
    settings_used,
    statement,
    task_table,
)

__all__ = [
    "EXPERIMENTS",
    "MOST_FOLDS",
    "MOST_SEEDS",
    "USUAL_VALUES",
    "CrossValidation",
    "Estimate",
    "Evaluation",
    "EvaluationRequest",
    "Experiment",
    "Gold",
    "Sweep",
    "basis",
    "evaluate",
    "fold_table",
    "full_table",
    "gold_for",
    "headline",
    "keep_gold",
    "marked_questions",
    "measure_name",
    "measure_table",
    "overlap_table",
    "remark",
    "saved_questions",
    "score_table",
    "sentence_around",
    "settings_used",
    "statement",
    "task_table",
]
