"""The Documents tab: a table of the corpus, beside a reader."""
