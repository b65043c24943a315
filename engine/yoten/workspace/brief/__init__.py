"""The brief: editing it, and turning it or a comparison into a report."""
