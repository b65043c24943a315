"""The Evaluate tab: which method is best on this text, and under which settings."""
