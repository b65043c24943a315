"""Japanese words from MeCab, and events from GiNZA or from particles alone."""
