"""Measures of summaries, rankings, clusters and segments."""
