"""A sentence's words as clauses: one module for Japanese, and one each for English and Chinese."""
