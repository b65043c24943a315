"""Topics, subtopics and segments."""
