"""Questions answered with a few sentences and a verdict."""
