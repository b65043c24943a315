"""Bringing files and pasted text into the project."""

from yoten_gui.dialogs.importing.flow import add_files, ask_files, import_pasted, import_paths

__all__ = ["add_files", "ask_files", "import_pasted", "import_paths"]
