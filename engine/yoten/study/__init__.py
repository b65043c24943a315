"""A study over weeks: what has changed between runs, imports and a brief's items."""
