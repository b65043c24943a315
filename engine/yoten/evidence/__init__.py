"""The sentences that bear on a question, and whether they answer it."""
