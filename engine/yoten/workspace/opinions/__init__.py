"""Opinions in a scope: for a comparison, or counted by theme, code and group."""
