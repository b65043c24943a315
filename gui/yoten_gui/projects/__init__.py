"""Opening, saving and editing the project: its menu commands and dialogs."""

from yoten_gui.projects.actions import ProjectActions, project_actions
from yoten_gui.projects.changes import select_corpus
from yoten_gui.projects.scope import edit_scope
from yoten_gui.projects.vocabulary import edit_vocabulary

__all__ = ["ProjectActions", "edit_scope", "edit_vocabulary", "project_actions", "select_corpus"]
