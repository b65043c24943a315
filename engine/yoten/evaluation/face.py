"""All that the window may use of this package."""

from yoten.evaluation.gold import Gold, gold_for, keep_gold, marked_questions, sentence_around
from yoten.evaluation.intervals import Estimate
from yoten.evaluation.measures import headline, measure_name
from yoten.evaluation.report import MOST_SEEDS, Evaluation, EvaluationRequest
from yoten.evaluation.run import evaluate
from yoten.evaluation.sweeps import EXPERIMENTS, USUAL_VALUES, Experiment, Sweep
from yoten.evaluation.tables import (
    basis,
    full_table,
    measure_table,
    overlap_table,
    settings_used,
    statement,
    task_table,
)

__all__ = [
    "EXPERIMENTS",
    "MOST_SEEDS",
    "USUAL_VALUES",
    "Estimate",
    "Evaluation",
    "EvaluationRequest",
    "Experiment",
    "Gold",
    "Sweep",
    "basis",
    "evaluate",
    "full_table",
    "gold_for",
    "headline",
    "keep_gold",
    "marked_questions",
    "measure_name",
    "measure_table",
    "overlap_table",
    "sentence_around",
    "settings_used",
    "statement",
    "task_table",
]
