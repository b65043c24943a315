"""Subjects, polarity, counted themes and codes."""
