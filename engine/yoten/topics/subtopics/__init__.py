"""The subtopics that the `subtopic` summary method finds, laid out for reading."""
