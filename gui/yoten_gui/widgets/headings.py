"""What the headings of result tables mean, where a word cannot say it."""

from yoten.messages import later, tr

_INTERVAL = later("An end of the range in which the true mean probably lies.")
_MEANINGS = {
    later("Came back"): later("The share of runs with other seeds that found this topic again."),
    later("Coherence"): later("How well its top words go together, from -1 to 1."),
    later("Weight"): later("Its share of the topic."),
    later("Lift"): later("How many times commoner it is in this topic than in the whole text."),
    later("C-value"): later("Higher for a long, frequent phrase that is used by itself."),
    later("Here"): later("The share of this cluster's documents that have the word."),
    later("Elsewhere"): later("The share of the other documents that have the word."),
    later("Kept"): later("Its rank among the subtopics that a summary draws on."),
    later("Mentions"): later("The number of documents that mention it."),
    later("95% from"): _INTERVAL,
    later("95% to"): _INTERVAL,
}


def meaning_of(heading: str) -> str:
    """`heading` is as shown, in the interface language."""
    return next((tr(meaning) for name, meaning in _MEANINGS.items() if tr(name) == heading), "")
