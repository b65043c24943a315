"""The Subjects page: praise and complaints by subject, each count one click from its statements."""
