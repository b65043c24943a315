"""A query that names no subject, such as "What are the main points?", asks for an overview."""

from yoten.analysis.query import Query, QueryLine
from yoten.analysis.text import Text
from yoten.language.analyser import question_words
from yoten.language.normalise import fold
from yoten.language.wordlists import word_set


def asks_for_the_gist(query: Query, text: Text) -> bool:
    is_plain = bool(query) and query.question is None
    return is_plain and all(_only_frames(line, text) for line in query.lines)


def _only_frames(line: QueryLine, text: Text) -> bool:
    """One such word alone, if the text holds it, is a keyword like any other."""
    framing = word_set("framing") | question_words(text.language)
    is_keyword = len(line.all_words) == 1 and fold(line.text, text.language) in text.words.index
    return bool(line.words) and framing.issuperset(line.words) and not is_keyword
