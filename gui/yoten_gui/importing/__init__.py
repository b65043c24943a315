"""Bringing files and pasted text into the project."""

from yoten_gui.importing.flow import import_pasted, import_paths

__all__ = ["import_pasted", "import_paths"]
