"""A project: one SQLite file that holds all of a user's work."""
