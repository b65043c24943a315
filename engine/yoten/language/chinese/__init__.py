"""Chinese words from jieba, and events from spaCy’s parser."""
