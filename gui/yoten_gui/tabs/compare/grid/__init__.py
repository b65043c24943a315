"""Questions against the values of a field."""
