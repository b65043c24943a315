"""Simple summary methods to compare the others with."""
