"""All that is known about a corpus's text and a query, worked out once and kept."""
