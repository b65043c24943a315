"""Tables, comparisons and briefs as files for other programs."""
