"""The Opinions tab: counted themes, groups and codes, each count one click from its statements."""
