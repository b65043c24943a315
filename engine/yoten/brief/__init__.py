"""The brief: its items, its editing, and the reports made of it."""
