import pickle
from dataclasses import dataclass

import pytest

from yoten.messages import InputError, tr
from yoten.settings import Settings, setting


@dataclass(frozen=True)
class Example(Settings):
    topic_count: int = setting(10, "Topics", "How many.", bounds=(1, 500))
    weight: float = setting(0.5, "Weight", "How much.", bounds=(0, 1))
    measure: str = setting("js", "Measure", "Which.", choices=("js", "kl"))
    expand: bool = setting(True, "Expand", "Whether.")


def test_values_are_read_as_people_type_them():
    changes = {"topic-count": " ２０", "weight": "1", "measure": "KL", "expand": "Off"}
    assert Example().changed(changes) == Example(20, 1.0, "kl", False)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"topic_count": 0}, "topic_count must be a whole number from 1 to 500"),
        ({"topic_count": 2.5}, "whole number"),
        ({"topic_count": True}, "whole number"),
        ({"weight": "nan"}, "weight must be a number from 0 to 1"),
        ({"measure": "dice"}, "one of js, kl"),
        ({"expand": "perhaps"}, "one of true, false"),
        ({"topics": 3}, "no setting “topics”. The settings are: topic_count, weight"),
    ],
)
def test_impossible_settings_are_refused_with_what_is_allowed(changes, cause):
    with pytest.raises(InputError, match=cause):
        Example().changed(changes)


def test_users_text_is_never_read_as_a_template():
    assert tr("row {row}", row="{row} {0}") == "row {row} {0}"


def test_an_error_crosses_between_processes_whole():
    error = pickle.loads(pickle.dumps(InputError("No text in {file}.", file="{a}.txt")))
    assert str(error) == "No text in {a}.txt."
