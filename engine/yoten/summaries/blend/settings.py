"""The settings of `blend`: a weight for each of its signals, where 0 switches it off."""

from dataclasses import dataclass

from yoten.settings import Settings, setting


@dataclass(frozen=True)
class BlendSettings(Settings):
    answers: float = setting(
        1.0,
        "Direct answers",
        "How much the likeliest answer to each line of the query is favoured.",
        bounds=(0.0, 5.0),
    )
    context: float = setting(
        1.0,
        "Context",
        "How much the text around the evidence counts. At 0, only the evidence is quoted.",
        bounds=(0.0, 5.0),
    )
    phrases: bool = setting(
        True, "Phrases", "Count pairs of adjacent words or characters, as well as single words."
    )
    position: float = setting(
        1.0, "Position", "How much the start of a document is favoured.", bounds=(0.0, 5.0)
    )
    plainness: float = setting(
        1.0,
        "Plain statements",
        "How much questions, quoted speech and sentences full of pronouns are avoided.",
        bounds=(0.0, 5.0),
    )
    opinions: float = setting(
        1.0,
        "Opinions",
        "In reviews, how much widely held opinions, and hearing both sides, are favoured.",
        bounds=(0.0, 5.0),
    )
    novelty: float = setting(
        0.7,
        "Novelty",
        "The share of its worth that a word or phrase loses each time the summary uses it.",
        bounds=(0.0, 1.0),
    )
