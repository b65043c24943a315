"""Dialogs that the shell and the tabs share."""
