"""Runs and caches: the one door for the window, the command and the API."""
