"""Documents, the spans that point into them, their metadata, and filters on it."""
