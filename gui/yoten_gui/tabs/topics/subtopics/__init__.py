"""The Subtopics tab, and the same colours in the Documents reader."""
