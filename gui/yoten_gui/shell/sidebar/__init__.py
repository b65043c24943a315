"""The project's corpora, saved queries and past runs, down the side of the window."""

from yoten_gui.shell.sidebar.sidebar import Sidebar

__all__ = ["Sidebar"]
