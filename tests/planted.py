"""Text whose topics are known."""

import random

from tests.builders import corpus_of

THEMES = {
    "sea": ["wave", "tide", "harbour", "sailor", "anchor", "beach", "whale", "coral"],
    "farm": ["barn", "wheat", "tractor", "goat", "meadow", "harvest", "plough", "hay"],
    "music": ["violin", "piano", "chord", "melody", "choir", "drum", "tempo", "flute"],
}
SIZES = {"sea": 30, "farm": 20, "music": 12}


def passage(theme, draw, sentences=4):
    """Every sentence also has "report", which belongs to no theme."""
    rows = (["the", "report", *draw.sample(THEMES[theme], 4)] for _ in range(sentences))
    return " ".join(f"{' '.join(row).capitalize()}." for row in rows)


def planted():
    """Documents d0 to d29 are on the sea, the next 20 on farms, and the last 12 on music."""
    draw = random.Random(0)
    themes = [theme for theme, size in SIZES.items() for _ in range(size)]
    months = {"sea": "2024-10-05", "farm": "2024-02-11", "music": "2024-03-01"}
    return corpus_of(
        *(passage(theme, draw) for theme in themes),
        theme=themes,
        date=[months[theme] for theme in themes],
        price=list(range(len(themes))),
        code=[f"x{row}" for row in range(len(themes))],
    )


def two_part_documents():
    """Each of three documents turns from one theme to the next halfway."""
    draw, names = random.Random(0), list(THEMES)
    pairs = zip(names, names[1:] + names[:1], strict=True)
    return corpus_of(*(" ".join(passage(theme, draw, 8) for theme in pair) for pair in pairs))


def ids_of(corpus, theme):
    return {document.id for document in corpus if document.metadata["theme"] == theme}


REVIEWS = {
    "en": (
        "The room was spotless and comfortable.",
        "The room was dirty.",
        "The room was not good.",
        "The breakfast was good.",
        "The breakfast was terrible.",
        "We arrived on Monday. Our suite was lovely.",
    ),
    "ja": (
        "部屋は清潔で快適でした。",
        "部屋が汚かった。",
        "部屋は良くなかった。",
        "朝食が良かった。",
        "朝食がまずかった。",
        "月曜に着きました。客室がきれいでした。",
    ),
    "zh": (
        "房间很干净，很舒服。",
        "房间很脏。",
        "房间不好。",
        "早餐很好。",
        "早餐很难吃。",
        "我们星期一到达。客房很漂亮。",
    ),
}


def reviews(language="en"):
    labels = ["good", "bad", "bad", "good", "bad", "good"]
    return corpus_of(*REVIEWS[language], language=language, label=labels)
