"""Sentences, words and events, with one module per language."""
