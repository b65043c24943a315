"""Topics, terms, clusters and search."""
