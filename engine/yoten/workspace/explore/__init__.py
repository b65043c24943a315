"""Topics, terms, clusters, search and subtopics of a scope."""
