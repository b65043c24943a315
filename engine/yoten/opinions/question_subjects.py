"""Finding the subjects of a question among its words."""

from collections.abc import Sequence

from yoten.language.analyser import question_words, stop_words
from yoten.language.tokens import Tag
from yoten.opinions.lexicon import Lexicon
from yoten.opinions.qualities import GENERAL, LOYALTY
from yoten.opinions.words import MAYBE_NOUN_TAGS, NOUN_TAGS, Word, roles_in

_POSSESSIVES = frozenset({"の", "的", "'s"})


def subject_phrases(words: Sequence[Word], lexicon: Lexicon) -> list[list[Word]]:
    """Return the noun phrases that are no part of the question's wording."""
    wording = question_words(lexicon.language) | stop_words(lexicon.language)
    phrases: list[list[Word]] = []
    listed: list[Word] = []  # the first words of phrases that follow "and"
    # The Chinese segmenter takes many nouns, such as 登录, for verbs.
    has_noun = any(_names_something(word, wording, MAYBE_NOUN_TAGS) for word in words)
    tags = MAYBE_NOUN_TAGS
    if lexicon.language == "zh" and not has_noun:
        tags |= {Tag.VERB, Tag.ADVERB}
    for at, word in enumerate(words):
        if not _names_something(word, wording, tags):
            continue
        if phrases and phrases[-1][-1] is words[at - 1]:
            phrases[-1].append(word)
        elif phrases and phrases[-1][-1] is words[at - 2] and words[at - 1].text in _POSSESSIVES:
            # 部屋の風呂 asks about the bath, but 朝食の種類 and 朝食のパン about breakfast.
            if not _belongs_to(word, phrases[-1][-1], lexicon):
                phrases[-1] = [word]
        else:
            phrases.append([word])
            if at > 1 and any(each.has("asks and") for each in words[at - 2 : at]):
                listed += [word, *(phrase[0] for phrase in phrases[-2:-1])]
    if len(phrases) > 1 and phrases[0][-1].has("asks speaker") and phrases[0][0] not in listed:
        del phrases[0]
    known = [p for p in phrases if p[0] in listed or any(word.sense.family for word in p)]
    return known or phrases


def is_excepted(phrase: Sequence[Word], words: Sequence[Word]) -> bool:
    """Whether it is what the question leaves out: "other than the price", 朝食以外."""
    first, after = words.index(phrase[0]), words.index(phrase[-1]) + 1
    return "asks except next" in roles_in(words[max(first - 2, 0) : first]) or (
        "asks except last" in roles_in(words[after : after + 2])
    )


def _belongs_to(word: Word, owner: Word, lexicon: Lexicon) -> bool:
    if word.sense.family:
        return word.has("whole")
    return bool(word.sense.aspect) or word.name in lexicon.parts.get(owner.sense.family, ())


def _names_something(word: Word, wording: frozenset[str], tags: frozenset[Tag]) -> bool:
    sense = word.sense
    if sense.family:
        return True
    if sense.roles - {"loose", "circumstance"} or word.name in wording or word.tag is Tag.ADJECTIVE:
        return False
    if sense.cue:  # "bugs" are a subject, and "dirty" is not
        return sense.cue.quality not in (GENERAL, LOYALTY) and (
            word.tag in NOUN_TAGS or word.text == word.name + "s"
        )
    return word.tag in tags
